#include "game/analysis/reach/floor_plan.hpp"

#include <algorithm>

namespace castellan::reach {
namespace {

/// The cells that a pushwall slides over if no other is in its way.
std::vector<Cell> trackOf(const Level& level, const Terrain& terrain, Cell wall, Face toward) {
    std::vector<Cell> track;
    if (!isWalkable(terrain.at(wall - stepOf(toward)))) return track;
    for (Cell cell = wall + stepOf(toward); track.size() < 2; cell += stepOf(toward)) {
        if (!isWalkable(terrain.at(cell)) || level.structureAt(cell) == Structure::Door) break;
        track.push_back(cell);
    }
    return track;
}

/// For each cell, how many pushwalls could ever fill it (2 for more).
Grid<std::uint8_t> countClaims(const Level& level, const Terrain& terrain) {
    Grid<std::uint8_t> claims(level.cells.size());
    const auto claim = [&](Cell cell) { claims[cell] = claims[cell] == 0 ? 1 : 2; };
    for (const Cell wall : level.pushwalls) {
        claim(wall);
        for (const Face toward : kFaces) std::ranges::for_each(trackOf(level, terrain, wall, toward), claim);
    }
    return claims;
}

void makeSpots(FloorPlan& plan, const Level& level, const Terrain& terrain, const Grid<std::uint8_t>& claims) {
    Grid<std::uint8_t> alone = claims;
    for (const KeySource& source : terrain.keySources) alone[source.cell] = 1;
    const auto isPlain = [&](Cell cell) { return terrain.at(cell) == Ground::Open && alone[cell] == 0; };
    std::vector<Cell> pending;
    forEachCell(rectOf(claims.size()), [&](Cell first) {
        if (plan.spotAt[first] != kNone || !isWalkable(terrain.at(first))) return;
        const int spot = plan.spotAt[first] = static_cast<int>(plan.spots.size());
        plan.spots.push_back({.cell = first, .endsLevel = level.typeAt(first).exit != Exit::None});
        if (isPlain(first)) pending.push_back(first);
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            for (const Face face : kFaces) {
                const Cell next = cell + stepOf(face);
                if (!isPlain(next) || plan.spotAt[next] != kNone) continue;
                plan.spotAt[next] = spot;
                pending.push_back(next);
            }
        }
    });
}

void offerExit(Spot& spot, Exit exit, Cell exitCell, Cell from) {
    if (exit == Exit::None || spot.exit == Exit::Normal || spot.exit == exit) return;
    spot.exit = exit;
    spot.exitCell = exitCell;
    spot.exitFrom = from;
}

void connectSpots(FloorPlan& plan, const Level& level, const Terrain& terrain) {
    forEachCell(rectOf(level.cells.size()), [&](Cell cell) {
        const int here = plan.spotAt[cell];
        if (here == kNone) return;
        Spot& spot = plan.spots[here];
        if (terrain.at(cell) == Ground::Locked) spot.lock = terrain.keyIndices[level.typeAt(cell).key];
        if (spot.endsLevel) offerExit(spot, level.typeAt(cell).exit, cell, cell);
        for (const Face face : kFaces) {
            const Cell next = cell + stepOf(face);
            if (!level.cells.contains(next) || plan.spotAt[next] == here) continue;
            if (plan.spotAt[next] != kNone) {
                spot.neighbours.push_back(plan.spotAt[next]);
            } else if (isFixed(terrain.at(next)) && !spot.endsLevel) {
                offerExit(spot, level.typeAt(next).exit, next, cell);
            }
        }
    });
    for (Spot& spot : plan.spots) {
        std::ranges::sort(spot.neighbours);
        spot.neighbours.erase(std::unique(spot.neighbours.begin(), spot.neighbours.end()), spot.neighbours.end());
    }
}

bool holds(const std::vector<int>& spots, int spot) {
    return std::ranges::find(spots, spot) != spots.end();
}

/// Whether every neighbour of `rest` can still be walked to from the wall's old cell, over the wall's `own` spots and
/// the plain floor that touches them.
bool canWalkAround(const FloorPlan& plan, const Grid<std::uint8_t>& claims, const std::vector<int>& own, int rest) {
    std::vector<int> joined{own.front()};
    const auto isPassable = [&](int index) {
        const Spot& spot = plan.spots[index];
        return index != rest && spot.lock == kNone && !spot.endsLevel && (claims[spot.cell] == 0 || holds(own, index));
    };
    for (std::size_t next = 0; next < joined.size(); ++next) {
        const int from = joined[next];
        if (!isPassable(from)) continue;
        // Plain floor may have thousands of neighbours, so its links are looked up from the wall's side.
        for (const int spot : holds(own, from) ? plan.spots[from].neighbours : own) {
            const bool touches = holds(own, from) || holds(plan.spots[spot].neighbours, from);
            if (touches && !holds(joined, spot)) joined.push_back(spot);
        }
    }
    return std::ranges::all_of(plan.spots[rest].neighbours, [&](int spot) { return holds(joined, spot); });
}

/// Whether the wall is the only way to its own track, and can be pushed no other way first. What such a push buries or
/// cuts off was never within reach.
bool opensDeadEnd(const FloorPlan& plan, std::span<const Push> ofWall, const Push& push) {
    constexpr std::size_t kLargestDeadEnd = 64;
    const int home = plan.wallHomes[push.wall];
    std::vector<int> behind{push.track[0]};
    for (std::size_t next = 0; next < behind.size(); ++next) {
        if (behind[next] == plan.start || behind[next] == push.from) return false;
        for (const int spot : plan.spots[behind[next]].neighbours) {
            if (spot != home && !holds(behind, spot)) behind.push_back(spot);
            if (behind.size() > kLargestDeadEnd) return false;
        }
    }
    return std::ranges::all_of(ofWall, [&](const Push& other) { return &other == &push || holds(behind, other.from); });
}

void addPushes(FloorPlan& plan, const Level& level, const Terrain& terrain, const Grid<std::uint8_t>& claims) {
    for (const Cell cell : level.pushwalls) {
        const int wall = static_cast<int>(plan.wallHomes.size());
        plan.wallHomes.push_back(plan.spotAt[cell]);
        for (const Face toward : kFaces) {
            const std::vector<Cell> track = trackOf(level, terrain, cell, toward);
            if (track.empty()) continue;
            Push push{wall, toward, plan.spotAt[cell - stepOf(toward)]};
            std::ranges::transform(track, push.track.begin(), [&](Cell ahead) { return plan.spotAt[ahead]; });
            plan.spots[push.from].pushes.push_back(static_cast<int>(plan.pushes.size()));
            plan.pushes.push_back(push);
        }
    }
    for (auto first = plan.pushes.begin(); first != plan.pushes.end();) {
        const auto last = std::find_if(first, plan.pushes.end(), [&](Push push) { return push.wall != first->wall; });
        std::vector<int> own{plan.wallHomes[first->wall]};
        for (auto push = first; push != last; ++push) {
            std::ranges::copy_if(push->track, std::back_inserter(own), [](int spot) { return spot != kNone; });
        }
        const bool apart = std::ranges::all_of(own, [&](int spot) { return claims[plan.spots[spot].cell] == 1; });
        const std::span<const Push> ofWall(first, last);
        const bool isSecretDoor =
            claims[level.pushwalls[first->wall]] == 1 &&
            std::ranges::any_of(ofWall, [&](const Push& push) { return opensDeadEnd(plan, ofWall, push); });
        for (; first != last; ++first) {
            const int rest = first->track[first->track[1] == kNone ? 0 : 1];
            const Spot& spot = plan.spots[rest];
            const bool blocksPush =
                std::ranges::any_of(spot.pushes, [&](int push) { return plan.pushes[push].wall != first->wall; });
            first->harmless =
                isSecretDoor || (apart && !blocksPush && spot.exit == Exit::None &&
                                 terrain.worthReaching[spot.cell] == 0 && canWalkAround(plan, claims, own, rest));
        }
    }
}

}  // namespace

FloorPlan floorPlanOf(const Level& level, const Terrain& terrain) {
    FloorPlan plan{.spotAt = Grid<int>(level.cells.size(), kNone),
                   .keySources = terrain.keySources,
                   .keyCount = static_cast<int>(terrain.keys.size())};
    const Grid<std::uint8_t> claims = countClaims(level, terrain);
    makeSpots(plan, level, terrain, claims);
    plan.start = plan.spotAt[cellAt(level.start)];
    connectSpots(plan, level, terrain);
    addPushes(plan, level, terrain, claims);
    for (int source = 0; source < std::ssize(plan.keySources); ++source) {
        const int spot = plan.spotAt[plan.keySources[source].cell];
        if (spot != kNone) plan.spots[spot].sources.push_back(source);
    }
    return plan;
}

int restOf(const Push& push, const std::vector<char>& filled) {
    int rest = kNone;
    for (const int spot : push.track) {
        if (spot == kNone || filled[spot] != 0) break;
        rest = spot;
    }
    return rest;
}

}  // namespace castellan::reach
