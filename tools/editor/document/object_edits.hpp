#pragma once

#include "tools/editor/document/document.hpp"

// Edits to all of a map but its grid. A map that is a bare array becomes an object when it needs to.
namespace castellan::editor {

/// Rounded down, and kept within what a sum of cells can hold.
int wholePart(Json number);

/// One of the map's own keys, as JSON text. Empty removes it.
void setSetting(Document& document, std::string_view key, const std::string& value);

void addInclude(Document& document, const std::string& file);

/// A member of one of the map's own objects, such as "kit". The object comes with its first member and goes with its
/// last; but "lighting" stays, since an empty one still turns the lights on.
void setSettingField(Document& document, std::string_view key, std::string_view field, const std::string& value);

/// To the end of "legend", "areas" or "things", which is made if it is missing.
void addToSection(Document& document, std::string_view section, std::span<const std::string> lines);

/// A member of the item at `position` in "things" or "areas". Empty removes it.
void setItemField(Document& document, std::string_view section, int position, std::string_view field,
                  const std::string& value);

void removeFromSection(Document& document, std::string_view section,
                       const std::function<bool(int position, Json item)>& isDoomed);

/// The cell of an object with "x" and "y".
Cell cellOf(Json placed);

/// After the grid has become `bounds`: moves the things and the player to match, dropping those left outside.
void reframePlaces(Document& document, Rect bounds);

}  // namespace castellan::editor
