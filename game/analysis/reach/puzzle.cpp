#include "game/analysis/reach/puzzle.hpp"

#include <algorithm>

#include <utility>

#include "game/sim/animation.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/things.hpp"

namespace castellan::reach {
namespace {

bool canHarm(const Definitions& definitions, DefinitionId id) {
    if (id == kNoDefinition) return false;
    return std::ranges::any_of(definitions[id].states, [&](const State& state) {
        if (state.action != Action::Launch) return isAttack(state.action) && definitions[id].weapon.damage.most > 0;
        return definitions[state.projectile].projectile.damage.most > 0 ||
               definitions[state.projectile].blast.damage > 0;
    });
}

/// Whether a floor that moves once takes away a step to or from this cell, or something within reach of it.
bool losesAWay(const Terrain& terrain, Cell cell) {
    const Stance before{cell, false};
    const Stance after{cell, true};
    return terrain.closesUp(cell) || std::ranges::any_of(kFaces, [&](Face face) {
               const Cell next = cell + stepOf(face);
               if (!terrain.level.cells.contains(next)) return false;
               const CellType& type = terrain.level.typeAt(next);
               const bool isUsed = type.isLever() || type.exit != Exit::None || type.kind.shape == Shape::Block;
               if (isUsed && terrain.canReach(before, next) && !terrain.canReach(after, next)) return true;
               const bool wakeTogether = terrain.changes(next) && type.on == terrain.level.typeAt(cell).on;
               std::array<Stance, 2> storage;
               return std::ranges::any_of(terrain.stancesOf(next, storage), [&](Stance other) {
                   if (terrain[next].isFixture() || (wakeTogether && other.isAwake)) return false;
                   const Stance later{next, other.isAwake || wakeTogether};
                   return (terrain.canStep(before, other) && !terrain.canStep(after, later)) ||
                          (terrain.canStep(other, before) && !terrain.canStep(later, after));
               });
           });
}

}  // namespace

Puzzle::Puzzle(const Terrain& terrain)
    : keys(terrain.level.definitions.all.size(), kNone),
      destroyed(terrain.level.things.size(), kNone),
      hasWeapon(logic.add()),
      isArmed(logic.add()) {
    const Level& level = terrain.level;
    for (std::size_t signal = 0; signal < level.signals.size(); ++signal) signals.push_back(logic.add());
    for (const Condition& on : level.conditions) {
        std::vector<Fact> causes;
        for (const SignalId signal : on.signals) causes.push_back(signals[signal]);
        conditions.push_back(logic.addAllOf(causes));
    }
    for (const Definition& definition : level.definitions.all) {
        if (definition.category == Category::Weapon) armsOf(definition.weapon.ammoKind);
    }
    addDoors(terrain);
    addSwitches(terrain);
    const Fact never = logic.add();
    forEachCell(terrain.shunsHarm ? level.map.bounds() : Rect(), [&](Cell cell) {
        if (terrain.isShunned(cell) && terrain[cell].isClear())
            barriers.emplace(level.cells.indexOf(cell), Barrier{.needs = never});
    });
    for (int index = 0; index < std::ssize(level.things); ++index) {
        const Thing& thing = level.things[index];
        const Definition& definition = level.definitions[thing.definition];
        if (!appears(thing, terrain.difficulty)) continue;
        if (definition.category == Category::Item) addItem(terrain, index);
        if (definition.isActor()) addActor(terrain, index);
        const Cell cell = cellAt(thing.position);
        if (isObstacle(definition) && thing.on != kAlways && !level.map[cell].blocksBodies) {
            barriers.emplace(level.cells.indexOf(cell), Barrier{.closedBy = condition(thing.on)});
        }
    }
    addGroups(level);
    logic.atStart = factsOf(terrain.opening);

    // Arms matter only where something must be won by force.
    const bool needsForce =
        logic.facts[isArmed].effects.size() + std::ranges::count(sources, isArmed, &Source::needs) > 0 ||
        std::ranges::any_of(barriers, [&](const auto& entry) { return entry.second.openedBy == isArmed; });
    const auto isArms = [&](Fact fact) {
        return fact == isArmed || fact == hasWeapon || std::ranges::any_of(arms_, [&](const auto& kind) {
                   return fact == kind.second.weapon || fact == kind.second.ammunition;
               });
    };
    std::erase_if(sources, [&](const Source& source) {
        return (!needsForce || logic.atStart.hold(isArmed)) && isArms(source.gives);
    });
    markRisks(terrain);
}

Facts Puzzle::factsOf(const World& world) const {
    Facts known = logic.atStart;
    const Player& player = world.player;
    for (const DefinitionId id : player.weapons) {
        if (!canHarm(world.level->definitions, id)) continue;
        logic.grant(known, arms_.at(world.definition(id).weapon.ammoKind).weapon);
        if (canFire(world, id)) logic.grant(known, isArmed);
    }
    for (const auto& [kind, arms] : arms_) {
        if (player.ammoOf(kind) > 0 && !known.hold(arms.weapon)) logic.grant(known, arms.ammunition);
    }
    for (const DefinitionId key : player.keys) logic.grant(known, keys[key]);
    for (const Actor& actor : world.actors) {
        if (!actor.canBeHurt() && !actor.summoned()) logic.grant(known, destroyed[actor.thing]);
    }
    for (const SignalId sent : world.signals.sent) logic.grant(known, signals[sent]);
    return known;
}

Fact Puzzle::both(Fact a, Fact b) {
    if (a == kNone || b == kNone) return std::max(a, b);
    const auto [entry, isNew] = pairs_.try_emplace({a, b});
    if (isNew) entry->second = logic.addAllOf(std::array{a, b});
    return entry->second;
}

Puzzle::Arms Puzzle::armsOf(DefinitionId ammunitionKind) {
    const auto [entry, isNew] = arms_.try_emplace(ammunitionKind);
    Arms& arms = entry->second;
    if (!isNew) return arms;
    arms = {logic.add(), logic.add()};
    logic.addCause(hasWeapon, arms.weapon);
    logic.addCause(isArmed, both(arms.weapon, arms.ammunition));
    return arms;
}

void Puzzle::addDoors(const Terrain& terrain) {
    for (const Cell door : terrain.level.doors) {
        const CellType& type = terrain.level.typeAt(door);
        if (terrain.isPlain(door)) continue;
        if (type.key != kNoDefinition && keys[type.key] == kNone) keys[type.key] = logic.add();
        const Barrier byHand{type.key == kNoDefinition ? kNone : keys[type.key], signal(type.lockedBy),
                             condition(type.on)};
        const bool opensByHand = doorRule(type, false, false) == DoorRule::Usual;
        barriers.emplace(terrain.level.cells.indexOf(door),
                         opensByHand ? byHand : Barrier{.needs = condition(type.on)});
    }
}

/// A pushwall sends by being pushed, so it is not among these.
void Puzzle::addSwitches(const Terrain& terrain) {
    if (signals.empty()) return;
    forEachCell(terrain.map.bounds(), [&](Cell cell) {
        const CellType& type = terrain.level.typeAt(cell);
        if (type.sends == kNoSignal || type.kind.shape == Shape::Block) return;
        const Fact awake = type.kind.isDoor ? kNone : condition(type.on);
        if (type.isPlate())
            return sources.push_back({Source::Kind::Plate, cell, cell, kNone, signal(type.sends), awake, true});
        for (const Face face : kFaces) {
            const Cell beside = cell + stepOf(face);
            if (terrain[beside].isFixture() || type.exit != Exit::None) continue;
            sources.push_back({Source::Kind::Lever, beside, cell, kNone, signal(type.sends), awake});
        }
    });
}

void Puzzle::addItem(const Terrain& terrain, int index) {
    const Definitions& definitions = terrain.level.definitions;
    const Thing& thing = terrain.level.things[index];
    const ItemRules& item = definitions[thing.definition].item;
    std::vector<Fact> gains{keys[thing.definition], signal(thing.sends)};
    if (canHarm(definitions, item.weapon)) {
        const WeaponRules& weapon = definitions[item.weapon].weapon;
        gains.push_back(armsOf(weapon.ammoKind).weapon);
        if (weapon.ammoPerShot == 0) gains.push_back(isArmed);
    }
    if (item.ammo > 0) gains.push_back(armsOf(item.ammoKind).ammunition);
    std::erase(gains, kNone);
    if (gains.empty()) return;
    // One fact stands for the item, since it is taken whole.
    const Fact taken = gains.size() == 1 || thing.sends == kNoSignal ? kNone : logic.add();
    for (const Fact gain : taken == kNone ? std::vector<Fact>() : std::exchange(gains, {taken}))
        logic.addCause(gain, taken);
    const Cell own = cellAt(thing.position);
    for (const Cell cell : terrain.placesToGet(thing)) {
        const bool fillsCell = thing.sends != kNoSignal
                                   ? cell == own
                                   : boxDistance(thing.position, centreOf(cell)) <= kPickupReach - kHalf;
        for (const Fact gain : gains)
            sources.push_back({Source::Kind::Item, cell, own, index, gain, condition(thing.on), fillsCell});
    }
}

void Puzzle::addActor(const Terrain& terrain, int index) {
    const Level& level = terrain.level;
    const Thing& thing = level.things[index];
    const Cell own = cellAt(thing.position);
    const bool isSolid = level.definitions[thing.definition].appearance.solid;
    const Fact loot = thing.drops == kNoDefinition ? kNone : keys[thing.drops];
    if (thing.sends == kNoSignal && loot == kNone && !isSolid) return;

    const Fact canBeDestroyed = both(isArmed, condition(thing.on));
    if (thing.sends != kNoSignal && takesPart(level, thing, terrain.difficulty)) {
        destroyed[index] = logic.add();
        for (const Cell cell : terrain.placesToGet(thing))
            sources.push_back({Source::Kind::Destroy, cell, own, index, destroyed[index], canBeDestroyed});
    }
    const Fact isGone = destroyed[index] != kNone ? destroyed[index] : canBeDestroyed;
    if (loot != kNone) sources.push_back({Source::Kind::Loot, own, own, index, loot, isGone});
    if (!isSolid || level.map[own].blocksBodies) return;
    const Barrier awaited{.closedBy = condition(thing.on), .openedBy = isGone};
    barriers.emplace(level.cells.indexOf(own),
                     thing.on == kAlways ? Barrier{.needs = isGone, .openedBy = isGone} : awaited);
}

void Puzzle::addGroups(const Level& level) {
    std::map<SignalId, std::vector<Fact>> groups;
    for (std::size_t index = 0; index < destroyed.size(); ++index) {
        if (destroyed[index] != kNone) groups[level.things[index].sends].push_back(destroyed[index]);
    }
    for (const auto& [sent, members] : groups) logic.addCause(signals[sent], logic.addAllOf(members));
}

void Puzzle::markRisks(const Terrain& terrain) {
    const Level& level = terrain.level;
    for (const auto& entry : barriers) logic.markRisky(entry.second.closedBy);
    for (std::size_t on = 0; on < conditions.size(); ++on) {
        const auto takesAway = [&](Cell cell) {
            return terrain.changes(cell) &&
                   (terrain.destinationOf(cell) || terrain.endsLevel(cell) || losesAWay(terrain, cell));
        };
        if (std::ranges::any_of(level.conditions[on].cells, takesAway)) logic.markRisky(conditions[on]);
    }
    // What is within reach of a floor may not be so once it has moved.
    for (const Source& source : sources) {
        const bool isBeside = source.kind != Source::Kind::Lever && source.cell != source.target;
        for (const Cell cell : {source.cell, source.target}) {
            if (isBeside && terrain.changes(cell)) logic.markRisky(condition(level.typeAt(cell).on));
        }
    }
    // To arm a trap is as risky as to spring it.
    std::multimap<Fact, Fact> armedBy;
    for (const Source& source : sources) {
        if (source.isUnavoidable && source.needs != kNone) armedBy.emplace(source.gives, source.needs);
    }
    for (bool spreads = true; std::exchange(spreads, false);) {
        std::erase_if(armedBy, [&](const auto& entry) {
            if (!logic.isRisky(entry.first)) return false;
            logic.markRisky(entry.second);
            return spreads = true;
        });
    }
}

}  // namespace castellan::reach
