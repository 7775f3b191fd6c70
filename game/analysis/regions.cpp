#include "game/analysis/route.hpp"

#include "game/analysis/reach/terrain.hpp"

namespace castellan {
namespace {

DefinitionId lockAt(const Level& level, Cell cell) {
    return level.map[cell].isDoor ? level.typeAt(cell).key : kNoDefinition;
}

/// A teleporter is one step from its place.
template <class Step>
DistanceField floodFromStart(const reach::Terrain& terrain, Step step) {
    DistanceField field(terrain.map.bounds());
    field.addSource(terrain.start());
    field.spread([&](Cell from, Cell to) { return terrain.canEverStep(from, to) ? step(to) : kUnreached; }, kUnreached,
                 [&](Cell cell) {
                     if (const std::optional<Cell> place = terrain.destinationOf(cell))
                         field.addSource(*place, step(*place));
                 });
    return field;
}

}  // namespace

Grid<DefinitionId> keyZones(const Level& level, Difficulty difficulty) {
    const DistanceField field = floodFromStart(reach::Terrain(level, difficulty),
                                               [&](Cell to) { return lockAt(level, to) == kNoDefinition ? 0 : 1; });
    Grid<DefinitionId> zones(level.cells.size(), kNoDefinition);
    for (int index = 0; index < field.reachedCount(); ++index) {
        const Cell cell = field.reached(index);
        zones[cell] = lockAt(level, cell) == kNoDefinition ? zones[field.cameFrom(cell)] : lockAt(level, cell);
    }
    return zones;
}

std::vector<Cell> openFloorOf(const Level& level) {
    const reach::Terrain terrain(level, Difficulty::Hard);
    const DistanceField field = floodFromStart(terrain, [](Cell /*to*/) { return 1; });
    std::vector<Cell> floor;
    for (int index = 0; index < field.reachedCount(); ++index) {
        const Cell cell = field.reached(index);
        if (level.map[cell].isClear() && terrain.mayBeBlocked[cell] == 0) floor.push_back(cell);
    }
    return floor;
}

}  // namespace castellan
