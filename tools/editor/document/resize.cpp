#include "tools/editor/document/resize.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/content/map_reader.hpp"
#include "tools/editor/document/areas.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/document/row_writer.hpp"

namespace castellan::editor {
namespace {

void widenRows(Document& document, int west, int width) {
    RowWriter writer(document);
    Splices splices;
    for (const Json row : document.grid()) {
        const auto walls = [&](int count) {
            return count <= 0 ? std::vector<std::string>() : std::vector(count, writer.wallText(kindOf(row)));
        };
        const int before = cellCountOf(row) == 0 ? 0 : west;
        addCells(splices, row, true, walls(before));
        addCells(splices, row, false, walls(width - before - cellCountOf(row)));
    }
    writer.commit(std::move(splices));
}

void addRows(Document& document, int north, int south) {
    if (north <= 0 && south <= 0) return;
    RowWriter writer(document);
    const RowKind kind = kindOf(document.grid().at(0));
    const std::string wall = writer.wallText(kind);
    const std::string comma = document.grid().at(0).source().find(", ") == std::string_view::npos ? "," : ", ";
    std::string row;
    for (int x = 0; x < document.size().width; ++x) row += (kind == RowKind::Numbers && x > 0 ? comma : "") + wall;
    row = kind == RowKind::Numbers ? '[' + row + ']' : '"' + row + '"';
    Splices splices;
    insertItems(splices, document.grid(), 0, std::vector(std::max(0, north), row), true);
    insertItems(splices, document.grid(), document.size().height, std::vector(std::max(0, south), row), true);
    writer.commit(std::move(splices));
}

void crop(Document& document, Rect kept) {
    Splices splices;
    removeItems(splices, document.grid(), [&](int y, Json) { return y < kept.y || y >= kept.bottom(); });
    int y = 0;
    for (const Json row : document.grid()) {
        if (!kept.contains({kept.x, y++})) continue;
        removeItems(splices, row, [&](int x, Json) { return x < kept.x || x >= kept.right(); });
        const std::vector<ByteRange> cells = characterBytes(row);
        if (cells.empty()) continue;
        const auto beginOf = [&](int x) { return x < std::ssize(cells) ? cells[x].begin : cells.back().end; };
        if (kept.x > 0) splices.push_back({{beginOf(0), beginOf(kept.x)}, ""});
        if (kept.right() < std::ssize(cells)) splices.push_back({{beginOf(kept.right()), cells.back().end}, ""});
    }
    document.splice(std::move(splices));
}

}  // namespace

void resize(Document& document, Rect bounds) {
    const Rect kept = intersection(bounds, rectOf(document.size()));
    if (kept.empty()) throw InputError(Code::BadValue, "that would leave nothing of the map");
    if (bounds.width > kGridLimit || bounds.height > kGridLimit) {
        throw InputError(Code::TooLarge, fmt::format("a map is at most {0} x {0} cells", kGridLimit));
    }
    document.edit([&] {
        widenRows(document, 0, document.size().width);
        crop(document, kept);
        widenRows(document, kept.x - bounds.x, bounds.width);
        addRows(document, kept.y - bounds.y, bounds.bottom() - kept.bottom());
        reframePlaces(document, bounds);
        reframeAreas(document, bounds);
        dropUnusedEntries(document);
    });
}

}  // namespace castellan::editor
