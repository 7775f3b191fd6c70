#include "game/sim/sight.hpp"

#include <algorithm>

#include "engine/cast/dda.hpp"

namespace castellan {
namespace {

constexpr int kRaysPerPass = 16;
constexpr Angle kSurveyWidth = Angle::wholeDegrees(96);
constexpr Fixed kSurveyReach = 48;

/// The part of a ray that lies in one cell.
struct Stretch {
    Cell cell;
    Fixed entry;
    Fixed exit;
};

/// Where a ray's coordinate along one axis reaches `line`, if it does within the stretch.
std::optional<Fixed> crossing(Fixed origin, Fixed speed, Fixed line, const Stretch& stretch) {
    if (speed == 0) return std::nullopt;
    const Fixed depth = (line - origin) / speed;
    if (depth < stretch.entry || depth > stretch.exit) return std::nullopt;
    return depth;
}

std::optional<Fixed> meetDoor(const World& world, const Ray<Fixed>& ray, const Stretch& stretch) {
    const Door& door = world.doorAt(stretch.cell);
    if (door.isOpen()) return std::nullopt;
    const bool northSouth = world.level->doors[world.level->slots[stretch.cell]].runsNorthSouth;
    const Position middle = centreOf(stretch.cell);
    const std::optional<Fixed> depth = northSouth ? crossing(ray.origin.x, ray.direction.x, middle.x, stretch)
                                                  : crossing(ray.origin.y, ray.direction.y, middle.y, stretch);
    if (!depth) return std::nullopt;
    const Position offset = ray.origin + ray.direction * *depth - middle;
    const Fixed along = std::max(Fixed(0), (northSouth ? offset.y : offset.x) + kHalf);
    return along >= door.openness ? depth : std::nullopt;
}

std::optional<Fixed> meetSlider(const World& world, const Ray<Fixed>& ray, const Stretch& stretch) {
    const Pushwall& wall = *std::find_if(world.pushwalls.begin(), world.pushwalls.end(), [&](const Pushwall& any) {
        return any.cell() == stretch.cell || any.leadingCell() == stretch.cell;
    });
    const bool alongX = looksEastOrWest(wall.heading);
    const Cell step = stepOf(wall.heading);
    const Fixed low = Fixed(alongX ? wall.origin.x : wall.origin.y) + wall.travelled * (step.x + step.y);
    const Fixed origin = alongX ? ray.origin.x : ray.origin.y;
    const Fixed speed = alongX ? ray.direction.x : ray.direction.y;
    const Fixed atEntry = origin + speed * stretch.entry;
    // The side that is flush with the next cell counts as solid throughout, so rounding cannot open a crack there.
    const bool openOnLowSide = Fixed(alongX ? stretch.cell.x : stretch.cell.y) < low;
    if (openOnLowSide ? atEntry >= low : atEntry <= low + 1) return stretch.entry;
    return crossing(origin, speed, openOnLowSide ? low : low + 1, stretch);
}

std::optional<Fixed> meet(const World& world, const Ray<Fixed>& ray, const Stretch& stretch) {
    switch (world.obstacleAt(stretch.cell)) {
        case Obstacle::Wall: return stretch.entry;
        case Obstacle::Door: return meetDoor(world, ray, stretch);
        case Obstacle::Slider: return meetSlider(world, ray, stretch);
        default: return std::nullopt;
    }
}

template <class Visit>
Fixed trace(const World& world, const Ray<Fixed>& ray, Fixed reach, Visit visit) {
    Dda<Fixed> walk(ray);
    for (Fixed entry = 0; entry < reach; walk.step()) {
        visit(walk.cell);
        const Stretch stretch{walk.cell, entry, walk.exitDepth()};
        if (const std::optional<Fixed> depth = meet(world, ray, stretch)) return std::min(*depth, reach);
        entry = stretch.exit;
    }
    return reach;
}

}  // namespace

Fixed freeDistance(const World& world, Position origin, Position heading, Fixed reach) {
    return trace(world, {origin, heading}, reach, [](Cell) {});
}

bool lineIsClear(const World& world, Position from, Position to) {
    const Fixed distance = length(to - from);
    return distance == 0 || freeDistance(world, from, (to - from) / distance, distance) == distance;
}

void surveyView(World& world, int pass) {
    constexpr int kRays = kRaysPerPass * kSurveyPasses;
    for (int ray = pass % kSurveyPasses; ray < kRays; ray += kSurveyPasses) {
        const Angle offset = Angle::fromRaw(std::int64_t{kSurveyWidth.raw} * (ray - kRays / 2) / kRays);
        trace(world, {world.player.position, direction(world.player.angle + offset)}, kSurveyReach, [&](Cell cell) {
            if (world.seen.contains(cell)) world.seen[cell] = 1;
        });
    }
}

}  // namespace castellan
