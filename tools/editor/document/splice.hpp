#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/json.hpp"

// Changes to JSON text that leave all else as it was written: comments, spacing, line endings and the order of keys.
namespace castellan::editor {

struct Splice {
    ByteRange range;
    std::string text;
};

/// They must not overlap. Those that insert at one place keep their order.
using Splices = std::vector<Splice>;

/// Returns the splices that undo it.
Splices applySplices(std::string& text, Splices splices);

/// Before the item at `position`, or after the last, laid out like its neighbours. For an object, each text is a key,
/// a colon and a value. `onOwnLines` decides the layout when there are no neighbours.
void insertItems(Splices& splices, Json container, int position, std::span<const std::string> texts, bool onOwnLines);

void removeItems(Splices& splices, Json container, const std::function<bool(int position, Json item)>& isDoomed);

/// Replaces the member's value, or adds it where `order` puts it among the others. An empty value removes it.
void setMember(Splices& splices, Json object, std::string_view key, const std::string& value,
               std::span<const std::string_view> order);

}  // namespace castellan::editor
