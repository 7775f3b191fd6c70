#pragma once

#include "engine/platform/imgui_layer.hpp"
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

/// By W A S D and the arrows.
void moveCamera(Camera& camera, const ImGuiLayer& keys, double elapsedSeconds);

}  // namespace castellan::editor
