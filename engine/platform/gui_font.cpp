#include "engine/platform/gui_font.hpp"

#include <imgui.h>

#include <set>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/gfx/unifont.hpp"

namespace castellan {
namespace {

std::set<ImWchar>& neededGlyphs() {
    static std::set<ImWchar> characters;
    return characters;
}

}  // namespace

void needGlyphs(std::string_view text) {
    while (!text.empty()) {
        const char32_t character = takeCodePoint(text);
        if (character > 0xFF && character < 0xFFFF) neededGlyphs().insert(static_cast<ImWchar>(character));
    }
}

bool GuiFont::update() {
    if (loadedCount_ == neededGlyphs().size()) return false;
    loadedCount_ = neededGlyphs().size();
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.AddFontDefault();
    if (neededGlyphs().empty() || unifontFile().empty()) return true;

    static std::vector<ImWchar> ranges;  // The atlas borrows them.
    ranges.clear();
    for (const ImWchar character : neededGlyphs()) ranges.insert(ranges.end(), 2, character);
    ranges.push_back(0);
    ImFontConfig config;
    config.MergeMode = true;
    config.FontDataOwnedByAtlas = false;
    config.PixelSnapH = true;
    config.OversampleH = config.OversampleV = 1;
    config.GlyphOffset.y = 1;
    atlas.AddFontFromMemoryTTF(const_cast<char*>(unifontFile().data()), static_cast<int>(unifontFile().size()),
                               kUnifontHeight, &config, ranges.data());
    return true;
}

}  // namespace castellan
