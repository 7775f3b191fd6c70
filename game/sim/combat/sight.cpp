#include "game/sim/combat/sight.hpp"

#include <algorithm>

#include "engine/cast/trace.hpp"
#include "game/sim/geometry.hpp"

namespace castellan {
namespace {

constexpr int kRaysPerPass = 16;
constexpr Angle kSurveyWidth = Angle::wholeDegrees(96);
constexpr Fixed kSurveyReach = 48;

/// Marks the cells along a ray until something solid, or the floors and ceilings between them, leave no gap to see by.
void surveyRay(World& world, const Ray<Fixed>& ray) {
    const Fixed eye = world.player.eye().z;
    Fixed lowestSlope = -kSkyHeight;
    Fixed highestSlope = kSkyHeight;
    trace(world.map, ray, [&](const Crossing<Fixed>& in) {
        if (world.seen.contains(in.cell)) world.seen[in.cell] = 1;
        for (const Fixed depth : {in.entry, in.exit}) {
            if (world.map.isLevel || depth == 0) continue;
            lowestSlope = std::max(lowestSlope, (in.tile.floor - eye) / depth);
            highestSlope = std::min(highestSlope, (in.tile.ceilingOrSky() - eye) / depth);
        }
        const bool isStopped = in.tile.blocksSight && intersect(world.map, ray, in);
        return !isStopped && lowestSlope < highestSlope && in.exit < kSurveyReach;
    });
}

}  // namespace

Fixed freeDistance(const World& world, Point3 origin, Position heading, Fixed slope, Fixed reach) {
    const Ray<Fixed> ray{origin.position, heading};
    const Climb<Fixed> climb{origin.z, slope};
    trace(world.map, ray, [&](const Crossing<Fixed>& in) {
        const Fixed end = std::min(in.exit, reach);
        if (in.tile.blocksSight) reach = intersectMover(world.map, ray, climb, in, end).value_or(reach);
        reach = std::min(reach, intersectMasonry(climb, in, end).value_or(reach));
        return in.exit < reach;
    });
    return reach;
}

bool lineIsClear(const World& world, Point3 from, Point3 to) {
    const Position offset = to.position - from.position;
    const Fixed distance = length(offset);
    return distance == 0 ||
           freeDistance(world, from, offset / distance, (to.z - from.z) / distance, distance) == distance;
}

std::optional<Fixed> visiblePartOf(const World& world, Point3 from, Point3 middle) {
    for (const Fixed z : heightsToAimAt(middle)) {
        if (lineIsClear(world, from, {middle.position, z})) return z;
        if (world.map.isLevel) break;
    }
    return std::nullopt;
}

bool isAimOnEnemy(const World& world) {
    const Player& player = world.player;
    const Position ahead = direction(player.angle);
    return std::ranges::any_of(world.actors, [&](const Actor& actor) {
        const Position offset = actor.position - player.position;
        return actor.alive() && dot(offset, ahead) > 0 && abs(dot(offset, rightOf(ahead))) <= kHalf &&
               visiblePartOf(world, player.eye(), world.eyeOf(actor));
    });
}

void surveyView(World& world, int pass) {
    constexpr int kRays = kRaysPerPass * kSurveyPasses;
    for (int ray = pass % kSurveyPasses; ray < kRays; ray += kSurveyPasses) {
        const Angle offset = Angle::fromRaw(std::int64_t{kSurveyWidth.raw} * (ray - kRays / 2) / kRays);
        surveyRay(world, {world.player.position, direction(world.player.angle + offset)});
    }
}

}  // namespace castellan
