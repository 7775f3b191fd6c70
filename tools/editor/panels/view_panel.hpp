#pragma once

#include "engine/platform/imgui_layer.hpp"
#include "engine/platform/keyboard_layout.hpp"
#include "game/view/viewport.hpp"
#include "tools/editor/session/picking.hpp"
#include "tools/editor/session/session.hpp"

namespace castellan {
struct Context;
}

namespace castellan::editor {

/// The level through the game's renderer, from a camera that walls do not stop.
class ViewPanel {
public:
    /// The session must have a preview.
    void show(Session& session, const Context& context);

private:
    void useTool(Session& session, const Pick& pick);

    Viewport viewport_;
    Framebuffer frame_{{1, 1}};
    GuiImage picture_;
    bool painting_ = false;
};

/// By the arrows, and the keys in the places of W A S D.
void moveCamera(Camera& camera, const ImGuiLayer& keys, double elapsedSeconds);

/// The key for a shortcut without Ctrl. If the layout puts its letter on one of the camera's keys, it takes the letter
/// that the camera leaves free: on a French keyboard, Z moves the camera and W stands in for it.
Key clearOfCamera(Key shortcut, const KeyboardLayout& keyboard);

}  // namespace castellan::editor
