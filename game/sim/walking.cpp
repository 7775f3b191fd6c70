#include "game/sim/walking.hpp"

#include "game/sim/geometry.hpp"

namespace castellan {
namespace {

constexpr Fixed kBackwardShare = Fixed::ratio(3, 4);
constexpr Fixed kLeastStep = Fixed::fromRaw(1);

static_assert(kRunningSpeed / kTicksPerSecond < kHalf - kPlayerRadius, "one tick's move must not skip a cell's edge");

/// Lets one piece of code serve both axes: `along` is the one being moved on.
struct Axes {
    Fixed Position::*along;
    Fixed Position::*across;
};
constexpr Axes kAlongX{&Position::x, &Position::y};
constexpr Axes kAlongY{&Position::y, &Position::x};

Position stride(Angle facing, const Command& command) {
    const auto share = [](int throttle) { return Fixed::ratio(throttle, kFullThrottle); };
    Position wish{share(command.forward), share(command.strafe)};
    if (const Fixed size = length(wish); size > 1) wish = wish / size;
    if (wish.x < 0) wish.x = wish.x * kBackwardShare;
    const Position ahead = direction(facing);
    return (ahead * wish.x + rightOf(ahead) * wish.y) *
           ((command.run ? kRunningSpeed : kWalkingSpeed) / kTicksPerSecond);
}

bool admitsPoint(const World& world, Axes axes, Fixed along, Fixed across) {
    Position point;
    point.*axes.along = along;
    point.*axes.across = across;
    return canStep(world.map[cellAt(world.player.position)], world.map[cellAt(point)]);
}

/// The body covers from its centre minus the radius up to, but not including, its centre plus the radius.
Fixed leadingEdge(Fixed centre, Fixed distance) {
    return distance > 0 ? centre + distance + kPlayerRadius - kLeastStep : centre + distance - kPlayerRadius;
}

/// Says whether the cells ahead let it go the whole way.
bool slideAlong(World& world, Axes axes, Fixed distance) {
    if (distance == 0) return true;
    const Position from = world.player.position;
    const Fixed edge = leadingEdge(from.*axes.along, distance);
    const bool free = admitsPoint(world, axes, edge, from.*axes.across - kPlayerRadius) &&
                      admitsPoint(world, axes, edge, from.*axes.across + kPlayerRadius - kLeastStep);
    const Fixed line = floorToInt(edge);
    Position to = from;
    to.*axes.along = free           ? from.*axes.along + distance
                     : distance > 0 ? line - kPlayerRadius
                                    : line + 1 + kPlayerRadius;
    const bool bumps = std::any_of(world.actors.begin(), world.actors.end(), [&](const Actor& actor) {
        return actor.alive() && bumpsInto(from, to, actor.position);
    });
    // A body that a save puts half in a wall is pushed backward, which must stop at the edge.
    if (!bumps && world.level->cells.contains(cellAt(to))) world.player.position = to;
    return free;
}

/// A shoulder that catches on a doorpost is eased round it.
void roundCorner(World& world, Axes axes, Position move) {
    const Position at = world.player.position;
    const Fixed distance = move.*axes.along;
    if (abs(distance) <= abs(move.*axes.across)) return;
    if (!admitsPoint(world, axes, leadingEdge(at.*axes.along, distance), at.*axes.across)) return;
    const bool inLowHalf = fraction(at.*axes.across) < kHalf;
    slideAlong(world, {axes.across, axes.along}, (inLowHalf ? abs(distance) : -abs(distance)) / 2);
}

}  // namespace

void walk(World& world, const Command& command) {
    world.player.angle += command.turn;
    const Position move = stride(world.player.angle, command);
    for (const Axes axes : {kAlongX, kAlongY}) {
        if (!slideAlong(world, axes, move.*axes.along)) roundCorner(world, axes, move);
    }
}

}  // namespace castellan
