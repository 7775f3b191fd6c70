#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/cast/tile_map.hpp"
#include "engine/core/face.hpp"
#include "engine/core/json.hpp"
#include "game/content/map_keys.hpp"

namespace castellan::editor {

/// A legend entry, a thing or any other small object: each key with its value as JSON text. Keys that Castellan knows
/// are in lower case; those that it does not are carried along.
using Fields = std::map<std::string, std::string, std::less<>>;

inline const Fields kBrickWall{{"wall", "\"brick\""}};

/// Never null. Its root is absent if the text is not JSON.
SharedJson parsed(std::string text, const Path& file = {});

Fields fieldsOf(Json object);

/// On one line, as the formatter writes it.
std::string textOf(const Fields& fields);

/// Empty if the field is missing or is not a string.
std::string stringIn(const Fields& fields, std::string_view key);
std::optional<double> numberIn(const Fields& fields, std::string_view key);
/// Present, and not false.
bool isSet(const Fields& fields, std::string_view key);
/// From a compass word.
std::optional<Face> faceIn(const Fields& fields, std::string_view key);
/// From a number or a compass word; east if it is neither.
double degreesIn(const Fields& fields, std::string_view key);

/// An empty value removes the key.
Fields withField(Fields fields, const std::string& key, const std::string& value);

/// A value as a person reads it: a string loses its quotes.
std::string shownOf(const std::string& value);
/// To four decimals.
std::string numberText(double number);
/// With no more decimals than it takes to read the same height back.
std::string heightText(Fixed height);
/// A compass word if there is one.
std::string angleText(double degrees);

bool isHeightKey(std::string_view key);

Shape shapeOf(const Fields& entry);
/// Null unless it is a door or a grate.
const PanelKind* panelKindIn(const Fields& entry);
/// A wall, pushwall, door or grate.
bool isBuilt(const Fields& entry);
bool isWall(const Fields& entry);
/// Neither a pushwall nor an exit.
bool isPlainWall(const Fields& entry);
/// A thing, sprite, mesh, start or turning point.
bool isOccupied(const Fields& entry);

/// The angle goes too, unless something else in the cell faces that way.
Fields withoutStart(Fields entry);

/// What a person would call it: "brick", "gold-key", "start".
std::string nameOf(const Fields& entry);

}  // namespace castellan::editor
