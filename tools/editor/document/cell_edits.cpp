#include "tools/editor/document/cell_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "game/content/map_reader.hpp"
#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {
namespace {

constexpr int kUnchanged = -1;

RowKind kindOf(Json row) {
    return row.isArray() ? RowKind::Numbers : RowKind::Characters;
}

/// Finds or makes keys for entries, and writes those that it made into the legend.
class KeyMaker {
public:
    explicit KeyMaker(Document& document)
        : document_(document), symbols_(document.symbols()), taken_(document.keys().begin(), document.keys().end()) {}

    /// As it is written in a row.
    std::string cellText(const Fields& entry, RowKind kind) {
        std::optional<std::string> key = symbols_.keyOf(entry, kind);
        if (!key) {
            key = symbols_.define(entry, kind, taken_);
            const Fields defined = symbols_.entryOf(*key);
            lines_.push_back(jsonString(*key) + ": " + textOf(defined));
            document_.generated.emplace(*key, defined);
        }
        const std::string quoted = jsonString(*key);
        return quoted.substr(1, quoted.size() - 2);
    }

    /// New lines go first, where no other line needs a comma for them.
    void writeLegend() { addToSection(document_, "legend", lines_, SectionEnd::Front); }

private:
    Document& document_;
    Symbols symbols_;
    std::set<std::string> taken_;
    std::vector<std::string> lines_;
};

const Fields kPlainWall{{"wall", "\"brick\""}};

void addCells(Splices& splices, Json row, bool atFront, const std::vector<std::string>& cells) {
    if (row.isArray()) return insertItems(splices, row, atFront ? 0 : row.size(), cells, false);
    const std::uint32_t at = atFront ? row.bytes().begin + 1 : row.bytes().end - 1;
    Splice splice{{at, at}, ""};
    for (const std::string& cell : cells) splice.text += cell;
    if (!cells.empty()) splices.push_back(std::move(splice));
}

/// In a row of numbers that line up, a cell takes or gives the spaces before it.
Splice alignedSplice(std::string_view text, ByteRange cell, const std::string& number) {
    const std::size_t oldWidth = cell.end - cell.begin;
    while (cell.end - cell.begin < number.size() && text.substr(cell.begin - 2, 2) == "  ") --cell.begin;
    return {cell, std::string(oldWidth - std::min(oldWidth, number.size()), ' ') + number};
}

template <class CellText>
void spliceRow(Splices& splices, Json row, std::span<const int> wanted, KeyMaker& maker, CellText cellText) {
    std::vector<ByteRange> written = characterBytes(row);
    for (const Json item : row) written.push_back(item.bytes());
    std::vector<std::string> missing;
    for (std::size_t x = 0; x < wanted.size(); ++x) {
        if (x >= written.size()) {
            missing.push_back(wanted[x] == kUnchanged ? maker.cellText(kPlainWall, kindOf(row)) : cellText(wanted[x]));
        } else if (wanted[x] == kUnchanged) {
            continue;
        } else if (row.isArray()) {
            splices.push_back(alignedSplice(row.document().text(), written[x], cellText(wanted[x])));
        } else if (!splices.empty() && splices.back().range.end == written[x].begin) {
            splices.back().range.end = written[x].end;
            splices.back().text += cellText(wanted[x]);
        } else {
            splices.push_back({written[x], cellText(wanted[x])});
        }
    }
    addCells(splices, row, false, missing);
}

void dropUnusedEntries(Document& document) {
    const std::set<std::string> used(document.keys().begin(), document.keys().end());
    Splices splices;
    removeItems(splices, document.root()["legend"], [&](int, Json entry) {
        const std::string key(entry.key().string());
        return !used.contains(key) && document.generated.contains({key, fieldsOf(entry)});
    });
    document.splice(std::move(splices));
}

/// Returns whether a start is being placed.
bool evictOtherStarts(const Document& document, std::vector<Fields>& entries, Grid<int>& wanted) {
    const auto startsIn = [](const std::vector<Fields>& list) {
        std::vector<char> starts;
        for (const Fields& entry : list) starts.push_back(static_cast<char>(isSet(entry, "start")));
        return starts;
    };
    const std::vector<char> willStart = startsIn(entries);
    const std::vector<char> doesStart = startsIn(document.entries());
    const auto isNewStart = [&](int entry) { return entry != kUnchanged && willStart[entry] != 0; };
    if (std::ranges::count(willStart, 1) == 0 || std::ranges::none_of(wanted.values(), isNewStart)) return false;
    bool kept = false;
    forEachCell(rectOf(document.size()), [&](Cell cell) {
        const bool isOld = wanted[cell] == kUnchanged && doesStart[document.kindAt(cell)] != 0;
        if (!isOld && (!isNewStart(wanted[cell]) || !std::exchange(kept, true))) return;
        Fields entry = isOld ? document[cell] : entries[wanted[cell]];
        entry.erase("start");
        if (!isOccupied(entry)) entry.erase("angle");
        wanted[cell] = static_cast<int>(entries.size());
        entries.push_back(std::move(entry));
    });
    return true;
}

void widenRows(Document& document, int west, int width) {
    KeyMaker maker(document);
    Splices splices;
    for (const Json row : document.grid()) {
        const auto walls = [&](int count) {
            return count <= 0 ? std::vector<std::string>()
                              : std::vector(count, maker.cellText(kPlainWall, kindOf(row)));
        };
        const int before = cellCountOf(row) == 0 ? 0 : west;
        addCells(splices, row, true, walls(before));
        addCells(splices, row, false, walls(width - before - cellCountOf(row)));
    }
    document.splice(std::move(splices));
    maker.writeLegend();
}

void addRows(Document& document, int north, int south) {
    KeyMaker maker(document);
    const RowKind kind = kindOf(document.grid().at(0));
    if (north <= 0 && south <= 0) return;
    const std::string wall = maker.cellText(kPlainWall, kind);
    const std::string comma = document.grid().at(0).source().find(", ") == std::string_view::npos ? "," : ", ";
    std::string row;
    for (int x = 0; x < document.size().width; ++x) row += (kind == RowKind::Numbers && x > 0 ? comma : "") + wall;
    row = kind == RowKind::Numbers ? '[' + row + ']' : '"' + row + '"';
    Splices splices;
    insertItems(splices, document.grid(), 0, std::vector(std::max(0, north), row), true);
    insertItems(splices, document.grid(), document.size().height, std::vector(std::max(0, south), row), true);
    document.splice(std::move(splices));
    maker.writeLegend();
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

void setCells(Document& document, const CellChanges& changes) {
    document.edit([&] {
        std::vector<Fields> entries = changes.entries;
        Grid<int> wanted(document.size(), kUnchanged);
        for (const auto& [cell, entry] : changes.cells) {
            if (wanted.contains(cell)) wanted[cell] = entry;
        }
        const bool placesStart = evictOtherStarts(document, entries, wanted);

        KeyMaker maker(document);
        std::map<std::pair<int, int>, bool> isSame;
        std::array<std::vector<std::string>, 2> texts;
        texts.fill(std::vector<std::string>(entries.size()));
        Splices splices;
        int y = 0;
        for (const Json row : document.grid()) {
            const std::span<int> cells = wanted.values().subspan(wanted.indexOf({0, y}), wanted.width());
            for (int x = 0; x < wanted.width(); ++x) {
                if (cells[x] == kUnchanged) continue;
                const auto [same, isNew] = isSame.try_emplace({document.kindAt({x, y}), cells[x]});
                if (isNew) same->second = document[{x, y}] == entries[cells[x]];
                if (same->second) cells[x] = kUnchanged;
            }
            ++y;
            if (std::ranges::count(cells, kUnchanged) == wanted.width()) continue;
            spliceRow(splices, row, cells, maker, [&](int entry) -> const std::string& {
                std::string& text = texts[row.isArray() ? 1 : 0][entry];
                return text.empty() ? text = maker.cellText(entries[entry], kindOf(row)) : text;
            });
        }
        document.splice(std::move(splices));
        maker.writeLegend();
        dropUnusedEntries(document);
        if (placesStart) setSetting(document, "player", "");
    });
}

void setCell(Document& document, Cell cell, Fields entry) {
    setCells(document, {{std::move(entry)}, {{cell, 0}}});
}

void changeCells(Document& document, std::span<const Cell> cells, const std::function<Fields(const Fields&)>& change) {
    CellChanges changes;
    std::vector<int> byKind(document.keys().size(), kUnchanged);
    for (const Cell cell : cells) {
        if (!document.contains(cell)) continue;
        int& entry = byKind[document.kindAt(cell)];
        if (entry == kUnchanged) {
            entry = static_cast<int>(changes.entries.size());
            changes.entries.push_back(change(document[cell]));
        }
        changes.cells.emplace_back(cell, entry);
    }
    setCells(document, changes);
}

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
        dropUnusedEntries(document);
    });
}

}  // namespace castellan::editor
