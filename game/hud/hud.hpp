#pragma once

#include <memory>
#include <string_view>

#include "engine/core/angle.hpp"
#include "engine/gfx/framebuffer.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

struct LevelAssets;
struct World;

enum class StatusBar : std::uint8_t { Full, Minimal, Off };

enum class TextSize : std::uint8_t { Small, Normal, Large };

struct HudOptions {
    StatusBar statusBar = StatusBar::Full;
    bool crosshair = true;
    bool cornerMap = false;
    TextSize textSize = TextSize::Normal;
    bool hints = true;
    bool pushwallHints = false;
    bool reducedFlashing = false;
    bool reducedBob = false;
    std::string_view useKey = "E";  ///< As prompts name it.
};

/// The part of the frame, from its top left, that the status bar leaves for the world.
Size viewSize(Size frame, StatusBar bar);

/// Where between two ticks a frame is drawn.
struct HudMoment {
    Fixed blend = 1;         ///< 0 is the world's previous tick, and 1 its latest.
    Angle angle;             ///< The camera's.
    int shade = kFullShade;  ///< The light on the weapon.
};

/// All that is drawn over the world in play. Its clock is the world's, so it stands still in a pause.
class Hud {
public:
    /// Borrows the assets, which must be the world's. Make a new one for each level, loaded game and reload.
    /// Throws InputError if the built-in interface art is missing.
    Hud(const World& world, const LevelAssets& assets);
    Hud(Hud&&) noexcept;
    Hud& operator=(Hud&&) noexcept;
    ~Hud();

    /// After every step.
    void observe(const World& world, const HudOptions& options = {});
    /// Adds a line such as "Game saved" to the messages.
    void say(std::string_view message);
    /// Adds a line about a sound.
    void caption(std::string_view words);

    /// Allocates nothing.
    void draw(Framebuffer& frame, const World& world, const HudMoment& moment, const HudOptions& options) const;
    /// The level's palette under any flash of damage, pickups or death: the one to present the frame with.
    Palette palette(const HudOptions& options) const;

    /// The map fills the view. It opens centred on the player, and follows them.
    void toggleMap();
    bool isMapOpen() const;
    /// Moves what the map shows by pixels of a frame of this size; positive is east and south.
    void panMap(Vec2<float> pixels, Size frame);
    /// Positive is closer.
    void zoomMap(int steps);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace castellan
