#include "tools/editor/document/cell_edits.hpp"

#include <algorithm>
#include <utility>

#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/document/row_writer.hpp"

namespace castellan::editor {
namespace {

constexpr int kUnchanged = -1;

/// In a row of numbers that line up, a cell takes or gives the spaces before it.
Splice alignedSplice(std::string_view text, ByteRange cell, const std::string& number) {
    const std::size_t oldWidth = cell.end - cell.begin;
    while (cell.end - cell.begin < number.size() && text.substr(cell.begin - 2, 2) == "  ") --cell.begin;
    return {cell, std::string(oldWidth - std::min(oldWidth, number.size()), ' ') + number};
}

template <class CellText>
void spliceRow(Splices& splices, Json row, std::span<const int> wanted, RowWriter& writer, CellText cellText) {
    const std::vector<ByteRange> written = cellBytesOf(row);
    std::vector<std::string> missing;
    for (std::size_t x = 0; x < wanted.size(); ++x) {
        if (x >= written.size()) {
            missing.push_back(wanted[x] == kUnchanged ? writer.wallText(kindOf(row)) : cellText(wanted[x]));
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
        Fields entry = withoutStart(isOld ? document[cell] : entries[wanted[cell]]);
        wanted[cell] = static_cast<int>(entries.size());
        entries.push_back(std::move(entry));
    });
    return true;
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

        RowWriter writer(document);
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
            spliceRow(splices, row, cells, writer, [&](int entry) -> const std::string& {
                std::string& text = texts[row.isArray() ? 1 : 0][entry];
                return text.empty() ? text = writer.cellText(entries[entry], kindOf(row)) : text;
            });
        }
        writer.commit(std::move(splices));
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

}  // namespace castellan::editor
