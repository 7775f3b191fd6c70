#include "tools/editor/panels/menus.hpp"

#include <fmt/core.h>

#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

std::string spelt(Shortcut shortcut) {
    if (shortcut.key == Key::None) return "";
    return fmt::format("{}{}{}", shortcut.control ? "Ctrl+" : "", shortcut.shift ? "Shift+" : "",
                       castellan::nameOf(shortcut.key));
}

}  // namespace

const MenuItem* showMenuBar(std::span<const MenuItem> items) {
    const MenuItem* chosen = nullptr;
    std::string_view menu;
    bool isOpen = false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(12), scaled(5)});
    for (const MenuItem& item : items) {
        if (item.menu == nullptr) continue;
        if (item.menu != menu) {
            if (isOpen) ImGui::EndMenu();
            menu = item.menu;
            isOpen = ImGui::BeginMenu(item.menu);
        }
        if (!isOpen) continue;
        if ((item.flags & MenuItem::AfterRule) != 0) ImGui::Separator();
        if (ImGui::MenuItem(item.label, spelt(item.shortcut).c_str(), item.checked, item.enabled)) chosen = &item;
        if (*item.tip != 0) showTip(item.tip);
        if (wasPressed(Key::Escape)) ImGui::CloseCurrentPopup();
    }
    if (isOpen) ImGui::EndMenu();
    ImGui::PopStyleVar();
    return chosen;
}

const MenuItem* showToolbar(std::span<const MenuItem> items) {
    const MenuItem* chosen = nullptr;
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    std::string_view menu;
    for (const MenuItem& item : items) {
        if ((item.flags & MenuItem::OnToolbar) == 0) continue;
        const float gap = scaled(item.menu == menu ? 2 : 14);
        const float width = ImGui::CalcTextSize(item.label).x + 2 * ImGui::GetStyle().FramePadding.x;
        if (!menu.empty() && ImGui::GetItemRectMax().x + gap + width <= right) ImGui::SameLine(0, gap);
        menu = item.menu;
        ImGui::BeginDisabled(!item.enabled);
        if (toggleButton(item.label, item.checked)) chosen = &item;
        ImGui::EndDisabled();
        showTip(fmt::format("{} ({})", item.tip, spelt(item.shortcut)));
    }
    return chosen;
}

const MenuItem* pressedShortcut(std::span<const MenuItem> items) {
    const ImGuiIO& io = ImGui::GetIO();
    for (const MenuItem& item : items) {
        const Shortcut shortcut = item.shortcut;
        const bool heard = !isTyping() || (item.flags & MenuItem::WhileTyping) != 0;
        const bool modifiersMatch =
            shortcut.control == (io.KeyCtrl || io.KeySuper) && shortcut.shift == io.KeyShift && !io.KeyAlt;
        if (!item.enabled || !heard || !modifiersMatch || shortcut.key == Key::None) continue;
        if (wasPressed(shortcut.key, (item.flags & MenuItem::Repeats) != 0)) return &item;
    }
    return nullptr;
}

}  // namespace castellan::editor
