#include "game/analysis/reach/terrain.hpp"

#include <algorithm>

#include "game/sim/geometry.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/use.hpp"
#include "game/sim/things.hpp"

namespace castellan::reach {

Terrain::Terrain(const Level& ofLevel, Difficulty onDifficulty, bool shunningHarm)
    : level(ofLevel),
      difficulty(onDifficulty),
      shunsHarm(shunningHarm),
      opening(makeWorld({std::shared_ptr<void>(), &level}, difficulty)),
      map(level.map),
      mayBeBlocked(level.cells.size()) {
    for (const Thing& thing : level.things) {
        const Definition& definition = level.definitions[thing.definition];
        const Cell cell = cellAt(thing.position);
        if (!definition.appearance.solid || !appears(thing, difficulty) || level.map[cell].blocksBodies) continue;
        if (isObstacle(definition) && thing.on == kAlways) {
            map.tiles[cell].blocksBodies = true;
        } else {
            mayBeBlocked[cell] = 1;
        }
    }
}

bool Terrain::changes(Cell cell) const {
    if (map[cell].isFixture()) return false;
    const CellType& type = level.typeAt(cell);
    return type.on != kAlways && type.kind.isClear() && (type.movesTo || type.destination || type.exit != Exit::None);
}

std::span<const Stance> Terrain::stancesOf(Cell cell, std::array<Stance, 2>& storage) const {
    storage = {Stance{cell, false}, Stance{cell, true}};
    return std::span(storage).last(changes(cell) ? 2 : 1);
}

bool Terrain::closesUp(Cell cell) const {
    return changes(cell) && level.typeAt(cell).movesTo && !stopsAt({cell, true})[0].hasHeadroom();
}

bool Terrain::canStep(Stance from, Stance to) const {
    if (from.isAwake != to.isAwake && changes(from.cell) && changes(to.cell)) {
        const bool wakeTogether = level.typeAt(from.cell).on == level.typeAt(to.cell).on;
        if (wakeTogether && (from.isAwake || !closesUp(from.cell))) return false;
    }
    return canStepAtSomeStop(stopsAt(from), stopsAt(to));
}

bool Terrain::canEverStep(Cell from, Cell to) const {
    if (!map[from].moves && !map[to].moves) return castellan::canStep(map[from].opened(), map[to].opened());
    const auto leadsOn = [&](bool isAwake) {
        return canStep({from, isAwake}, {to, false}) || canStep({from, isAwake}, {to, true});
    };
    return leadsOn(false) || leadsOn(true);
}

bool Terrain::canReach(Stance from, Cell target) const {
    return std::ranges::any_of(
        stopsAt(from), [&](const Tile& stop) { return stop.hasHeadroom() && isWithinReach(stop, map[target]); });
}

bool Terrain::canEverReach(Cell from, Cell target) const {
    return canReach({from, false}, target) || canReach({from, true}, target);
}

bool Terrain::endsLevel(Cell cell) const {
    return !map[cell].isFixture() && level.typeAt(cell).exit != Exit::None;
}

std::optional<Cell> Terrain::destinationOf(Cell cell) const {
    return map[cell].isFixture() ? std::nullopt : level.typeAt(cell).destination;
}

bool Terrain::isPlain(Cell cell) const {
    const Tile& tile = map[cell];
    if (!tile.isDoor && !tile.isClear()) return false;
    const CellType& type = level.typeAt(cell);
    if (tile.isDoor) return type.key == kNoDefinition && type.on == kAlways && type.lockedBy == kNoSignal;
    return !endsLevel(cell) && !changes(cell) && !type.destination && mayBeBlocked[cell] == 0 && !isShunned(cell);
}

std::vector<Cell> Terrain::placesToGet(const Thing& thing) const {
    const Definition& definition = level.definitions[thing.definition];
    const Cell own = cellAt(thing.position);
    const Tile& tile = map[own];
    const bool barsItsCell = definition.breakable && definition.appearance.solid;
    std::vector<Cell> places;
    if (!barsItsCell) places.push_back(own);
    if (!barsItsCell && (definition.category != Category::Item || tile.isMasonry())) return places;
    for (const Face face : kFaces) {
        const Cell beside = own + stepOf(face);
        if (map[beside].isFixture()) continue;
        const bool isNear = boxDistance(thing.position, centreOf(beside)) <= kHalf - kPlayerRadius + kPickupReach;
        const bool hasOwnWay =
            thing.sends != kNoSignal ? !tile.isFixture() : !tile.blocksBodies && isTwoWay(beside, own);
        const bool isAtHand = isNear && !hasOwnWay && !tile.moves && canEverReach(beside, own);
        if (barsItsCell ? canEverReach(beside, own) || canEverStep(beside, own) : isAtHand) places.push_back(beside);
    }
    return places;
}

}  // namespace castellan::reach
