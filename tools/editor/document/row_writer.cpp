#include "tools/editor/document/row_writer.hpp"

#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {

RowKind kindOf(Json row) {
    return row.isArray() ? RowKind::Numbers : RowKind::Characters;
}

void addCells(Splices& splices, Json row, bool atFront, const std::vector<std::string>& cells) {
    if (row.isArray()) return insertItems(splices, row, atFront ? 0 : row.size(), cells, false);
    const std::uint32_t at = atFront ? row.bytes().begin + 1 : row.bytes().end - 1;
    Splice splice{{at, at}, ""};
    for (const std::string& cell : cells) splice.text += cell;
    if (!cells.empty()) splices.push_back(std::move(splice));
}

RowWriter::RowWriter(Document& document)
    : document_(document), legend_(document.legend()), taken_(document.keys().begin(), document.keys().end()) {}

std::string RowWriter::cellText(const Fields& entry, RowKind kind) {
    std::optional<std::string> key = legend_.keyOf(entry, kind);
    if (!key) {
        key = legend_.define(entry, kind, taken_);
        const Fields defined = legend_.entryOf(*key);
        lines_.push_back(jsonString(*key) + ": " + textOf(defined));
        document_.generated.emplace(*key, defined);
    }
    const std::string quoted = jsonString(*key);
    return quoted.substr(1, quoted.size() - 2);
}

std::string RowWriter::wallText(RowKind kind) {
    const std::string usual = kind == RowKind::Numbers ? "1" : "#";
    return isPlainWall(legend_.entryOf(usual)) ? usual : cellText(kBrickWall, kind);
}

// New lines go first, where no other line needs a comma for them. Each splice has the whole text read again, which on
// the largest map is felt, so they join the rows' splice if there is a legend to put them in.
void RowWriter::commit(Splices rows) {
    const Json legend = document_.root()["legend"];
    const bool hasLegend = legend.isObject();
    if (hasLegend) insertItems(rows, legend, 0, lines_, true);
    document_.splice(std::move(rows));
    if (!hasLegend) addToSection(document_, "legend", lines_);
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

}  // namespace castellan::editor
