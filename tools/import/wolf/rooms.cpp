#include "tools/import/wolf/rooms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/face.hpp"

namespace castellan {
namespace {

struct Style {
    std::string_view wallFamily;
    std::string_view floor;
    std::string_view ceiling;
};

/// The first is the map's own, and suits any wall.
constexpr std::array kStyles{Style{"", "flagstone", "vault"},          Style{"panelling", "parquet", "coffers"},
                             Style{"damask", "carpet", "coffers"},     Style{"dungeon", "mossy-flags", "beams"},
                             Style{"brick", "cobbles", "vault"},       Style{"rock", "earth", "rock"},
                             Style{"pipes", "tread-plate", "girders"}, Style{"iron", "tread-plate", "girders"},
                             Style{"sandstone", "marble", "vault"}};

constexpr int kAnyStyle = -1;

int styleOfWall(std::string_view wall) {
    const auto found = std::find_if(kStyles.rbegin(), kStyles.rend(),
                                    [&](const Style& style) { return wall.starts_with(style.wallFamily); });
    return static_cast<int>(kStyles.rend() - found) - 1;
}

void styleRoom(const Grid<RoomCell>& cells, Cell first, Grid<int>& styles) {
    std::array<int, kStyles.size()> votes{};
    std::vector<Cell> room{first};
    styles[first] = 0;
    for (std::size_t i = 0; i < room.size(); ++i) {
        for (const Face face : kFaces) {
            const Cell next = room[i] + stepOf(face);
            if (!cells.contains(next)) continue;
            if (!cells[next].wall.empty()) ++votes[styleOfWall(cells[next].wall)];
            if (!cells[next].floor || styles[next] != kAnyStyle) continue;
            styles[next] = 0;
            room.push_back(next);
        }
    }
    const auto winner = static_cast<int>(std::max_element(votes.begin(), votes.end()) - votes.begin());
    for (const Cell cell : room) styles[cell] = winner;
}

/// Grows east, south and west from one cell, over walls too, while each step takes in more of its style.
Rect areaAround(const Grid<int>& styles, Cell seed) {
    Rect area{seed.x, seed.y, 1, 1};
    const auto gains = [&](Rect strip) {
        bool found = false;
        bool clashes = intersection(strip, rectOf(styles.size())) != strip;
        forEachCell(clashes ? Rect() : strip, [&](Cell cell) {
            found |= styles[cell] == styles[seed];
            clashes |= styles[cell] != styles[seed] && styles[cell] != kAnyStyle;
        });
        return found && !clashes;
    };
    for (Rect before; before != area;) {
        before = area;
        if (gains({area.right(), area.y, 1, area.height})) ++area.width;
        if (gains({area.x, area.bottom(), area.width, 1})) ++area.height;
        if (gains({area.x - 1, area.y, 1, area.height})) area = {area.x - 1, area.y, area.width + 1, area.height};
    }
    return area;
}

std::string texturesOf(const Style& style) {
    return fmt::format(R"("floor": "{}", "ceiling": "{}")", style.floor, style.ceiling);
}

}  // namespace

std::string furnishRooms(const Grid<RoomCell>& cells) {
    const Rect all = rectOf(cells.size());
    Grid<int> styles(cells.size(), kAnyStyle);
    forEachCell(all, [&](Cell cell) {
        if (cells[cell].floor && styles[cell] == kAnyStyle) styleRoom(cells, cell, styles);
    });
    // A doorway goes on with the floor to its west or north.
    forEachCell(grown(all, -1), [&](Cell cell) {
        if (cells[cell].floor || !cells[cell].wall.empty()) return;
        const Cell west = cell + stepOf(Face::West);
        styles[cell] = styles[cells[west].floor ? west : cell + stepOf(Face::North)];
    });

    std::string areas;
    Grid<std::uint8_t> covered(cells.size());
    forEachCell(all, [&](Cell cell) {
        if (styles[cell] <= 0 || covered[cell] != 0) return;
        const Rect area = areaAround(styles, cell);
        forEachCell(area, [&](Cell inside) { covered[inside] = 1; });
        areas += fmt::format(R"({}{{"x": {}, "y": {}, "width": {}, "height": {}, {}}})", areas.empty() ? "" : ",",
                             area.x, area.y, area.width, area.height, texturesOf(kStyles[styles[cell]]));
    });
    return texturesOf(kStyles.front()) + (areas.empty() ? "" : R"(, "areas": [)" + areas + ']');
}

}  // namespace castellan
