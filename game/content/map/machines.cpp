// Gathers the cells of the tile map into moving floors and hazards.
#include <fmt/core.h>

#include "game/content/areas.hpp"
#include "game/content/map/passes.hpp"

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

void measureRoom(Reader& reader, const Level& level, const MapSource& source, MovingFloor& floor) {
    const Fixed highest = std::max(floor.from, floor.to);
    floor.isCramped =
        std::ranges::any_of(floor.cells, [&](Cell cell) { return !level.map[cell].raisedTo(highest).hasHeadroom(); });
    const auto low = std::ranges::find_if(floor.cells, [&](Cell cell) { return level.map[cell].ceiling < highest; });
    if (low == floor.cells.end() || !reader.wants(Code::BadValue)) return;
    reader.report(
        {Code::BadValue, source.placeOf(*low),
         fmt::format(R"(the floor at ({}, {}) goes up to {:.4g}, through its ceiling at {:.4g}; )"
                     R"(give its entry a higher "ceiling-height")",
                     low->x, low->y, static_cast<double>(highest), static_cast<double>(level.map[*low].ceiling)),
         *low});
}

void addCrusher(Reader& reader, Level& level, const MapSource& source, Cell cell) {
    level.crushers.push_back(cell);
    level.map.tiles[cell].moves = true;
    if (!level.map[cell].openToSky || !reader.wants(Code::BadValue)) return;
    reader.report(
        {Code::BadValue, source.placeOf(cell),
         fmt::format(R"(the crusher at ({}, {}) is under the sky; give its entry a "ceiling" texture)", cell.x, cell.y),
         cell});
}

/// No pushwall slides into a cell that can change, so where it comes to rest still follows from the map alone.
void markCells(Level& level) {
    level.marks = Grid<CellMarks>(level.cells.size());
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        const bool wakes = type.on != kAlways && type.exit != Exit::None;
        level.marks[cell].isTrigger = type.isPlate() || !type.teleport.empty() || type.movesTo;
        level.map.tiles[cell].stopsBlocks =
            level.map[cell].moves || !type.teleport.empty() || !type.place.empty() || wakes;
    });
    for (const Thing& thing : level.things) {
        const Definition& definition = level.definitions[thing.definition];
        const Cell cell = cellAt(thing.position);
        if (definition.category == Category::Item && thing.sends != kNoSignal) level.marks[cell].isTrigger = true;
        if (definition.appearance.solid && thing.on != kAlways) level.marks[cell].awaitsObstacle = true;
        if (definition.breakable || thing.on != kAlways) level.map.tiles[cell].stopsBlocks = true;
    }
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
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        level.hasHazards = level.hasHazards || type.hazard;
        if (type.movesTo && !level.map[cell].moves) addMovingFloor(level, cell);
        if (type.hasCrusher() && !type.movesTo) addCrusher(reader, level, source, cell);
    });
    for (MovingFloor& floor : level.movingFloors) measureRoom(reader, level, source, floor);
    markCells(level);
    const auto effect = [&](std::string_view name) {
        const DefinitionId id = level.definitions.find(name);
        return id != kNoDefinition && level.definitions[id].category == Category::Effect ? id : kNoDefinition;
    };
    level.effects = {effect("arrival"), effect("steam"), effect("steam-warning")};
    spreadDamage(level);
}

}  // namespace castellan
