// Follows a shut way back to its key or its signal, and that to whatever keeps the player from it.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "game/analysis/explain/study.hpp"
#include "game/analysis/wording.hpp"

namespace castellan::reach {
namespace {

/// The gold key opens the gold door.
std::string doorTitleOf(const Definition& key) {
    const std::string title = nounOf(key);
    return title.ends_with(" key") ? title.substr(0, title.size() - 3) + "door" : "locked door";
}

SignalId signalOf(const Level& level, const Source& source) {
    if (source.kind == Source::Kind::Loot) return kNoSignal;
    return source.thing == kNone ? level.typeAt(source.target).sends : level.things[source.thing].sends;
}

ConditionId conditionOf(const Level& level, const Source& source) {
    return source.thing == kNone ? level.typeAt(source.target).on : level.things[source.thing].on;
}

std::string_view nounAt(const Level& level, Cell cell) {
    const CellType& type = level.typeAt(cell);
    return type.kind.isDoor          ? "door"
           : type.destination        ? "teleporter"
           : type.movesTo            ? "floor"
           : type.exit != Exit::None ? "exit"
                                     : "pushwall";
}

}  // namespace

/// Nothing, if the obstacle has nothing to do with keys, signals or force.
std::optional<std::string> Study::whyWired(Cell obstacle, int mostLinks) {
    if (terrain[obstacle].isFixture()) return std::nullopt;
    const CellType& type = level_.typeAt(obstacle);
    const std::string where = spell(obstacle);
    const bool opensByHand = type.kind.isDoor && doorRule(type, false, false) == DoorRule::Usual;
    if (opensByHand && type.key != kNoDefinition && (type.lockedBy == kNoSignal || !canBeMet(puzzle.keys[type.key]))) {
        return fmt::format("is behind the {} at {}{}", doorTitleOf(level_.definitions[type.key]), where,
                           whyLocked(obstacle, mostLinks));
    }
    if (opensByHand && type.lockedBy != kNoSignal) {
        const std::string shut = fmt::format("is behind the door at {}, which {} shuts before the player can pass",
                                             where, spellSignal(level_, type.lockedBy));
        return type.on == kAlways ? shut : shut + "; it then " + whyUnmet(type.on, obstacle, mostLinks);
    }
    for (const Thing& thing : terrain.mayBeBlocked[obstacle] != 0 && !isReached(obstacle) ? std::span(level_.things)
                                                                                          : std::span<const Thing>()) {
        const Definition& definition = level_.definitions[thing.definition];
        if (cellAt(thing.position) != obstacle || !definition.appearance.solid) continue;
        const std::string why =
            definition.breakable ? "cannot be broken without " + whyUnharmed() : "arrives before the player can pass";
        return fmt::format("is behind {}, which {}", nameWithPlace(level_, thing), why);
    }
    const bool waits =
        type.on != kAlways && (type.kind.isDoor || type.kind.shape == Shape::Block || terrain.changes(obstacle));
    if (waits && (type.kind.isDoor || !canBeMet(puzzle.condition(type.on)))) {
        return fmt::format("is shut off: the {} at {} {}", nounAt(level_, obstacle), where,
                           whyUnmet(type.on, obstacle, mostLinks));
    }
    if (type.destination) return fmt::format("lies beyond the teleporter at {}, which cannot be crossed", where);
    if (waits && type.movesTo)
        return fmt::format("is shut off: the floor at {} leads there neither before nor after it has moved", where);
    return std::nullopt;
}

std::string Study::whyUnharmed() const {
    return canBeMet(puzzle.hasWeapon) ? "ammunition" : "a weapon that does harm";
}

const Source* Study::nearestSourceOf(const std::function<bool(const Source&)>& suits) {
    const Source* nearest = nullptr;
    for (const Source& source : puzzle.sources) {
        if (suits(source) && (nearest == nullptr || remoteness(source.cell) < remoteness(nearest->cell)))
            nearest = &source;
    }
    return nearest;
}

/// A whole clause, whose subject is the source.
std::string Study::whyFruitless(const Source& source, const std::string& subject, std::optional<Cell> waiter,
                                int mostLinks) {
    const auto clause = [&](const std::string& predicate) {
        return subject + ' ' +
               (source.thing == kNone ? predicate : agreeing(level_, level_.things[source.thing], predicate));
    };
    const bool takesForce = source.kind == Source::Kind::Loot || source.kind == Source::Kind::Destroy;
    if (takesForce && terrain[source.target].isMasonry()) return clause("is inside a wall");
    if (!isReached(source.cell) && waiter && obstacleBefore(source.cell) == waiter) {
        return clause(
            fmt::format("is {} that {}", level_.map[*waiter].isDoor ? "behind" : "beyond", nounAt(level_, *waiter)));
    }
    if (!isReached(source.cell)) return clause(whyNot(source.cell, source.target, mostLinks - 1));
    if (takesForce && !canBeMet(puzzle.isArmed)) return clause("cannot be killed without " + whyUnharmed());
    if (!canBeMet(source.needs) && conditionOf(level_, source) != kAlways)
        return clause(whyUnmet(conditionOf(level_, source), waiter, mostLinks - 1));
    if (source.kind == Source::Kind::Lever && !canBeUsed(source.target))
        return clause(whyUnusable(source.target, mostLinks - 1));
    const std::string back = waiter ? fmt::format("that {}", nounAt(level_, *waiter)) : "the rest";
    const bool onlyPushesClose = graph.drops.empty() && level_.signals.empty();
    return onlyPushesClose ? fmt::format("the pushes that lead to {} close the way to {}", subject, back)
                           : fmt::format("from {} there is no way back to {}", subject, back);
}

std::string Study::whyLocked(Cell door, int mostLinks) {
    const DefinitionId key = level_.typeAt(door).key;
    if (mostLinks == 0 || std::exchange(explained_[puzzle.keys[key]], 1) != 0) return "";
    const std::string keyNoun = nounOf(level_.definitions[key]);
    const Source* source = nearestSourceOf([&](const Source& other) {
        if (other.kind != Source::Kind::Item && other.kind != Source::Kind::Loot) return false;
        const Thing& thing = level_.things[other.thing];
        return (other.kind == Source::Kind::Loot ? thing.drops : thing.definition) == key;
    });
    if (source == nullptr) return fmt::format(", and there is no {}", keyNoun);

    const Thing& thing = level_.things[source->thing];
    const bool isLoot = source->kind == Source::Kind::Loot;
    const std::string subject = nameWithPlace(level_, thing) + (isLoot ? ", which drops the " + keyNoun : "");
    if (!isReached(source->cell) && obstacleBefore(source->cell) == door)
        return ", and so " + agreeing(level_, thing, "is " + subject);
    return ", and " + whyFruitless(*source, isLoot ? subject + ',' : subject, door, mostLinks);
}

/// A predicate, of whatever waits.
std::string Study::whyUnmet(ConditionId on, std::optional<Cell> waiter, int mostLinks) {
    const SignalId signal =
        std::ranges::min(level_.conditions[on].signals, {}, [&](SignalId id) { return canBeMet(puzzle.signals[id]); });
    return "waits for " + spellSignal(level_, signal) + whyUnsent(signal, waiter, mostLinks);
}

std::string Study::whyUnsent(SignalId signal) {
    return whyUnsent(signal, std::nullopt, kLongestChain);
}

std::string Study::whyUnsent(SignalId signal, std::optional<Cell> waiter, int mostLinks) {
    if (mostLinks <= 0 || std::exchange(explained_[puzzle.signals[signal]], 1) != 0) return "";
    const auto sendsIt = [&](const Source& source) { return signalOf(level_, source) == signal; };
    const Source* source =
        nearestSourceOf([&](const Source& other) { return sendsIt(other) && !canBeMet(other.gives); });
    if (source == nullptr) source = nearestSourceOf(sendsIt);
    if (source == nullptr) {
        const auto wall =
            std::ranges::find_if(level_.pushwalls, [&](Cell cell) { return level_.typeAt(cell).sends == signal; });
        return wall == level_.pushwalls.end()
                   ? ", which nothing can send"
                   : fmt::format(", and the pushwall at {}, which sends it, cannot be pushed in time", spell(*wall));
    }
    const std::string subject =
        source->thing != kNone ? nameWithPlace(level_, level_.things[source->thing]) + ", which sends it,"
                               : fmt::format("its {} at {}", source->kind == Source::Kind::Lever ? "lever" : "plate",
                                             spell(source->target));
    return ", and " + whyFruitless(*source, subject, waiter, mostLinks);
}

}  // namespace castellan::reach
