// Gathers the cells of the tile map into moving floors and hazards.
#include <fmt/core.h>

#include "game/content/areas.hpp"
#include "game/content/map/grid_reader.hpp"

namespace castellan {
namespace {

void addMovingFloor(Level& level, Cell first) {
    const CellType& type = level.typeAt(first);
    const int index = static_cast<int>(level.movingFloors.size());
    MovingFloor floor{{}, level.map[first].floor, *type.movesTo, type.on};
    const auto join = [&](Cell cell) {
        if (!level.cells.contains(cell) || level.cells[cell] != level.cells[first]) return;
        Tile& tile = level.map.tiles[cell];
        if (tile.moves || tile.floor != floor.from) return;
        tile.moves = true;
        tile.mover = index;
        floor.cells.push_back(cell);
    };
    join(first);
    for (std::size_t next = 0; next < floor.cells.size(); ++next) {
        for (const Face face : kFaces) join(floor.cells[next] + stepOf(face));
    }
    level.movingFloors.push_back(std::move(floor));
}

void reportLackOfRoom(Reader& reader, const Level& level, const MapSource& source, const MovingFloor& floor) {
    const Fixed highest = std::max(floor.from, floor.to);
    const Fixed needed = floor.isLift() ? highest + kHeadroom : highest;
    const auto low = std::ranges::find_if(floor.cells, [&](Cell cell) {
        return (floor.isLift() ? level.map[cell].ceilingOrSky() : level.map[cell].ceiling) < needed;
    });
    if (low == floor.cells.end() || !reader.wants(Code::BadValue)) return;
    reader.report({Code::BadValue, source.placeOf(*low),
                   fmt::format(R"(the {} at ({}, {}) goes up to {:.4g} under a ceiling at {:.4g}; )"
                               R"(give its entry a "ceiling-height" of at least {:.4g})",
                               floor.isLift() ? "lift" : "floor", low->x, low->y, static_cast<double>(highest),
                               static_cast<double>(level.map[*low].ceiling), static_cast<double>(needed)),
                   *low});
}

void gatherHazards(Reader& reader, Level& level, const MapSource& source) {
    std::map<std::uint32_t, std::size_t> groupOfType;
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        if (!type.hazard) return;
        const auto [group, isNew] = groupOfType.try_emplace(level.cells[cell], level.hazards.size());
        if (isNew) level.hazards.push_back({*type.hazard, type.on, {}});
        level.hazards[group->second].cells.push_back(cell);
        if (!type.hasCrusher() || type.movesTo) return;
        level.map.tiles[cell].moves = true;
        if (!level.map[cell].openToSky || !reader.wants(Code::BadValue)) return;
        reader.report({Code::BadValue, source.placeOf(cell),
                       fmt::format(R"(the crusher at ({}, {}) is under the sky; give its entry a "ceiling" texture)",
                                   cell.x, cell.y),
                       cell});
    });
}

void spreadDamage(Level& level) {
    const auto hurts = [](const Surfaces& part) { return part.damage.has_value(); };
    if (std::ranges::none_of(level.cellTypes, hurts) && std::ranges::none_of(level.areas, hurts)) return;
    const LastAreas areas(level, hurts);
    level.damage = Grid<Fixed>(level.cells.size());
    forEachCell(level.map.bounds(), [&](Cell cell) {
        level.damage[cell] = level.typeAt(cell).damage.value_or(areas[cell] != nullptr ? *areas[cell]->damage : 0);
    });
}

}  // namespace

void gatherMachines(Reader& reader, Level& level, const MapSource& source) {
    gatherHazards(reader, level, source);
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        Tile& tile = level.map.tiles[cell];
        if (type.movesTo && !tile.moves) addMovingFloor(level, cell);
        tile.stopsBlocks = tile.moves || !type.teleport.empty() || !type.place.empty();
    });
    for (const MovingFloor& floor : level.movingFloors) reportLackOfRoom(reader, level, source, floor);
    spreadDamage(level);
}

}  // namespace castellan
