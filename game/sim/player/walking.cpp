#include "game/sim/player/walking.hpp"

#include "game/sim/geometry.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr Fixed kBackwardShare = Fixed::ratio(3, 4);
/// Cells a tick, and a tick again: a fall of one cell takes a third of a second.
constexpr Fixed kGravity = Fixed::ratio(1, 256);
constexpr Fixed kSlowestRise = Fixed::ratio(1, 64);
constexpr Fixed kNudgeOffLedge = Fixed::ratio(1, 12);
constexpr Fixed kLeastStep = Fixed::fromRaw(1);

static_assert((kRunningSpeed + kConveyorSpeed) / kTicksPerSecond < kHalf - kPlayerRadius,
              "one tick's move must not skip a cell's edge");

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
    const Cell here = cellAt(world.player.position);
    // A cell that has been barred with the player in it can still be left.
    if (cellAt(point) == here && world.map[here].blocksBodies) return true;
    const bool isBelow = world.map[cellAt(point)].ceilingOrSky() < world.player.elevation + kHeadroom;
    return !isBelow && canPlayerStep(world, here, cellAt(point));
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
    // A body that has dropped beside a ledge may still overlap it, and is not thrown back.
    to.*axes.along = free           ? from.*axes.along + distance
                     : distance > 0 ? std::max(from.*axes.along, line - kPlayerRadius)
                                    : std::min(from.*axes.along, line + 1 + kPlayerRadius);
    const bool bumps = std::any_of(world.actors.begin(), world.actors.end(), [&](const Actor& actor) {
        return actor.alive() && bumpsInto(from, to, actor.position) &&
               areAbreast(world.player.eye(), world.eyeOf(actor));
    });
    if (!bumps) world.player.position = to;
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

Position beltUnder(const World& world) {
    const Cell cell = cellAt(world.player.position);
    const CellType& type = world.level->typeAt(cell);
    if (!type.conveyor || !isMet(world, type.on) || world.player.elevation > world.map[cell].floor) return {};
    return Position{stepOf(*type.conveyor).x, stepOf(*type.conveyor).y} * (kConveyorSpeed / kTicksPerSecond);
}

/// Whether a move goes from a cell to its diagonal neighbour, past one that would have noticed the player.
bool slipsPastTrigger(const Level& level, Cell from, Cell to) {
    return from.x != to.x && from.y != to.y &&
           (level.marks[{from.x, to.y}].isTrigger || level.marks[{to.x, from.y}].isTrigger);
}

}  // namespace

void walk(World& world, const Command& command) {
    Player& player = world.player;
    player.angle += command.turn;
    player.pitch = tilted(player.pitch, command.tilt);
    const Position before = player.position;
    const Position move = stride(player.angle, command) + beltUnder(world);
    for (const Axes axes : {kAlongX, kAlongY}) {
        if (!slideAlong(world, axes, move.*axes.along)) roundCorner(world, axes, move);
    }
    const Position overlap = clearOfNeighbours(world, player.position) - player.position;
    player.position += {std::clamp(overlap.x, -kNudgeOffLedge, kNudgeOffLedge),
                        std::clamp(overlap.y, -kNudgeOffLedge, kNudgeOffLedge)};
    if (slipsPastTrigger(*world.level, cellAt(before), cellAt(player.position))) player.position.y = before.y;
}

void followFloor(World& world) {
    Player& player = world.player;
    const Fixed floor = world.map[cellAt(player.position)].floor;
    if (player.elevation > floor) {
        player.fallSpeed += kGravity;
        player.elevation = std::max(floor, player.elevation - player.fallSpeed);
    } else {
        const Fixed rise = std::max(kSlowestRise, (floor - player.elevation) / 5);
        player.elevation = std::clamp(player.elevation + rise, floor - kHighestStep, floor);
    }
    if (player.elevation <= floor) player.fallSpeed = 0;
}

Position clearOfNeighbours(const World& world, Position position) {
    const Cell cell = cellAt(position);
    const Position centre = centreOf(cell);
    const Fixed play = kHalf - kPlayerRadius;
    for (const int firstPoint : {0, 1}) {
        for (int point = firstPoint; point < 8; point += 2) {
            const Cell step = kCompass[point];
            if (canStep(world.map[cell], world.map[cell + step]) ||
                boxDistance(position, centreOf(cell + step)) >= kHalf + kPlayerRadius)
                continue;
            if (step.x != 0) position.x = centre.x + play * step.x;
            if (step.y != 0) position.y = centre.y + play * step.y;
        }
    }
    return position;
}

}  // namespace castellan
