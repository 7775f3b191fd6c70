#pragma once

#include <memory>

#include "game/view/viewport.hpp"

namespace castellan {

class Font;
class KeyboardLayout;

/// What a key asks of the lab. Its panel names the keys in the places of F, 1 to 5, [ and ], comma and full stop.
enum class LabAction : std::uint8_t {
    Freeze,
    ToggleFlip,
    ToggleNearOffset,
    ToggleDepthAxis,
    TogglePerspective,
    ToggleMoreThanWalls,
    FewerBits,
    MoreBits,
    StepBack,
    StepOn,
};

/// While it is open, shows the plain renderer beside the fast one, under panels that take the plain one apart.
class Lab {
public:
    Lab(Viewport& viewport, const KeyboardLayout& keyboard);
    ~Lab();

    void toggle();
    bool isOpen() const;
    /// While true, the game does not tick.
    bool isFrozen() const;
    const plain::Switches& switches() const;
    /// In split with the lab shut, FewerBits and MoreBits move the divider.
    void act(LabAction action);
    /// In frame pixels. While the lab is open the pointer picks a column, clicks switches and drags the divider.
    void movePointer(Pixel at, bool pressed);

    /// While it is open, in place of Viewport::draw.
    void drawWorld(const Scene& scene, const Camera& camera, const Palette& palette, Framebuffer& frame, Size view);
    /// After the HUD: the renderer's name and, while the lab is open, its panels.
    void drawOverlay(const Scene& scene, const Camera& camera, const Palette& palette, const Font& font,
                     Framebuffer& frame, Size view);

private:
    struct State;

    Viewport& viewport_;
    std::unique_ptr<State> state_;
};

}  // namespace castellan
