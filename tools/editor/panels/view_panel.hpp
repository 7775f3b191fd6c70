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
    /// What the wheel is moving. It stays so until the pointer or the camera moves, though it may leave the pointer.
    struct Grip {
        Pick pick;
        Point pointer;
        Camera camera;
        Surfaces target;
        Fixed unsent;  ///< Notches wait here while a large map is busy with the last ones.
    };

    void useTool(Session& session, const Pick& pick);
    void usePointer(Session& session, const Perspective& perspective, Point corner, Size size);
    void sendNotches(Session& session);

    Viewport viewport_;
    Framebuffer frame_{{1, 1}};
    GuiImage picture_;
    bool painting_ = false;
    std::optional<Grip> grip_;
};

/// By the arrows, Page Up and Page Down, and the keys in the places of W A S D.
void moveCamera(Session& session, const ImGuiLayer& keys, double elapsedSeconds);

/// The key for a shortcut without Ctrl. If the layout puts its letter on one of the camera's keys, it takes the letter
/// that the camera leaves free: on a French keyboard, Z moves the camera and W stands in for it.
Key clearOfCamera(Key shortcut, const KeyboardLayout& keyboard);

}  // namespace castellan::editor
