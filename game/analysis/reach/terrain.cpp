#include "game/analysis/reach/terrain.hpp"

namespace castellan::reach {
namespace {

Ground groundOf(const CellType& type) {
    if (type.structure == Structure::Wall) return Ground::Wall;
    if (type.structure == Structure::Pushwall) return Ground::Pushwall;
    if (type.structure == Structure::Grate) return Ground::Grate;
    if (type.structure == Structure::Door && type.key != kNoDefinition) return Ground::Locked;
    return type.exit == Exit::None ? Ground::Open : Ground::Exit;
}

}  // namespace

Terrain terrainOf(const Level& level, Difficulty difficulty) {
    Terrain terrain{.ground = Grid<Ground>(level.cells.size()),
                    .worthReaching = Grid<std::uint8_t>(level.cells.size()),
                    .keyIndices = std::vector<int>(level.definitions.all.size(), kNone)};
    forEachCell(rectOf(level.cells.size()), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        terrain.ground[cell] = groundOf(type);
        if (terrain.ground[cell] != Ground::Locked || terrain.keyIndices[type.key] != kNone) return;
        terrain.keyIndices[type.key] = static_cast<int>(terrain.keys.size());
        terrain.keys.push_back(type.key);
    });
    for (int index = 0; index < std::ssize(level.things); ++index) {
        const Thing& thing = level.things[index];
        const Definition& definition = level.definitions[thing.definition];
        const Cell cell = cellAt(thing.position);
        if (!isWalkable(terrain.at(cell))) continue;
        if (definition.category != Category::Scenery) terrain.worthReaching[cell] = 1;
        if (thing.lowestDifficulty > difficulty) continue;
        if (definition.category == Category::Scenery) {
            const bool bars = definition.look.solid && terrain.at(cell) != Ground::Pushwall;
            if (bars && cell != cellAt(level.start)) terrain.ground[cell] = Ground::Scenery;
            continue;
        }
        const bool isEnemy = definition.category == Category::Enemy;
        if (isEnemy && terrain.at(cell) == Ground::Pushwall) continue;
        const DefinitionId gain = isEnemy ? thing.drops : thing.definition;
        if (gain != kNoDefinition && terrain.keyIndices[gain] != kNone) {
            terrain.keySources.push_back({cell, index, terrain.keyIndices[gain]});
        }
    }
    return terrain;
}

}  // namespace castellan::reach
