#pragma once

#include "tools/import/tiled/properties.hpp"

namespace castellan {

/// A grid of legend entries, built up by laying the keys of one layer or object over those that are there.
class CellEntries {
public:
    using Id = std::uint32_t;

    explicit CellEntries(Size size) : cells_(size) {}

    Size size() const { return cells_.size(); }
    /// `number` is the legend key that it would like: its tile's. Throws InputError past the limit of a legend.
    Id idOf(const Keys& keys, std::uint32_t number = 0);
    /// A wall, door or grate replaces another, and keeps only the keys that suit it.
    void lay(Cell cell, Id above);
    bool isOpen(Cell cell) const;
    /// Writes the legend and the grid, and returns the open cells.
    Grid<std::uint8_t> writeTo(MapDraft& draft, Properties& properties) const;

private:
    struct Numbered {
        Keys keys;
        std::uint32_t number = 0;
    };

    Grid<Id> cells_;
    std::vector<Numbered> entries_{{}};
    std::map<Keys, Id> ids_{{{}, 0}};
    std::map<std::pair<Id, Id>, Id> laid_;
    std::size_t bytes_ = 0;
};

/// What a class, or else a property, makes of a cell: "wall", "door", "grate", "pushwall", "exit" or "floor".
/// Empty if neither says.
std::string cellKindOf(const std::string& className, const Keys& keys);

/// The entry for a cell of that kind, which shows `texture` unless its own keys name another.
Keys entryOfKind(const std::string& kind, Keys keys, const std::string& texture, Properties& properties);

}  // namespace castellan
