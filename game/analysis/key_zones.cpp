#include "game/analysis/key_zones.hpp"

#include "game/analysis/reach/terrain.hpp"

namespace castellan {

Grid<DefinitionId> keyZones(const Level& level, Difficulty difficulty) {
    reach::Terrain terrain = reach::terrainOf(level, difficulty);
    Grid<DefinitionId> zones(level.cells.size(), kNoDefinition);
    std::vector<Cell> entrances{cellAt(level.start)};
    for (std::size_t next = 0; next < entrances.size(); ++next) {
        const DefinitionId key = next == 0 ? kNoDefinition : level.typeAt(entrances[next]).key;
        std::vector<Cell> pending{entrances[next]};
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            zones[cell] = key;
            for (const Face face : kFaces) {
                const Cell neighbour = cell + stepOf(face);
                const reach::Ground ground = terrain.at(neighbour);
                if (!isWalkable(ground)) continue;
                (ground == reach::Ground::Locked ? entrances : pending).push_back(neighbour);
                terrain.ground[neighbour] = reach::Ground::Wall;
            }
        }
    }
    return zones;
}

}  // namespace castellan
