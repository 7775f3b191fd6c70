#include "game/analysis/explain/study.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "game/analysis/wording.hpp"
#include "game/sim/player/use.hpp"

namespace castellan::reach {
namespace {

constexpr int kLongestChainOfKeys = 4;

/// The gold key opens the gold door.
std::string doorTitleOf(const Definition& key) {
    const std::string title = nounOf(key);
    return title.ends_with(" key") ? title.substr(0, title.size() - 3) + "door" : "locked door";
}

/// The likelier that the author meant a way through, the cheaper.
int costOfEntering(const Terrain& terrain, Cell cell) {
    const Tile& tile = terrain[cell];
    if (terrain.isPlain(cell)) return 0;
    if (tile.isDoor || tile.shape == Shape::Block) return 1;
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

std::string nameWithPlace(const Level& level, const Thing& thing) {
    return fmt::format("the {} at {}", nounOf(level.definitions[thing.definition]), spell(cellAt(thing.position)));
}

/// The predicate is given in the singular.
std::string agreeing(const Level& level, const Thing& thing, const std::string& predicate) {
    if (!isPlural(level.definitions[thing.definition])) return predicate;
    const std::size_t verbEnd = predicate.find(' ');
    return (predicate.starts_with("is ") ? "are" : predicate.substr(0, verbEnd - 1)) + predicate.substr(verbEnd);
}

}  // namespace

Study::Study(const Level& level, Difficulty difficulty)
    : terrain(level, difficulty),
      graph(terrain),
      found(survey(graph, SurveyUntil::Everything)),
      level_(level),
      keysExplained_(terrain.keysAtStart.size()) {}

bool Study::isReached(Cell cell) const {
    return graph.nodeAt.contains(cell) && graph.nodeAt[cell] != kNone && found.reached[graph.nodeAt[cell]] != 0;
}

bool Study::canBeUsed(Cell cell) const {
    return std::ranges::any_of(kFaces, [&](Face face) {
        const Cell side = cell + stepOf(face);
        return isReached(side) && !terrain.endsLevel(side) && isWithinReach(terrain[side], terrain[cell]);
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
    approaches_.spread([&](Cell from, Cell to) {
        if (terrain[to].shape == Shape::Wall || isReached(to)) return kUnreached;
        const int cost =
            costOfEntering(terrain, to) + (isTooHighOrLow(terrain[from], terrain[to]) ? kCostOfClimbing : 0);
        if (approaches_.costTo(from) + cost < approaches_.costTo(to)) {
            obstacles_[to] = isReached(from) && !terrain.endsLevel(from) ? to : obstacles_[from];
        }
        return cost;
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
        return std::pair(terrain[side].shape == Shape::Wall || !isWithinReach(terrain[side], terrain[target]),
                         remoteness(side));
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
    return whyNot(cell, cell, kLongestChainOfKeys);
}

std::string Study::whyNot(const Thing& thing) {
    if (const int key = terrain.keyIndices[thing.definition]; key != kNone) keysExplained_[key] = 1;
    return nameWithPlace(level_, thing) + ' ' + agreeing(level_, thing, whyNot(cellAt(thing.position)));
}

std::string Study::whyUnusable(Cell target) {
    const Cell doorstep = doorstepOf(target);
    if (!isReached(doorstep)) return whyNot(doorstep, target, kLongestChainOfKeys);
    if (terrain.endsLevel(doorstep)) return "lies beyond the exit at " + spell(doorstep);
    const Fixed rise = terrain[target].floor - terrain[doorstep].floor;
    return fmt::format(R"(is {} {} the floor at {}; give it a "floor-height" of {})", spell(abs(rise)),
                       rise > 0 ? "above" : "below", spell(doorstep), spell(terrain[doorstep].floor));
}

/// `subject` is the cell that the sentence is about: `cell` itself, or a wall that is used from there.
std::string Study::whyNot(Cell cell, Cell subject, int mostKeys) {
    if (cell == subject && terrain[cell].shape == Shape::Wall) return "is inside a wall";
    if (!obstacleBefore(cell)) return "is walled off from the start";
    const Cell obstacle = *obstacleBefore(cell);
    const Tile& tile = terrain[obstacle];
    const std::string where = spell(obstacle);
    if (!isReached(obstacle) && isTooHighOrLow(terrain[approaches_.cameFrom(obstacle)], tile)) {
        return whyTooHighOrLow(terrain[approaches_.cameFrom(obstacle)], tile, obstacle);
    }
    if (terrain.lockAt(obstacle) != kNone) {
        const std::string door = doorTitleOf(level_.definitions[level_.typeAt(obstacle).key]);
        return fmt::format("is behind the {} at {}{}", door, where, whyLocked(obstacle, mostKeys));
    }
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

/// Empty if the player can get the means.
std::string Study::whyUnharmed() const {
    const auto canGet = [&](int key) {
        return terrain.keysAtStart[key] != 0 || std::ranges::any_of(terrain.keySources, [&](const KeySource& source) {
                   return source.key == key && isReached(source.cell);
               });
    };
    return !canGet(kWeaponKey) ? "a weapon that does harm" : !canGet(kAmmoKey) ? "ammunition" : "";
}

std::string Study::whyLocked(Cell door, int mostKeys) {
    const int key = terrain.lockAt(door);
    if (mostKeys == 0 || std::exchange(keysExplained_[key], 1) != 0) return "";
    const std::string keyNoun = nounOf(level_.definitions[level_.typeAt(door).key]);
    const KeySource* source = nullptr;
    for (const KeySource& other : terrain.keySources) {
        if (other.key == key && (source == nullptr || remoteness(other.cell) < remoteness(source->cell)))
            source = &other;
    }
    if (source == nullptr) return fmt::format(", and there is no {}", keyNoun);

    const Thing& thing = level_.things[source->thing];
    std::string subject = nameWithPlace(level_, thing);
    if (source->isEnemy) subject += ", which drops the " + keyNoun;
    if (!isReached(source->cell) && obstacleBefore(source->cell) == door) {
        return ", and so " + agreeing(level_, thing, "is " + subject);
    }
    if (source->isEnemy) subject += ',';
    if (source->isEnemy && terrain[source->cell].isMasonry()) return fmt::format(", and {} is inside a wall", subject);
    if (!isReached(source->cell)) {
        return fmt::format(", and {} {}", subject,
                           agreeing(level_, thing, whyNot(source->cell, source->cell, mostKeys - 1)));
    }
    if (const std::string lack = source->isEnemy ? whyUnharmed() : ""; !lack.empty()) {
        return fmt::format(", and {} cannot be killed without {}", subject, lack);
    }
    return graph.drops.empty() ? fmt::format(", and the pushes that lead to {} close the way to that door", subject)
                               : fmt::format(", and from {} there is no way back to that door", subject);
}

}  // namespace castellan::reach
