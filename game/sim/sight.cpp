#include "game/sim/sight.hpp"

#include <algorithm>

#include "engine/cast/trace.hpp"

namespace castellan {
namespace {

constexpr int kRaysPerPass = 16;
constexpr Angle kSurveyWidth = Angle::wholeDegrees(96);
constexpr Fixed kSurveyReach = 48;

template <class Visit>
Fixed lookAlong(const World& world, const Ray<Fixed>& ray, Fixed reach, Visit visit) {
    trace(world.map, ray, [&](const Crossing<Fixed>& in) {
        visit(in.cell);
        const auto contact = in.tile.blocksSight ? intersect(world.map, ray, in) : std::nullopt;
        if (contact) reach = std::min(reach, contact->depth);
        return !contact && in.exit < reach;
    });
    return reach;
}

}  // namespace

Fixed freeDistance(const World& world, Position origin, Position heading, Fixed reach) {
    return lookAlong(world, {origin, heading}, reach, [](Cell) {});
}

bool lineIsClear(const World& world, Position from, Position to) {
    const Fixed distance = length(to - from);
    return distance == 0 || freeDistance(world, from, (to - from) / distance, distance) == distance;
}

void surveyView(World& world, int pass) {
    constexpr int kRays = kRaysPerPass * kSurveyPasses;
    for (int ray = pass % kSurveyPasses; ray < kRays; ray += kSurveyPasses) {
        const Angle offset = Angle::fromRaw(std::int64_t{kSurveyWidth.raw} * (ray - kRays / 2) / kRays);
        lookAlong(world, {world.player.position, direction(world.player.angle + offset)}, kSurveyReach, [&](Cell cell) {
            if (world.seen.contains(cell)) world.seen[cell] = 1;
        });
    }
}

}  // namespace castellan
