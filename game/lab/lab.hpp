#pragma once

#include <memory>

#include "game/lab/comparison.hpp"
#include "game/lab/lab_action.hpp"

namespace castellan {

class Font;

/// Draws the world in play, with the overlay that names the renderer and, while it is open, the lab's panels.
class Lab {
public:
    Lab();
    Lab(Lab&&) noexcept;
    Lab& operator=(Lab&&) noexcept;
    ~Lab();

    Comparison comparison;

    void toggle();
    bool isOpen() const;
    /// While true, the game does not tick.
    bool isFrozen() const;
    void act(LabAction action);
    /// In frame pixels. While the lab is open the pointer is free: it picks a column, clicks switches, drags the
    /// divider. In split with the lab shut, FewerBits and MoreBits move the divider.
    void movePointer(Pixel at, bool pressed);

    /// Before the HUD.
    void drawWorld(const Scene& scene, const Camera& camera, const Palette& palette, Framebuffer& frame, Size view);
    /// After the HUD, with the same arguments.
    void drawOverlay(const Scene& scene, const Camera& camera, const Palette& palette, const Font& font,
                     Framebuffer& frame, Size view);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace castellan
