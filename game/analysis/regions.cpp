#include "game/analysis/route.hpp"

#include "game/analysis/reach/terrain.hpp"

namespace castellan {

Grid<DefinitionId> keyZones(const Level& level, Difficulty difficulty) {
    const reach::Terrain terrain(level, difficulty);
    DistanceField field;
    field.flood(level.map.bounds(), terrain.start(), [&](Cell from, Cell to) {
        return !terrain.canEverStep(from, to) ? kUnreached : terrain.lockAt(to) == kNone ? 0 : 1;
    });
    Grid<DefinitionId> zones(level.cells.size(), kNoDefinition);
    for (int index = 0; index < field.reachedCount(); ++index) {
        const Cell cell = field.reached(index);
        zones[cell] = terrain.lockAt(cell) == kNone ? zones[field.cameFrom(cell)] : level.typeAt(cell).key;
    }
    return zones;
}

std::vector<Cell> openFloorOf(const Level& level) {
    const reach::Terrain terrain(level, Difficulty::Hard);
    DistanceField field;
    field.flood(level.map.bounds(), terrain.start(), [&](Cell from, Cell to) { return terrain.canEverStep(from, to); });
    std::vector<Cell> floor;
    for (int index = 0; index < field.reachedCount(); ++index) {
        if (level.map[field.reached(index)].isClear()) floor.push_back(field.reached(index));
    }
    return floor;
}

}  // namespace castellan
