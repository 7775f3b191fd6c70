#pragma once

#include "tools/editor/document/document.hpp"

namespace castellan::editor {

RowKind kindOf(Json row);

/// At one end of a row of either kind.
void addCells(Splices& splices, Json row, bool atFront, const std::vector<std::string>& cells);

/// For one change to a grid's rows: finds or makes keys for entries, and writes those that it made into the legend.
class RowWriter {
public:
    explicit RowWriter(Document& document);

    /// As it is written in a row.
    std::string cellText(const Fields& entry, RowKind kind);
    /// What fills a gap: the map's own `#` or 1, if that is a plain wall.
    std::string wallText(RowKind kind);

    /// Makes the change to the rows, and to the legend.
    void commit(Splices rows);

private:
    Document& document_;
    LegendText legend_;
    std::set<std::string> taken_;
    std::vector<std::string> lines_;
};

/// Takes out the legend entries that a RowWriter made and that no cell uses any more.
void dropUnusedEntries(Document& document);

}  // namespace castellan::editor
