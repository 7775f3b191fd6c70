#include "game/screens/campaign/interlude.hpp"

#include <utility>

namespace castellan {

Interlude::Interlude(Context& shared, Backdrop backdrop, std::string heading, NextScreen next)
    : context(shared), backdrop_(std::move(backdrop)), heading_(std::move(heading)), next_(std::move(next)) {}

void Interlude::handle(const Input& input) {
    if (input.kind != Input::Kind::Press || input.repeat) return;
    const MenuMove move = menuMoveOf(input.place);
    const std::optional<InputAction> action = context.settings.bindings.actionOf(input.place);
    const bool goesOn = move == MenuMove::Choose || input.key == Key::MouseLeft || action == InputAction::Use;
    if (!goesOn && move != MenuMove::Back) return;
    if (goesOn && seconds < duration()) {
        seconds = duration();
        return;
    }
    context.audio.play("menu-select");
    if (move == MenuMove::Back || !turnPage()) go(next_());
}

void Interlude::draw(Framebuffer& frame, Palette& palette) {
    backdrop_(frame);
    Canvas canvas(frame, context, palette);
    const Rect panel = panelArea();
    canvas.heading(heading_, panel.y - 26);
    canvas.panel(panel);
    drawPage(canvas, panel);
    if (seconds < duration()) return;
    canvas.caption(context.usingGamepad ? "Press A" : "Press Enter", panel.bottom() + 6, Ink::Gold);
}

}  // namespace castellan
