#include "tools/import/importers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/face.hpp"
#include "engine/core/text.hpp"
#include "tools/import/grid/grid_search.hpp"
#include "tools/import/map_draft.hpp"

namespace castellan {
namespace {

using Candidates = std::vector<GridCandidate>;

constexpr std::size_t kMostLevels = 100;

std::string nameBeside(const GridCandidate& candidate) {
    return std::string(nearby(candidate.holders, {"name", "title"}).string());
}

Candidates named(Candidates candidates, const std::string& name) {
    std::erase_if(candidates, [wanted = lowerCase(name)](const GridCandidate& candidate) {
        const std::string path = '.' + lowerCase(candidate.path) + '.';
        return path.find('.' + wanted + '.') == std::string::npos && lowerCase(nameBeside(candidate)) != wanted;
    });
    return candidates;
}

/// One grid from each item of a list of levels, as in "levels.0.map", "levels.1.map".
bool areLevels(const Candidates& candidates) {
    std::vector<std::string> items;
    for (const GridCandidate& candidate : candidates) {
        const std::string path = lowerCase(candidate.path);
        const bool listed = path.starts_with("levels.") || path.starts_with("maps.");
        const std::string item = path.substr(0, path.find('.', listed ? path.find('.') + 1 : 0));
        const bool numbered = isAllDigits(item);
        if ((!listed && !numbered) || (!items.empty() && items.back() == item) || items.size() == kMostLevels)
            return false;
        items.push_back(item);
    }
    return true;
}

Candidates choose(const Candidates& all, const std::string& layer) {
    if (all.empty()) {
        throw InputError(Code::BadFile,
                         "it holds no grid: neither rows of numbers or characters, at least 3 x 3, nor a flat list "
                         "whose length is a multiple of the \"width\" beside it");
    }
    Candidates chosen = named(all, layer.empty() ? "walls" : layer);
    const auto exact = std::find_if(all.begin(), all.end(), [&](const GridCandidate& c) { return c.path == layer; });
    if (exact != all.end()) return {*exact};
    if (chosen.empty() && layer.empty()) chosen = all;
    if (chosen.size() == 1 || (!chosen.empty() && areLevels(chosen))) return chosen;
    std::vector<std::string> paths;
    for (const GridCandidate& candidate : chosen.empty() ? all : chosen) paths.push_back(candidate.path);
    throw InputError(Code::BadValue, fmt::format("{}; choose with --layer from {}",
                                                 chosen.empty() ? fmt::format("it has no grid \"{}\"", layer)
                                                                : "it holds several grids",
                                                 listOf(paths)));
}

/// Whole numbers name a cell; with a tile size, numbers past the grid are pixels.
std::optional<Start> findStart(const GridCandidate& grid, Size size, std::vector<Json>& used, MapDraft& draft) {
    const Json player = nearby(grid.holders, {"player", "start", "spawn", "playerstart", "playerspawn", "startpos",
                                              "playerpos", "startposition"});
    const Json inner = nearby({player}, {"position", "pos", "start", "spawn"});
    const Json point = inner ? inner : player;
    const auto coordinate = [&](int index, std::string_view axis, std::string_view other) {
        const std::string a(axis);
        const Json own = point.isArray() ? point.at(index) : nearby({point}, {axis, other, "pos" + a});
        return own ? own : nearby(grid.holders, {"player" + a, "start" + a, "spawn" + a, "pos" + a});
    };
    const Json x = coordinate(0, "x", "col");
    const Json y = coordinate(1, "y", "row");
    if (!x.isNumber() || !y.isNumber()) return std::nullopt;

    Start start{{x.number(), y.number()}};
    const Json tile = nearby(grid.holders, {"tilesize", "cellsize", "blocksize"});
    if (tile.number() > 0 && std::max(x.number(), y.number()) >= std::max(size.width, size.height)) {
        draft.notes.push_back(fmt::format("the start, ({}, {}), was read as pixels", x.number(), y.number()));
        start.position = start.position / tile.number();
    } else if (std::floor(x.number()) == x.number() && std::floor(y.number()) == y.number()) {
        start.position += {0.5, 0.5};
    }
    Json angle = nearby({player}, {"angle", "direction", "dir", "rotation", "rot", "facing", "heading"});
    if (!angle) angle = nearby(grid.holders, {"playerangle", "startangle"});
    const bool radians = std::abs(angle.number()) < 6.3 && angle.number() != std::floor(angle.number());
    if (radians) draft.notes.push_back(fmt::format("the start's angle, {}, was read as radians", angle.number()));
    if (!radians && angle.number() != 0 && std::abs(angle.number()) < 6.3)
        draft.notes.push_back(fmt::format("the start's angle, {}, was read as degrees", angle.number()));
    start.degrees = compassDegrees(angle.string()).value_or(angle.number() * (radians ? 180 / std::numbers::pi : 1));
    const Json east = nearby(grid.holders, {"dirx"});
    const Json south = nearby(grid.holders, {"diry"});
    if (!angle && east && south) start.degrees = std::atan2(south.number(), east.number()) * 180 / std::numbers::pi;
    used.insert(used.end(), {player, x, y, angle, tile, east, south});
    return start;
}

struct Usage {
    int cells = 0;
    int joined = 0;  ///< How many lie on the border or next to their like.
    int onBorder = 0;
    Cell last;
};

std::map<std::string, Usage> usageOf(const Grid<std::string>& cells) {
    std::map<std::string, Usage> usages;
    forEachCell(rectOf(cells.size()), [&](Cell cell) {
        Usage& usage = usages[cells[cell]];
        ++usage.cells;
        usage.joined += std::any_of(kFaces.begin(), kFaces.end(), [&](Face face) {
            return !cells.contains(cell + stepOf(face)) || cells[cell + stepOf(face)] == cells[cell];
        });
        usage.onBorder += !grown(rectOf(cells.size()), -1).contains(cell);
        usage.last = cell;
    });
    return usages;
}

/// Where 0 and a blank both appear, the one along the border is no floor: a 0 is wall, a space is outside.
/// Returns that one, or nothing.
std::string wallAmongFloors(std::map<std::string, Usage> usages, MapDraft& draft) {
    const int border = 2 * (draft.cells.width() + draft.cells.height()) - 4;
    const Usage zero = usages["0"];
    const std::string blank = usages[" "].cells >= usages["."].cells ? " " : ".";
    const Usage other = usages[blank];
    if (zero.cells == 0) return "";
    if (other.cells == 0) {
        if (zero.onBorder == border && zero.cells < std::ssize(draft.cells.values()))
            draft.notes.emplace_back(R"("0" was taken for floor, though it lies all round the edge)");
        return "";
    }
    std::string wall;
    if (8 * zero.onBorder >= border && zero.onBorder > other.onBorder) wall = "0";
    if (zero.onBorder == 0 && other.onBorder > 0 && blank == " ") wall = blank;
    if (wall.empty()) {
        draft.notes.push_back(fmt::format(R"("0" and "{}" were both taken for floor)", blank));
    } else {
        draft.legend[wall] = R"("wall": "granite")";
        draft.notes.push_back(
            fmt::format(R"("{}" was taken for a wall, since it lies along the edge, and "{}" for floor)", wall,
                        wall == "0" ? blank : "0"));
    }
    return wall;
}

/// Another program's letters mean nothing sure, so each gets a legend entry to correct. Returns the open cells.
Grid<std::uint8_t> interpretCells(MapDraft& draft, std::optional<Start>& start) {
    constexpr std::string_view kStarts = "ESWNPp@";
    std::map<std::string, bool> opens;
    int walls = 0;
    const std::map<std::string, Usage> usages = usageOf(draft.cells);
    const std::string edge = wallAmongFloors(usages, draft);
    for (const auto& [key, usage] : usages) {
        const bool number = isAllDigits(key);
        const std::size_t facing = kStarts.find(key);
        bool& open = opens[key] = key != edge && (key == "0" || key == "." || key == " ");
        if (number || open || key == "#" || key == edge) continue;
        const bool isStart = facing != std::string_view::npos && usage.cells == 1 && usage.joined == 0 && !start;
        const bool isDoor = key == "D" && usage.joined < usage.cells;
        open = !isDoor && (key[0] == '-' || key == "_" || 2 * usage.joined <= usage.cells);
        if (isStart) start = Start{{usage.last.x + 0.5, usage.last.y + 0.5}, facing < 4 ? 90.0 * facing : 0};
        constexpr std::array kWalls{"granite", "concrete", "wood", "sandstone", "dungeon", "iron-plate"};
        if (!isDoor) draft.legend[key] = open ? "" : fmt::format(R"("wall": "{}")", kWalls[walls++ % kWalls.size()]);
        draft.notes.push_back(fmt::format("\"{}\" was taken for {}", key,
                                          isStart  ? "the start"
                                          : isDoor ? "a door"
                                          : open   ? "floor"
                                                   : "a wall"));
    }
    Grid<std::uint8_t> open(draft.cells.size());
    forEachCell(rectOf(open.size()), [&](Cell cell) { open[cell] = opens[draft.cells[cell]]; });
    return open;
}

template <class T>
Grid<T> transposed(const Grid<T>& grid) {
    Grid<T> result({grid.height(), grid.width()});
    forEachCell(rectOf(grid.size()), [&](Cell cell) { result[{cell.y, cell.x}] = grid[cell]; });
    return result;
}

/// Many programs index their grid as map[x][y].
void turnIfStoredByColumns(MapDraft& draft, Grid<std::uint8_t>& open, Vec2<double> start) {
    if (isOpenAt(open, start) || !isOpenAt(open, {start.y, start.x})) return;
    draft.cells = transposed(draft.cells);
    open = transposed(open);
    draft.notes.push_back(
        fmt::format("the start, ({}, {}), is in an open cell only with x and y swapped, so the grid was "
                    "taken to be stored by columns, and turned",
                    start.x, start.y));
}

void noteLeftOut(const GridCandidate& grid, const std::vector<Json>& used, MapDraft& draft) {
    std::vector<std::string> keys;
    for (const Json holder : grid.holders) {
        for (const Json member : holder) {
            const bool holdsGrid =
                member.bytes().begin <= grid.value.bytes().begin && member.bytes().end >= grid.value.bytes().end;
            const bool isSize = member.number() == draft.cells.width() || member.number() == draft.cells.height();
            if (!holdsGrid && !isSize && std::find(used.begin(), used.end(), member) == used.end())
                keys.emplace_back(member.key().string());
        }
    }
    if (!keys.empty()) draft.notes.push_back("left out " + listOf(keys));
}

ImportedMap convert(const GridCandidate& grid, const Candidates& chosen) {
    const std::vector<std::vector<std::string>> rows = rowsOf(grid);
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, row.size());
    MapDraft draft;
    draft.name = nameBeside(grid).empty() ? Path(grid.value.document().file()).stem().string() : nameBeside(grid);
    draft.cells = Grid<std::string>(gridSize(static_cast<double>(width), static_cast<double>(rows.size())), "1");
    for (int y = 0; y < draft.cells.height(); ++y) {
        std::copy(rows[y].begin(), rows[y].end(), &draft.cells[{0, y}]);
        if (rows[y].size() < width) ++draft.tallies["short rows were filled with wall"];
    }
    if (grid.widthGuessed) draft.notes.emplace_back("no width is given, so the grid was taken to be square");

    std::vector<Json> used{nearby(grid.holders, {"name", "title"})};
    for (const GridCandidate& level : chosen) used.push_back(level.value);
    std::optional<Start> start = findStart(grid, draft.cells.size(), used, draft);
    Grid<std::uint8_t> open = interpretCells(draft, start);
    if (start) turnIfStoredByColumns(draft, open, start->position);
    addStart(draft, start, open);
    noteLeftOut(grid, used, draft);
    const std::string source = grid.path.empty() ? "the whole file" : '"' + grid.path + '"';
    return finish(std::move(draft), fmt::format("{}, {} x {}", source, open.width(), open.height()));
}

}  // namespace

Import importAnyGrid(Json root, const std::string& layer) {
    Import import;
    const Candidates chosen = choose(findGrids(root), layer);
    for (const GridCandidate& grid : chosen) import.maps.push_back(convert(grid, chosen));
    return import;
}

}  // namespace castellan
