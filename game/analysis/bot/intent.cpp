#include "game/analysis/bot/intent.hpp"

#include "game/sim/geometry.hpp"

namespace castellan::bot {
namespace {

constexpr std::int32_t kFastestTurn = Angle::wholeDegrees(7).signedRaw();
constexpr std::int32_t kUseTolerance = Angle::wholeDegrees(20).signedRaw();

std::int8_t throttle(Fixed share) {
    return static_cast<std::int8_t>(floorToInt(share * kFullThrottle + kHalf));
}

}  // namespace

Position headingTo(Position from, Position to) {
    return from == to ? Position{} : (to - from) / length(to - from);
}

Position headingToCentre(Position from) {
    const Position centre = centreOf(cellAt(from));
    return boxDistance(from, centre) < Fixed::ratio(1, 8) ? Position{} : headingTo(from, centre);
}

Command commandFor(const World& world, const Intent& intent) {
    const Player& player = world.player;
    const std::int64_t wanted =
        intent.lookAt ? (Angle::toward(*intent.lookAt - player.position) - player.angle).signedRaw() : 0;
    const std::int64_t turn = std::clamp<std::int64_t>(wanted, -kFastestTurn, kFastestTurn);
    const Position ahead = direction(player.angle + Angle::fromRaw(turn));

    Command command;
    command.turn = Angle::fromRaw(turn);
    command.forward = throttle(dot(intent.heading, ahead));
    command.strafe = throttle(dot(intent.heading, rightOf(ahead)));
    command.run = true;
    command.use = intent.use && !player.useHeld && std::abs(wanted - turn) < kUseTolerance;
    if (intent.weapon != kNoDefinition && intent.weapon != player.wantedWeapon) {
        command.weaponSlot = static_cast<std::int8_t>(world.definition(intent.weapon).weapon.slot);
    }
    if (intent.fire && turn == wanted) {
        // A weapon that fires once a press needs the trigger let go.
        const bool idle = player.weaponAnimation.state == world.definition(player.weapon).weapon.idle;
        command.fire = !(idle && player.fireHeld);
    }
    return command;
}

}  // namespace castellan::bot
