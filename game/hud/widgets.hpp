#pragma once

#include "game/hud/canvas.hpp"
#include "game/hud/feedback.hpp"
#include "game/hud/hud.hpp"

// The parts of the HUD that only draw.
namespace castellan::hud {

inline constexpr int kStatusBarHeight = 32;

/// Below the view.
void drawStatusBar(const Canvas& canvas, const World& world, const Feedback& feedback);

/// Health, ammunition and keys, in the view's bottom corners.
void drawMinimalStatus(const Canvas& canvas, const World& world);

void drawWeapon(const Canvas& canvas, const World& world, const LevelAssets& assets, const Feedback& feedback,
                const HudMoment& moment, bool reducedBob);

/// It sprouts marks for a hit, and red ones for a kill.
void drawCrosshair(const Canvas& canvas, const Feedback& feedback);

/// An arc toward each recent source of damage; up is ahead.
void drawDamageIndicators(const Canvas& canvas, const World& world, const Feedback& feedback, const HudMoment& moment);

/// In a fight, it only says why something will not open.
void drawUsePrompt(const Canvas& canvas, const World& world, const Feedback& feedback, const HudOptions& options);

/// The nearest enemy on the hunt that fights in phases, as an index into World::actors.
std::optional<int> bossInFight(const World& world);

/// At the top of the view, with a notch where each phase begins. Returns the height that it takes.
int drawBossHealth(const Canvas& canvas, const World& world, const Actor& boss);

/// Of the automap, which shows what the player has seen. North is up.
struct MapView {
    static constexpr std::array kZooms{1, 2, 3, 4, 6, 8, 12, 16};  ///< Interface pixels a cell.

    int zoom = 5;     ///< In kZooms.
    Vec2<float> pan;  ///< Cells from the player to the middle of the map.
};

/// Over the whole view, with the level's name and its running counts.
void drawFullMap(const Canvas& canvas, const World& world, const MapView& map, const HudMoment& moment);

inline constexpr int kCornerMapSide = 64;

void drawCornerMap(const Canvas& canvas, const World& world, const HudMoment& moment);

}  // namespace castellan::hud
