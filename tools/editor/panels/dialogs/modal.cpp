#include "tools/editor/panels/dialogs/modal.hpp"

#include <algorithm>

#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {

Modal::Modal(const char* title, float width) : fresh_(!ImGui::IsPopupOpen(title)) {
    if (fresh_) ImGui::OpenPopup(title);
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(scaled(width), display.x), 0});
    shown_ = ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

Modal::~Modal() {
    if (shown_) ImGui::EndPopup();
}

bool Modal::hears(Key key) const {
    return !fresh_ && wasPressed(key);
}

bool answerButton(const char* label, bool isDefault) {
    return toggleButton(label, isDefault, scaled(128));
}

}  // namespace castellan::editor
