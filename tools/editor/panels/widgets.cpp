#include "tools/editor/panels/widgets.hpp"

#include "engine/core/text.hpp"
#include "engine/gfx/framebuffer.hpp"
#include "engine/platform/gui_font.hpp"

namespace castellan::editor {

void applyStyle(int scale) {
    ImGuiStyle style;
    style.AntiAliasedLinesUseTex = false;
    style.WindowPadding = {6, 6};
    style.FramePadding = {6, 4};
    style.ItemSpacing = {4, 4};
    style.ScrollbarSize = 10;
    style.FrameRounding = style.TabRounding = style.GrabRounding = 2;
    const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> roles) {
        for (const ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    set(kPlain, {ImGuiCol_Text});
    set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(IM_COL32(27, 29, 34, 255), {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg});
    set(IM_COL32(38, 41, 48, 255), {ImGuiCol_MenuBarBg, ImGuiCol_Tab});
    set(IM_COL32(50, 54, 63, 255), {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator});
    set(IM_COL32(74, 79, 92, 255), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                                    ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
    set(IM_COL32(128, 94, 36, 255), {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TabActive,
                                     ImGuiCol_TitleBgActive, ImGuiCol_TextSelectedBg});
    set(IM_COL32(0, 0, 0, 140), {ImGuiCol_ModalWindowDimBg});
    style.ScaleAllSizes(static_cast<float>(scale));
    ImGui::GetStyle() = style;
    ImGui::GetIO().FontGlobalScale = static_cast<float>(scale);
}

float scaled(float pixels) {
    return pixels * ImGui::GetIO().FontGlobalScale;
}

void showText(std::string_view text, ImU32 ink) {
    needGlyphs(text);
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::TextUnformatted(printable(text).c_str());
    ImGui::PopStyleColor();
}

void showWrapped(std::string_view text, ImU32 ink) {
    ImGui::PushTextWrapPos();
    showText(text, ink);
    ImGui::PopTextWrapPos();
}

void showTip(std::string_view text) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(scaled(320));
    showText(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void drawLabel(Point corner, const std::string& text, ImU32 ink) {
    ImGui::GetWindowDrawList()->AddText(toGui(corner + Point{scaled(1), scaled(1)}), IM_COL32_BLACK, text.c_str());
    ImGui::GetWindowDrawList()->AddText(toGui(corner), ink, text.c_str());
}

bool clickableRow(int id, std::string_view text, ImU32 ink, bool selected) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float height =
        ImGui::CalcTextSize(printable(text).c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::PushID(id);
    const bool clicked = ImGui::Selectable(
        "", selected, ImGuiSelectableFlags_DontClosePopups | ImGuiSelectableFlags_AllowDoubleClick, {0, height});
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    showWrapped(text, ink);
    return clicked;
}

bool toggleButton(const char* label, bool on, float width) {
    for (const ImGuiCol role : {ImGuiCol_Button, ImGuiCol_ButtonHovered}) {
        ImGui::PushStyleColor(role, ImGui::GetColorU32(on ? ImGuiCol_ButtonActive : role));
    }
    const bool pressed = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(2);
    return pressed;
}

Point showCanvas(const char* id, ImTextureID image, Size size) {
    const Point corner = fromGui(ImGui::GetCursorScreenPos());
    const Point extent{static_cast<float>(size.width), static_cast<float>(size.height)};
    ImGui::GetWindowDrawList()->AddImage(image, toGui(corner), toGui(corner + extent));
    ImGui::InvisibleButton(
        id, toGui(extent),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    return corner;
}

Size roomLeft() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    return {std::clamp(static_cast<int>(room.x), 1, kLargestFrame.width),
            std::clamp(static_cast<int>(room.y), 1, kLargestFrame.height)};
}

bool isTyping() {
    return ImGui::GetIO().WantTextInput;
}

bool wasPressed(Key key, bool repeating) {
    return ImGui::IsKeyPressed(guiKeyOf(key), repeating);
}

bool wasClickedInPlace(ImGuiMouseButton button) {
    const ImVec2 dragged = ImGui::GetMouseDragDelta(button);
    return ImGui::IsItemHovered() && ImGui::IsMouseReleased(button) && dragged.x == 0 && dragged.y == 0;
}

}  // namespace castellan::editor
