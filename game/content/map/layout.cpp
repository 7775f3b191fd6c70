#include "game/content/map/passes.hpp"

#include <fmt/core.h>

#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

constexpr Cell kSouth = stepOf(Face::South);
constexpr Cell kEast = stepOf(Face::East);

bool isFramed(const Level& level, Cell door) {
    const auto holds = [&](Cell cell) { return level.map[cell].blocksBodies && !level.map[cell].isDoor; };
    const Cell along = level.map.panelAt(door).runsNorthSouth ? kSouth : kEast;
    return holds(door + along) && holds(door - along);
}

std::string_view describeCell(const Level& level, Cell cell) {
    if (!level.cells.contains(cell)) return "outside the grid";
    const Tile& tile = level.map[cell];
    if (tile.isMasonry()) return tile.shape == Shape::Block ? "in a pushwall" : "in a wall";
    return tile.isDoor ? "in a door" : "in a grate";
}

void useFirstOpenCell(Reader& reader, Level& level, const MapSource& source) {
    Grid<std::uint8_t> blocked(level.cells.size());
    for (const Thing& thing : level.things) {
        blocked[cellAt(thing.position)] |= level.definitions[thing.definition].appearance.solid;
    }
    std::optional<Cell> first;
    forEachCell(rectOf(level.cells.size()), [&](Cell cell) {
        if (!level.map[cell].isClear()) return;
        if (!first || (blocked[*first] && !blocked[cell])) first = cell;
    });
    if (!first) return reader.report(Code::StartInWall, source.grid, "the grid has no open cell to start in; add an @");
    level.start = centreOf(*first);
    reader.report({Code::NoStart, source.placeOf(*first),
                   fmt::format("there is no start, so ({}, {}) is used; put an @ in the grid", first->x, first->y),
                   first});
}

void warnOfOpenEdges(Reader& reader, const Level& level, const MapSource& source) {
    const Rect all = rectOf(level.cells.size());
    const auto isGap = [&](Cell cell) { return !grown(all, -1).contains(cell) && !level.map[cell].isMasonry(); };
    forEachCell(all, [&](Cell cell) {
        if (!isGap(cell) || isGap(cell - kEast) || isGap(cell - kSouth) || !reader.wants(Code::OpenEdge)) return;
        reader.report({Code::OpenEdge, source.placeOf(cell),
                       fmt::format("the edge is open at ({}, {}), and outside the grid is solid; close it with a wall",
                                   cell.x, cell.y),
                       cell});
    });
}

void warnOfThings(Reader& reader, const Level& level, const MapSource& source) {
    for (int i = 0; i < std::ssize(level.things) && reader.wants(Code::ThingInWall); ++i) {
        const Definition& definition = level.definitions[level.things[i].definition];
        const Cell cell = cellAt(level.things[i].position);
        const bool hasBody = definition.appearance.solid || definition.category == Category::Enemy;
        const bool stuck = level.map[cell].blocksBodies && (!level.map[cell].isDoor || hasBody);
        if (!stuck && !(definition.appearance.solid && cell == cellAt(level.start))) continue;
        reader.report({Code::ThingInWall, source.placeOfThing(i),
                       fmt::format("the {} at ({}, {}) is {}; move it to an open cell",
                                   definition.name.empty() ? "scenery" : definition.name, cell.x, cell.y,
                                   stuck ? describeCell(level, cell) : "on the start"),
                       cell});
    }
}

}  // namespace

void placeStart(Reader& reader, Json player, Level& level, const MapSource& source) {
    const bool hasPosition = reader.object(player, keyNames(scope::kPlayer)) && (player["x"] || player["y"]);
    level.startAngle = reader.angle(player["angle"]).value_or(hasPosition ? Angle() : level.startAngle);
    if (hasPosition) {
        if (!readKeys(reader, player, scope::kPlayer, &level.start)) return;
    } else if (!source.startCell) {
        return useFirstOpenCell(reader, level, source);
    }
    const Cell cell = cellAt(level.start);
    if (level.map[cell].isClear()) return;
    reader.report({Code::StartInWall, hasPosition ? player.place() : source.placeOf(cell),
                   fmt::format("the start, in cell ({}, {}), is {}; move it to an open cell (x is the column and y the "
                               "row, both from 0)",
                               cell.x, cell.y, describeCell(level, cell)),
                   level.cells.contains(cell) ? std::optional(cell) : std::nullopt});
}

void warnOfLayout(Reader& reader, const Level& level, const MapSource& source) {
    warnOfOpenEdges(reader, level, source);
    warnOfThings(reader, level, source);
    for (const Cell door : level.doors) {
        if (isFramed(level, door) || !reader.wants(Code::DoorFrame)) continue;
        reader.report(
            {Code::DoorFrame, source.placeOf(door),
             fmt::format("the door at ({}, {}) has no frame; put walls on two opposite sides of it", door.x, door.y),
             door});
    }
}

}  // namespace castellan
