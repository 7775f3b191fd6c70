#include "tools/editor/panels/workbench.hpp"

#include <algorithm>

#include "tools/editor/panels/reports.hpp"

namespace castellan::editor {
namespace {

constexpr float kBrushesWidth = 192;
constexpr float kProblemsHeight = 84;
constexpr float kDividerWidth = 6;
constexpr ImGuiWindowFlags kUnscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

}  // namespace

Workbench::Workbench(Session& session, ScreenActions actions)
    : session_(session),
      actions_(std::move(actions)),
      form_(session),
      page_(session.campaign ? Page::Campaign : Page::Cell) {}

void Workbench::showPicture(const Context& context, bool isPlan, float height) {
    ImGui::BeginChild(isPlan ? "plan" : "view", {0, height}, false, kUnscrolled);
    if (isPlan && !session_.document().isEditable()) {
        showBrokenText(session_);
    } else if (session_.preview().loaded() == nullptr) {
        showText(session_.document().isEditable() ? "Loading..." : "", kMuted);
    } else if (isPlan) {
        plan_.show(session_, brushes_);
    } else {
        view_.show(session_, context);
    }
    ImGui::EndChild();
}

void Workbench::showInspectors() {
    constexpr std::array kPageNames{"Cell", "Area", "Map", "Campaign"};
    const Toolbox& tools = session_.tools;
    if (std::exchange(inspections_, tools.inspections) != tools.inspections)
        page_ = tools.tool() == Tool::Area ? Page::Area : Page::Cell;
    const float width = ImGui::GetContentRegionAvail().x / kPageNames.size() - 1;
    for (int index = 0; index < std::ssize(kPageNames); ++index) {
        if (index > 0) ImGui::SameLine(0, 1);
        if (toggleButton(kPageNames[index], page_ == static_cast<Page>(index), width)) page_ = static_cast<Page>(index);
    }
    ImGui::BeginChild(static_cast<ImGuiID>(page_) + 1);
    // The edit may renumber the things that are listed.
    ImGui::BeginDisabled(session_.isEditing());
    if (page_ == Page::Campaign) {
        campaignPanel_.show(session_, form_);
    } else if (session_.document().isEditable() && session_.preview().loaded() != nullptr) {
        if (page_ == Page::Cell) cellInspector_.show(session_, form_);
        if (page_ == Page::Area) showAreaInspector(session_, form_);
        if (page_ == Page::Map) showMapInspector(session_, form_);
    }
    ImGui::EndDisabled();
    ImGui::EndChild();
}

void Workbench::showPanels(const Context& context) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height = std::max(1.0F, room.y - ImGui::GetTextLineHeightWithSpacing());
    const float side = std::floor(room.x * sideShare_);

    ImGui::BeginChild("brushes", {scaled(kBrushesWidth), height}, false, kUnscrolled);
    brushes_.show(session_);
    ImGui::EndChild();

    ImGui::SameLine();
    ImGui::BeginChild("middle", {-side - scaled(kDividerWidth), height}, false, kUnscrolled);
    showPicture(context, !viewIsLarge_, -scaled(kProblemsHeight));
    ImGui::BeginChild("problems", {}, true);
    showProblems(session_);
    ImGui::EndChild();
    ImGui::EndChild();

    ImGui::SameLine(0, 0);
    ImGui::InvisibleButton("divider", {scaled(kDividerWidth), height});
    if (ImGui::IsItemActive()) sideShare_ = std::clamp(sideShare_ - ImGui::GetIO().MouseDelta.x / room.x, 0.15F, 0.55F);
    if (ImGui::IsItemActive() || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kMuted);
    }

    ImGui::SameLine(0, 0);
    ImGui::BeginChild("side", {0, height}, false, kUnscrolled);
    showPicture(context, viewIsLarge_, std::floor(std::min(side * 3 / 4, height * 0.6F)));
    showInspectors();
    ImGui::EndChild();
}

void Workbench::show(const Context& context, const ImGuiLayer& keys, double elapsedSeconds) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool hasKeys = !dialogs_.isOpen(session_) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (hasKeys && !isTyping() && !io.KeyCtrl && !io.KeySuper) moveCamera(session_, keys, elapsedSeconds);
    session_.hovered.reset();
    if (session_.tools.isPressed()) session_.tools.wideStairs = io.KeyShift;

    std::vector<MenuItem> items = menuItems();
    for (MenuItem& item : items) {
        if (!item.shortcut.control) item.shortcut.key = clearOfCamera(item.shortcut.key, context.keyboard);
    }
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBackground | kUnscrolled);
    const MenuItem* fromMenu = nullptr;
    if (ImGui::BeginMenuBar()) {
        fromMenu = showMenuBar(items);
        ImGui::EndMenuBar();
    }
    const MenuItem* fromToolbar = showToolbar(items);
    showPanels(context);
    const auto tool = std::ranges::find_if(items, [](const MenuItem& item) { return item.checked; });
    showStatus(session_, tool->tip);
    dialogs_.show(session_, context.keyboard);
    ImGui::End();

    const MenuItem* fromKeys = hasKeys ? pressedShortcut(items) : nullptr;
    form_.settle(fromKeys != nullptr);
    for (const MenuItem* chosen : {fromMenu, fromToolbar, fromKeys}) {
        if (chosen != nullptr) session_.later(chosen->run);
    }
}

}  // namespace castellan::editor
