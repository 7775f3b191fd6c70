#include "game/analysis/explain/study.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "game/analysis/wording.hpp"

namespace castellan::reach {
namespace {

/// The likelier that the author meant a way through, the cheaper.
int costOfEntering(const Terrain& terrain, Cell cell) {
    const Tile& tile = terrain[cell];
    if (terrain.isPlain(cell)) return 0;
    if (!tile.isFixture() && !terrain.endsLevel(cell)) return 1;
    return tile.shape == Shape::Open ? 4 : 16;
}

/// Whether the two cells' heights alone bar the step.
bool isTooHighOrLow(const Tile& from, const Tile& to) {
    return !canStep(from, to.holding(kFloorTile));
}

std::string whyTooHighOrLow(const Tile& from, const Tile& to, Cell cell) {
    if (const Fixed rise = to.floor - from.floor; rise > kHighestStep) {
        return fmt::format("is out of reach: the ledge at {} is {} high; a step may be {}", spell(cell), spell(rise),
                           spell(kHighestStep));
    }
    return fmt::format("is out of reach: the opening at {} is {} high; a body needs {}", spell(cell),
                       spell(std::max(Fixed(0), openingBetween(from, to))), spell(kHeadroom));
}

/// Each source that is reached gives its fact, once what it needs has been given.
Facts attainableFacts(const Graph& graph, const Survey& found) {
    Facts known = graph.opening.known;
    std::multimap<Fact, Fact> waiting;
    std::vector<Fact> due;
    const auto offer = [&](Fact needs, Fact gives) {
        if (known.hold(needs)) return due.push_back(gives);
        waiting.emplace(needs, gives);
    };
    for (const NodeSource& source : graph.sources) {
        if (found.reached[source.node] != 0) offer(source.needs, source.gives);
    }
    for (const Push& push : graph.pushes) {
        if (found.reached[push.from] != 0) offer(graph.walls[push.wall].needs, graph.walls[push.wall].gives);
    }
    for (std::size_t next = 0; next < due.size(); ++next) {
        graph.logic.grant(known, due[next], [&](Fact fact) {
            for (auto [entry, end] = waiting.equal_range(fact); entry != end; ++entry) due.push_back(entry->second);
        });
    }
    return known;
}

}  // namespace

Study::Study(const Level& level, Difficulty difficulty)
    : terrain(level, difficulty),
      puzzle(terrain),
      graph(terrain, puzzle, terrain.opening),
      found(survey(graph, SurveyUntil::Everything)),
      level_(level),
      attainable_(attainableFacts(graph, found)),
      explained_(graph.logic.facts.size()) {}

bool Study::isReached(Cell cell) const {
    for (int node = graph.nodeAt.contains(cell) ? graph.nodeAt[cell] : kNone; node != kNone;
         node = graph.nodes[node].twin) {
        if (found.reached[node] != 0) return true;
    }
    return false;
}

bool Study::canBeUsed(Cell cell) const {
    return std::ranges::any_of(kFaces, [&](Face face) {
        const Cell side = cell + stepOf(face);
        return isReached(side) && !terrain.endsLevel(side) && terrain.canEverReach(side, cell);
    });
}

void Study::findApproaches() {
    constexpr int kCostOfClimbing = 8;
    approaches_.reset(level_.map.bounds());
    obstacles_ = Grid<Cell>(level_.cells.size());
    forEachCell(level_.map.bounds(), [&](Cell cell) {
        if (!isReached(cell)) return;
        approaches_.addSource(cell, terrain.endsLevel(cell) ? costOfEntering(terrain, cell) : 0);
        obstacles_[cell] = cell;
    });
    const auto approach = [&](Cell from, Cell to, int cost) {
        if (approaches_.costTo(from) + cost >= approaches_.costTo(to)) return;
        // A floor or a teleporter that is reached is in the way if it never changes as it must, or if it does.
        const bool isToBlame = terrain.endsLevel(from) || terrain.changes(from) || terrain.destinationOf(from);
        obstacles_[to] = isReached(from) && !isToBlame ? to : obstacles_[from];
    };
    const auto step = [&](Cell from, Cell to) {
        if (terrain[to].shape == Shape::Wall || isReached(to)) return kUnreached;
        const bool climbs = (terrain[from].moves || terrain[to].moves) && !terrain[to].isFixture()
                                ? !terrain.canEverStep(from, to)
                                : isTooHighOrLow(terrain[from], terrain[to]);
        const int cost = costOfEntering(terrain, to) + (climbs ? kCostOfClimbing : 0);
        approach(from, to, cost);
        return cost;
    };
    approaches_.spread(step, kUnreached, [&](Cell from) {
        const std::optional<Cell> place = terrain.destinationOf(from);
        if (!place || isReached(*place)) return;
        approach(from, *place, 0);
        approaches_.addSource(*place);
    });
}

int Study::remoteness(Cell cell) {
    if (isReached(cell)) return -1;
    if (obstacles_.width() == 0) findApproaches();
    return approaches_.costTo(cell);
}

std::optional<Cell> Study::obstacleBefore(Cell cell) {
    if (remoteness(cell) == kUnreached) return std::nullopt;
    return isReached(cell) ? cell : obstacles_[cell];
}

Cell Study::doorstepOf(Cell target) {
    if (!level_.map[target].isMasonry()) return target;
    const auto cost = [&](Face face) {
        const Cell side = target + stepOf(face);
        return std::pair(terrain[side].shape == Shape::Wall || !terrain.canEverReach(side, target), remoteness(side));
    };
    return target + stepOf(std::ranges::min(kFaces, {}, cost));
}

std::optional<Cell> Study::pushwallEndingAt(Cell cell) const {
    for (const int distance : {2, 1}) {
        for (const Face face : kFaces) {
            const Cell wall = cell + stepOf(face) * distance;
            if (terrain[wall].shape == Shape::Block && isReached(wall + stepOf(face))) return wall;
        }
    }
    return std::nullopt;
}

std::string Study::whyNot(Cell cell) {
    return whyNot(cell, cell, kLongestChain);
}

std::string Study::whyNot(const Thing& thing) {
    if (const Fact key = puzzle.keys[thing.definition]; key != kNone) explained_[key] = 1;
    return nameWithPlace(level_, thing) + ' ' + agreeing(level_, thing, whyNot(cellAt(thing.position)));
}

std::string Study::whyUnusable(Cell target) {
    return whyUnusable(target, kLongestChain);
}

std::string Study::whyUnusable(Cell target, int mostLinks) {
    const Cell doorstep = doorstepOf(target);
    if (!isReached(doorstep)) return whyNot(doorstep, target, mostLinks);
    const ConditionId on = level_.typeAt(target).on;
    if (on != kAlways && (doorstep == target || terrain.canEverReach(doorstep, target)))
        return whyUnmet(on, target, mostLinks);
    if (terrain.endsLevel(doorstep)) return "lies beyond the exit at " + spell(doorstep);
    if (const std::optional<std::string> why = whyWired(doorstep, mostLinks)) return *why;
    const Fixed rise = terrain[target].floor - terrain[doorstep].floor;
    return fmt::format(R"(is {} {} the floor at {}; give it a "floor-height" of {})", spell(abs(rise)),
                       rise > 0 ? "above" : "below", spell(doorstep), spell(terrain[doorstep].floor));
}

/// `subject` is the cell that the sentence is about: `cell` itself, or a wall that is used from there.
std::string Study::whyNot(Cell cell, Cell subject, int mostLinks) {
    if (cell == subject && terrain[cell].shape == Shape::Wall) return "is inside a wall";
    if (!obstacleBefore(cell)) return "is walled off from the start";
    const Cell obstacle = *obstacleBefore(cell);
    const Tile& tile = terrain[obstacle];
    const std::string where = spell(obstacle);
    const Cell before = approaches_.cameFrom(obstacle);
    if (!isReached(obstacle) && !terrain.canEverStep(before, obstacle) && isTooHighOrLow(terrain[before], tile)) {
        return whyTooHighOrLow(terrain[before], tile, obstacle);
    }
    if (const std::optional<std::string> why = whyWired(obstacle, mostLinks)) return *why;
    if (tile.isFixture() && tile.shape == Shape::Open) {
        const auto thing = std::ranges::find_if(level_.things, [&](const Thing& candidate) {
            return cellAt(candidate.position) == obstacle && level_.definitions[candidate.definition].appearance.solid;
        });
        return fmt::format("{} {}, which is solid", obstacle == subject ? "shares a cell with" : "is behind",
                           nameWithPlace(level_, *thing));
    }
    if (tile.isFixture()) return obstacle == subject ? "is inside a grate" : "is behind the grate at " + where;
    if (tile.shape == Shape::Block) {
        return fmt::format("is {} the pushwall at {}, which has no room to slide",
                           obstacle == subject ? "under" : "behind", where);
    }
    const std::optional<Cell> wall = pushwallEndingAt(obstacle);
    if (terrain.endsLevel(obstacle) && (isReached(obstacle) || !wall)) return "lies beyond the exit at " + where;
    if (!wall) return "is cut off by a pushwall that comes to rest at " + where;
    if (obstacle == subject) return "is buried by the pushwall at " + spell(*wall);
    return fmt::format("is cut off by the pushwall at {}, which comes to rest at {}", spell(*wall), where);
}

}  // namespace castellan::reach
