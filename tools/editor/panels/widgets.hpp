#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "engine/core/rect.hpp"
#include "engine/platform/imgui_layer.hpp"
#include "tools/editor/plan/point.hpp"

// ImGui reads "##" in a label and "%" in a format, so a user's text reaches it only through these.
namespace castellan::editor {

inline constexpr ImU32 kAccent = IM_COL32(232, 184, 88, 255);
inline constexpr ImU32 kMuted = IM_COL32(150, 154, 164, 255);
inline constexpr ImU32 kPlain = IM_COL32(228, 228, 232, 255);
inline constexpr ImU32 kErrorInk = IM_COL32(255, 112, 96, 255);
inline constexpr ImU32 kGoodInk = IM_COL32(120, 220, 130, 255);

inline ImVec2 toGui(Point point) {
    return {point.x, point.y};
}

inline Point fromGui(ImVec2 point) {
    return {point.x, point.y};
}

/// Colours and spacing, at a whole multiple of their size for a window with very many pixels.
void applyStyle(int scale);

/// So many pixels at the present scale.
float scaled(float pixels);

void showText(std::string_view text, ImU32 ink = kPlain);
void showWrapped(std::string_view text, ImU32 ink = kPlain);
/// With a shadow, over a picture.
void drawLabel(Point corner, const std::string& text, ImU32 ink = kPlain);
/// For the last item.
void showTip(std::string_view text);
/// A selectable row whose text wraps.
bool clickableRow(int id, std::string_view text, ImU32 ink = kPlain, bool selected = false);

/// A button that looks pressed while `on`.
bool toggleButton(const char* label, bool on, float width = 0);

/// A picture that takes every mouse button. Returns its top left corner.
Point showCanvas(const char* id, ImTextureID image, Size size);
/// What is left of the current window, in whole pixels.
Size roomLeft();

/// A text box has the keyboard.
bool isTyping();
bool wasPressed(Key key, bool repeating = false);
/// The button came up on the last item without having been dragged.
bool wasClickedInPlace(ImGuiMouseButton button);

}  // namespace castellan::editor
