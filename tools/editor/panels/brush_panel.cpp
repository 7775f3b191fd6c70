#include "tools/editor/panels/brush_panel.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tools/editor/brushes/catalogue.hpp"
#include "tools/editor/session/preview.hpp"

namespace castellan::editor {
namespace {

constexpr std::array kShelfNames{"Walls", "Floors", "Doors", "Things"};

/// Exact names first, so that Enter takes "door" and not "gold door".
std::vector<int> matching(const std::vector<Swatch>& swatches, const std::string& search) {
    const auto plain = [](std::string_view text) {
        std::string words = lowerCase(text);
        std::ranges::replace(words, '-', ' ');
        return words;
    };
    const std::string wanted = plain(search);
    std::vector<int> found;
    for (int index = 0; index < std::ssize(swatches); ++index) {
        if (swatches[index].shelf != Shelf::Hidden &&
            plain(swatches[index].name + ' ' + swatches[index].heading).find(wanted) != std::string::npos)
            found.push_back(index);
    }
    std::stable_partition(found.begin(), found.end(), [&](int index) { return plain(swatches[index].name) == wanted; });
    return found;
}

}  // namespace

void BrushPanel::refreshSwatches(Session& session) {
    if (isReady(drawing_)) {
        SwatchSheet sheet = drawing_.get();
        swatches_ = std::move(sheet.swatches);
        thumbnails_.change(sheet.picture.size()) = std::move(sheet.picture);
        assets_ = sheet.assets;
        swatchByEntry_.clear();
    }
    const PreviewLevel* preview = session.preview().loaded();
    const Path& file = session.document().file();
    if (preview == nullptr || drawing_.valid()) return;
    const Brush& inHand = session.tools.brush;
    if (swatchesFor_.lock() == preview->level && own_ == session.ownFiles() && inHand_ == inHand) return;
    swatchesFor_ = preview->level;
    inHand_ = inHand;
    if (std::exchange(own_, session.ownFiles()) != session.ownFiles()) swatchMap_.clear();
    std::vector<Swatch> wanted = catalogueFor(session.document(), preview->level->definitions, own_);
    // A brush that has been turned is like none on the shelves.
    const bool hasArrow =
        inHand.fields.contains("angle") || inHand.fields.contains("turn") || inHand.fields.contains("conveyor");
    if (hasArrow && std::ranges::count(wanted, inHand, &Swatch::brush) == 0) {
        if (isSet(inHand.fields, "start"))
            std::ranges::find(wanted, "start", &Swatch::name)->brush = inHand;
        else
            wanted.push_back({Shelf::Hidden, "", "", inHand});
    }
    std::string swatchMap = swatchMapOf(session.document(), wanted);
    if (swatchMap == swatchMap_) return;
    swatchMap_ = swatchMap;
    drawing_ = std::async(std::launch::async, [wanted, file, swatchMap, earlier = assets_ ? assets_ : preview->assets] {
        return sheetOf(wanted, file, swatchMap, earlier.get());
    });
}

void BrushPanel::drawSwatch(int index, Point corner, Point extent, ImU32 tint) {
    const Point side{static_cast<float>(SwatchSheet::kSide) / thumbnails_.size().width,
                     static_cast<float>(SwatchSheet::kSide) / thumbnails_.size().height};
    const Point cell = pointOf(Cell{index % SwatchSheet::kColumns, index / SwatchSheet::kColumns});
    const Point first{cell.x * side.x, cell.y * side.y};
    ImGui::GetWindowDrawList()->AddImage(thumbnails_.id(), toGui(corner), toGui(corner + extent), toGui(first),
                                         toGui(first + side), tint);
}

void BrushPanel::drawEntry(const Fields& entry, Point corner, Point extent, ImU32 tint) {
    const auto [swatch, isNew] = swatchByEntry_.try_emplace(entry, -1);
    const std::string name = isNew ? nameOf(entry) : "";
    for (int index = 0; isNew && index < std::ssize(swatches_); ++index) {
        const Fields& fields = swatches_[index].brush.fields;
        if (fields == entry || (swatch->second < 0 && nameOf(fields) == name)) swatch->second = index;
    }
    if (swatch->second >= 0) return drawSwatch(swatch->second, corner, extent, tint);
    ImGui::GetWindowDrawList()->AddRectFilled(toGui(corner), toGui(corner + extent), IM_COL32(128, 128, 128, 160));
}

void BrushPanel::openShelf(Shelf shelf) {
    shelf_ = shelf;
    search_.clear();
    scrollToTop_ = true;
}

void BrushPanel::showSwatches(Session& session, std::vector<int> shown) {
    const float side = scaled(SwatchSheet::kSide);
    ImGui::BeginChild("swatches");
    if (std::exchange(scrollToTop_, false)) ImGui::SetScrollY(0);
    if (shown.empty()) showWrapped(search_.empty() ? "" : "Nothing has that name.", kMuted);
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    std::ranges::sort(shown);
    std::string_view heading;
    for (const int index : shown) {
        const Swatch& swatch = swatches_[index];
        if (std::exchange(heading, swatch.heading) != swatch.heading) {
            showText(heading, kMuted);
        } else if (ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + side <= right) {
            ImGui::SameLine();
        }
        const Point corner = fromGui(ImGui::GetCursorScreenPos());
        ImGui::PushID(index);
        if (ImGui::InvisibleButton("swatch", {side, side})) session.tools.choose(swatch.brush);
        ImGui::PopID();
        showTip(swatch.name);
        if (!ImGui::IsItemVisible()) continue;
        drawSwatch(index, corner, {side, side}, IM_COL32_WHITE);
        const bool chosen = swatch.brush == session.tools.brush;
        if (!chosen && !ImGui::IsItemHovered()) continue;
        ImGui::GetWindowDrawList()->AddRect(toGui(corner + Point{1, 1}), toGui(corner + Point{side - 1, side - 1}),
                                            chosen ? kAccent : kPlain, 0, 0, scaled(2));
    }
    ImGui::EndChild();
}

void BrushPanel::show(Session& session) {
    refreshSwatches(session);
    const Fields& inHand = session.tools.brush.fields;
    const float side = scaled(SwatchSheet::kSide);
    drawEntry(inHand, fromGui(ImGui::GetCursorScreenPos()), {side, side});
    ImGui::Dummy({side, side});
    ImGui::SameLine();
    ImGui::BeginGroup();
    showText(nameOf(inHand), kAccent);
    if (inHand.contains("angle")) showText("facing " + shownOf(inHand.at("angle")), kMuted);
    if (inHand.contains("ceiling")) showText("ceiling", kMuted);
    ImGui::EndGroup();

    if (std::exchange(searchWanted_, false)) {
        search_.clear();
        // Dear ImGui 1.90.1 moves the focus only within the window that has it.
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    const bool typed =
        ImGui::InputTextWithHint("##search", "Search (Ctrl+F)", &search_, ImGuiInputTextFlags_AutoSelectAll);
    scrollToTop_ = scrollToTop_ || typed;
    const bool taken = ImGui::IsItemDeactivated() && wasPressed(Key::Enter);
    if (taken && drawing_.valid()) {
        drawing_.wait();
        refreshSwatches(session);
    }

    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const float width = (ImGui::GetContentRegionAvail().x - 3) / kShelfNames.size();
    for (int index = 0; index < std::ssize(kShelfNames); ++index) {
        const bool isOpen = search_.empty() && static_cast<Shelf>(index) == shelf_;
        if (index > 0) ImGui::SameLine(0, 1);
        if (toggleButton(kShelfNames[index], isOpen, width)) openShelf(static_cast<Shelf>(index));
        showTip(fmt::format("{} ({})", kShelfNames[index], index + 1));
    }
    ImGui::PopStyleVar();

    std::vector<int> shown;
    for (int index = 0; search_.empty() && index < std::ssize(swatches_); ++index) {
        if (swatches_[index].shelf == shelf_) shown.push_back(index);
    }
    if (!search_.empty()) shown = matching(swatches_, search_);
    if (taken && !search_.empty() && !shown.empty()) session.tools.choose(swatches_[shown.front()].brush);
    showSwatches(session, std::move(shown));
}

}  // namespace castellan::editor
