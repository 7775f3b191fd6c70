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

/// These stand among the letters of ImGui's font, where at their full size the small ones would look like capitals.
bool isLatin(ImWchar character) {
    return character < 0x250 || (character >= 0x1E00 && character < 0x1F00);
}

constexpr float kLatinHeight = 12;

void mergeUnifont(ImFontAtlas& atlas, std::vector<ImWchar>& ranges, float height) {
    if (ranges.empty() || unifontFile().empty()) return;
    ranges.push_back(0);
    ImFontConfig config;
    config.MergeMode = true;
    config.FontDataOwnedByAtlas = false;
    config.PixelSnapH = true;
    config.OversampleH = config.OversampleV = 1;
    config.GlyphOffset.y = 1;
    config.RasterizerMultiply = 1.5F;  // Shrunk strokes cover only part of a pixel.
    atlas.AddFontFromMemoryTTF(const_cast<char*>(unifontFile().data()), static_cast<int>(unifontFile().size()), height,
                               &config, ranges.data());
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
    ImFontConfig own;
    own.SizePixels = 13;  // ImGui 1.92 merges only into a font whose size is given.
    own.PixelSnapH = true;
    own.OversampleH = own.OversampleV = 1;
    atlas.AddFontDefault(&own);
    // The atlas borrows these.
    static std::vector<ImWchar> latin;
    static std::vector<ImWchar> others;
    latin.clear();
    others.clear();
    for (const ImWchar character : neededGlyphs()) {
        std::vector<ImWchar>& ranges = isLatin(character) ? latin : others;
        ranges.insert(ranges.end(), 2, character);
    }
    mergeUnifont(atlas, latin, kLatinHeight);
    mergeUnifont(atlas, others, kUnifontHeight);
    return true;
}

}  // namespace castellan
