#include "game/hud/widgets.hpp"

#include <cmath>
#include <numbers>

#include "engine/gfx/draw.hpp"
#include "game/assets/level_assets.hpp"
#include "game/assets/poses.hpp"
#include "game/sim/player/walking.hpp"

namespace castellan::hud {
namespace {

/// Of a weapon whose `height` is 1.
constexpr double kShareOfView = 0.72;
constexpr double kCellsPerSwing = 2 * static_cast<double>(kStride);
constexpr int kDimmestShade = kFullShade * 3 / 8;

/// In heights of the weapon. It is never above its rest, which would show where the arm is cut off.
Vec2<double> offsetOf(const Feedback& feedback, Fixed blend, bool reducedBob) {
    const auto share = static_cast<double>(blend);
    const double cells = std::lerp(feedback.previousBob.cells, feedback.bob.cells, share);
    const double swing = std::lerp(feedback.previousBob.swing, feedback.bob.swing, share) * (reducedBob ? 0.2 : 1);
    const double side = std::sin(2 * std::numbers::pi * cells / kCellsPerSwing);
    const double unraised = feedback.weaponRise.strength(blend);
    const double dropped = 2.0 * feedback.deadTicks / kTicksPerSecond;
    return {0.05 * swing * side, 0.04 * swing * (1 - side * side) + 0.6 * unraised * unraised + dropped};
}

}  // namespace

void drawWeapon(const Canvas& canvas, const World& world, const LevelAssets& assets, const Feedback& feedback,
                const HudMoment& moment, bool reducedBob) {
    const Player& player = world.player;
    if (player.weapon == kNoDefinition) return;
    const Definition& weapon = world.definition(player.weapon);
    const State& state = world.stateOf(player.weapon, player.weaponAnimation);
    const TextureId sprite = spriteOf(weapon, &state);
    if (sprite == kNoTexture) return;
    const Microseconds time = world.tick * kSecond / kTicksPerSecond;
    const ImageView image = assets.textures[sprite].pose(state.tag, state.frame, 0, time);

    const auto cells = static_cast<double>(heightOf(weapon, image, &state, assets));
    const int height = static_cast<int>(canvas.view.height * kShareOfView * cells);
    const int width = height * image.width / image.height;
    const Vec2<double> offset = offsetOf(feedback, moment.blend, reducedBob) * static_cast<double>(height);
    const int shade = state.flash ? kFullShade : std::clamp(moment.shade, kDimmestShade, kShadeCount - 1);
    drawImage(canvas.frame, image,
              {(canvas.view.width - width) / 2 + static_cast<int>(std::lround(offset.x)),
               canvas.view.height - height + static_cast<int>(std::lround(offset.y)), width, height},
              canvas.shades.row(shade));
}

}  // namespace castellan::hud
