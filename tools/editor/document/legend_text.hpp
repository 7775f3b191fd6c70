#pragma once

#include <set>

#include "tools/editor/document/fields.hpp"

namespace castellan::editor {

/// Rows are written one way or the other, and a key must suit the row that it goes in.
enum class RowKind : std::uint8_t { Characters, Numbers };

/// A map's whole legend as text: the built-in entries, those of included files, and its own.
class LegendText {
public:
    LegendText() = default;
    /// The paths in included entries are made to lead from the map's own folder.
    explicit LegendText(Json map);

    /// A key that means nothing has an entry that leads back to it, so that such a cell can still be moved.
    Fields entryOf(const std::string& key) const;

    std::optional<std::string> keyOf(const Fields& entry, RowKind kind) const;

    /// Gives the entry a key that means nothing so far and is not `taken`: its initial, if that is free.
    std::string define(const Fields& entry, RowKind kind, const std::set<std::string>& taken);

    /// Those that are not built in.
    const std::map<std::string, Fields>& own() const { return own_; }

private:
    std::map<std::string, Fields> own_;
};

}  // namespace castellan::editor
