#include "game/analysis/open_floor.hpp"

namespace castellan {

std::vector<Cell> openFloorOf(const Level& level) {
    Grid<std::uint8_t> reached(level.cells.size());
    for (const Thing& thing : level.things) {
        if (level.definitions[thing.definition].look.solid) reached[cellAt(thing.position)] = 1;
    }
    std::vector<Cell> floor{cellAt(level.start)};
    reached[floor.front()] = 1;
    for (std::size_t index = 0; index < floor.size(); ++index) {
        for (const Face face : kFaces) {
            const Cell next = floor[index] + stepOf(face);
            const Structure structure = level.structureAt(next);
            if (structure == Structure::Wall || structure == Structure::Grate || reached[next] != 0) continue;
            reached[next] = 1;
            floor.push_back(next);
        }
    }
    std::erase_if(floor, [&](Cell cell) { return level.structureAt(cell) != Structure::None; });
    return floor;
}

}  // namespace castellan
