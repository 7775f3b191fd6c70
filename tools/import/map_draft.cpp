#include "tools/import/map_draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "game/content/map_format.hpp"
#include "game/content/map_reader.hpp"

namespace castellan {
namespace {

bool isOneCharacter(std::string_view key) {
    takeCodePoint(key);
    return key.empty();
}

void appendItem(std::string& list, const std::string& item) {
    list += (list.empty() ? "" : ",") + item;
}

std::string rowsOf(const MapDraft& draft) {
    const Grid<std::string>& cells = draft.cells;
    const bool zeroIsFloor = !draft.legend.contains("0");
    const bool asText = std::all_of(cells.values().begin(), cells.values().end(), isOneCharacter);
    std::string rows;
    for (int y = 0; y < cells.height(); ++y) {
        std::string row;
        for (int x = 0; x < cells.width(); ++x) {
            const std::string& key = cells[{x, y}];
            if (asText) {
                row += key == "0" && zeroIsFloor ? "." : key;
            } else {
                appendItem(row, isAllDigits(key) ? key : jsonString(key));
            }
        }
        appendItem(rows, asText ? jsonString(row) : '[' + row + ']');
    }
    return rows;
}

}  // namespace

Size gridSize(double width, double height) {
    if (width > kGridLimit || height > kGridLimit) {
        throw InputError(Code::TooLarge, fmt::format("the grid is {} x {} cells; the limit is {} x {}", width, height,
                                                     kGridLimit, kGridLimit));
    }
    if (width < 1 || height < 1)
        throw InputError(Code::BadFile, fmt::format("a grid cannot be {} x {} cells", width, height));
    return {static_cast<int>(width), static_cast<int>(height)};
}

std::optional<double> compassDegrees(std::string_view word) {
    for (const Face face : kFaces) {
        if (lowerCase(word) == nameOf(face)) return angleOf(face).degrees();
    }
    return std::nullopt;
}

std::string positionMembers(Vec2<double> position) {
    // Rounding down keeps the point in its cell.
    return fmt::format(R"("x": {}, "y": {})", std::floor(position.x * 1000 + 1e-6) / 1000,
                       std::floor(position.y * 1000 + 1e-6) / 1000);
}

std::string angleMember(std::string_view key, double degrees) {
    const Angle angle = Angle::fromDegrees(std::round(std::fmod(degrees, 360) * 10) / 10);
    const Face face = nearestFace(angle);
    if (angle == angleOf(face)) return fmt::format(R"("{}": "{}")", key, nameOf(face));
    return fmt::format(R"("{}": {:.4g})", key, angle.degrees());
}

bool isOpenAt(const Grid<std::uint8_t>& open, Vec2<double> at) {
    const bool inside = at.x >= 0 && at.y >= 0 && at.x < open.width() && at.y < open.height();
    return inside && open[{static_cast<int>(at.x), static_cast<int>(at.y)}] != 0;
}

void addStart(MapDraft& draft, const std::optional<Start>& start, const Grid<std::uint8_t>& open) {
    Start chosen = start.value_or(Start{{-1, -1}});
    const Vec2<double> at = chosen.position;
    if (!isOpenAt(open, at)) {
        const Cell middle{open.width() / 2, open.height() / 2};
        std::optional<Cell> best;
        forEachCell(rectOf(open.size()), [&](Cell cell) {
            if (open[cell] && (!best || dot(cell - middle, cell - middle) < dot(*best - middle, *best - middle)))
                best = cell;
        });
        if (!best) throw InputError(Code::BadFile, "the grid has no open cell; 0, a dot or a space is floor");
        chosen.position = {best->x + 0.5, best->y + 0.5};
        draft.notes.push_back(fmt::format(
            "{}, so the player starts at ({}, {})",
            start ? fmt::format("the start, ({}, {}), is not in an open cell", at.x, at.y) : "no start was found",
            best->x, best->y));
    }
    draft.members.push_back(
        fmt::format(R"("player": {{{}, {}}})", positionMembers(chosen.position), angleMember("angle", chosen.degrees)));
}

ImportedMap finish(MapDraft draft, std::string summary) {
    std::multimap<std::string, std::string, decltype(&naturallyBefore)> keysByEntry(naturallyBefore);
    for (const auto& [key, entry] : draft.legend) keysByEntry.emplace(entry, key);
    std::string legend;
    for (const auto& [entry, key] : keysByEntry) appendItem(legend, jsonString(key) + ":{" + entry + '}');
    std::string things;
    for (const std::string& thing : draft.things) appendItem(things, '{' + thing + '}');
    std::string map =
        fmt::format(R"("format":{},"name":{},"grid":[{}])", kMapFormat, jsonString(draft.name), rowsOf(draft));
    if (!legend.empty()) appendItem(map, R"("legend":{)" + legend + '}');
    if (!things.empty()) appendItem(map, R"("things":[)" + things + ']');
    for (const std::string& member : draft.members) appendItem(map, member);

    Problems problems;
    const JsonDocument document("", '{' + map + '}', problems);
    if (!problems.empty()) throw InputError(problems.front().code, "once converted, " + problems.front().message);
    for (const auto& [note, count] : draft.tallies) draft.notes.push_back(fmt::format("{} ({})", note, count));
    return {formatMap(document.root()), std::move(summary), std::move(draft.notes)};
}

}  // namespace castellan
