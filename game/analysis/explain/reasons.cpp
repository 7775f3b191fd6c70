#include "game/analysis/explain/reasons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <map>
#include <utility>

#include "game/analysis/wording.hpp"

namespace castellan::reach {
namespace {

constexpr int kLongestChainOfKeys = 4;

/// The gold key opens the gold door.
std::string doorTitleOf(const Definition& key) {
    const std::string title = nounOf(key);
    return title.ends_with(" key") ? title.substr(0, title.size() - 3) + "door" : "locked door";
}

/// The likelier that the author meant a way through, the cheaper.
int costOf(Ground ground) {
    switch (ground) {
        case Ground::Locked:
        case Ground::Pushwall: return 1;
        case Ground::Scenery:
        case Ground::Exit: return 4;
        case Ground::Grate: return 16;
        default: return 0;
    }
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

Reasons::Reasons(const Level& level, const Terrain& terrain, const FloorPlan& plan, const Survey& survey)
    : level_(level), terrain_(terrain), plan_(plan), survey_(survey), keysExplained_(terrain.keys.size()) {}

bool Reasons::isReached(Cell cell) const {
    return plan_.spotAt.contains(cell) && plan_.spotAt[cell] != kNone && survey_.reached[plan_.spotAt[cell]] != 0;
}

void Reasons::findApproaches() {
    approaches_ = Grid<Approach>(level_.cells.size());
    std::map<int, std::vector<Cell>> byCost;
    forEachCell(rectOf(level_.cells.size()), [&](Cell cell) {
        if (!isReached(cell)) return;
        approaches_[cell] = {0, cell};
        byCost[terrain_.at(cell) == Ground::Exit ? costOf(Ground::Exit) : 0].push_back(cell);
    });
    for (auto& [cost, cells] : byCost) {
        while (!cells.empty()) {
            const Cell cell = cells.back();
            cells.pop_back();
            for (const Face face : kFaces) {
                const Cell next = cell + stepOf(face);
                const Ground ground = terrain_.at(next);
                if (ground == Ground::Wall || approaches_[next].cost != kNone) continue;
                const bool isFirst = isReached(cell) && terrain_.at(cell) != Ground::Exit;
                const int total = cost + costOf(ground);
                approaches_[next] = {total, isFirst ? next : approaches_[cell].obstacle};
                byCost[total].push_back(next);
            }
        }
    }
    nearestSources_.assign(terrain_.keys.size(), kNone);
    const auto distance = [&](int source) {
        const Cell cell = terrain_.keySources[source].cell;
        return isReached(cell) ? -1 : remoteness(cell).value_or(INT_MAX);
    };
    for (int source = 0; source < std::ssize(terrain_.keySources); ++source) {
        int& nearest = nearestSources_[terrain_.keySources[source].key];
        if (nearest == kNone || distance(source) < distance(nearest)) nearest = source;
    }
}

const Reasons::Approach& Reasons::approachTo(Cell cell) {
    if (approaches_.width() == 0) findApproaches();
    return approaches_[cell];
}

std::optional<int> Reasons::remoteness(Cell cell) {
    if (!level_.cells.contains(cell) || approachTo(cell).cost == kNone) return std::nullopt;
    return approachTo(cell).cost;
}

std::optional<Cell> Reasons::pushwallEndingAt(Cell cell) const {
    for (const int distance : {2, 1}) {
        for (const Face face : kFaces) {
            const Cell wall = cell + stepOf(face) * distance;
            if (terrain_.at(wall) == Ground::Pushwall && isReached(wall + stepOf(face))) return wall;
        }
    }
    return std::nullopt;
}

std::string Reasons::whyNot(Cell cell) {
    return whyNot(cell, kLongestChainOfKeys);
}

std::string Reasons::whyNot(const Thing& thing) {
    if (const int key = terrain_.keyIndices[thing.definition]; key != kNone) keysExplained_[key] = 1;
    const std::string predicate = whyNot(cellAt(thing.position));
    return nameWithPlace(level_, thing) + ' ' + agreeing(level_, thing, predicate);
}

std::optional<Cell> Reasons::obstacleBefore(Cell cell) {
    return remoteness(cell) ? std::optional(approachTo(cell).obstacle) : std::nullopt;
}

std::string Reasons::whyNot(Cell cell, int mostKeys) {
    if (!remoteness(cell)) return "is walled off from the start";
    const Cell obstacle = approachTo(cell).obstacle;
    const std::string where = spell(obstacle);
    switch (terrain_.at(obstacle)) {
        case Ground::Locked: {
            const std::string door = doorTitleOf(level_.definitions[level_.typeAt(obstacle).key]);
            return fmt::format("is behind the {} at {}{}", door, where, whyLocked(obstacle, mostKeys));
        }
        case Ground::Scenery: {
            const auto thing = std::ranges::find_if(level_.things, [&](const Thing& candidate) {
                return cellAt(candidate.position) == obstacle && level_.definitions[candidate.definition].look.solid;
            });
            return fmt::format("{} {}, which is solid", obstacle == cell ? "shares a cell with" : "is behind",
                               nameWithPlace(level_, *thing));
        }
        case Ground::Grate: return "is behind the grate at " + where;
        case Ground::Pushwall: return fmt::format("is behind the pushwall at {}, which has no room to slide", where);
        default: break;
    }
    const std::optional<Cell> wall = pushwallEndingAt(obstacle);
    if (terrain_.at(obstacle) == Ground::Exit && (isReached(obstacle) || !wall))
        return "lies beyond the exit at " + where;
    if (!wall) return "is cut off by a pushwall that comes to rest at " + where;
    if (obstacle == cell) return "is buried by the pushwall at " + spell(*wall);
    return fmt::format("is cut off by the pushwall at {}, which comes to rest at {}", spell(*wall), where);
}

std::string Reasons::whyLocked(Cell door, int mostKeys) {
    const int key = terrain_.keyIndices[level_.typeAt(door).key];
    if (mostKeys == 0 || std::exchange(keysExplained_[key], 1) != 0) return "";
    const std::string keyNoun = nounOf(level_.definitions[terrain_.keys[key]]);
    if (nearestSources_[key] == kNone) return fmt::format(", and there is no {}", keyNoun);

    const KeySource& source = terrain_.keySources[nearestSources_[key]];
    const Thing& thing = level_.things[source.thing];
    const bool isDropped = thing.definition != terrain_.keys[key];
    std::string subject = nameWithPlace(level_, thing);
    if (isDropped) subject += ", which drops the " + keyNoun;
    if (!isReached(source.cell) && obstacleBefore(source.cell) == door) {
        return ", and so " + agreeing(level_, thing, "is " + subject);
    }
    if (isDropped) subject += ',';
    if (isReached(source.cell)) {
        return fmt::format(", and the pushes that lead to {} close the way to that door", subject);
    }
    return fmt::format(", and {} {}", subject, agreeing(level_, thing, whyNot(source.cell, mostKeys - 1)));
}

}  // namespace castellan::reach
