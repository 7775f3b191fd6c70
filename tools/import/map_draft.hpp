#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/grid.hpp"
#include "tools/import/import.hpp"
#include "tools/import/words.hpp"

namespace castellan {

/// A map being put together. Entries and members are JSON text without their braces: `"wall": "brick"`.
struct MapDraft {
    std::string name;
    std::vector<std::string> members;
    std::map<std::string, std::string> legend;
    Grid<std::string> cells;  ///< Legend keys. Rows are written as strings if every key is one character.
    std::vector<std::string> things;
    std::map<std::string, int> tallies;  ///< Notes that hold for many cells, with how many.
    std::vector<std::string> notes;
};

/// Throws InputError if a grid cannot be this size.
Size gridSize(double width, double height);

/// Of "north", "east", "south" or "west", in any letter case.
std::optional<double> compassDegrees(std::string_view word);

/// `"x": 1.5, "y": 2.5`
std::string positionMembers(Vec2<double> position);

/// `"angle": "west"`, or in degrees.
std::string angleMember(std::string_view key, double degrees);

struct Start {
    Vec2<double> position;
    double degrees = 0;
};

bool isOpenAt(const Grid<std::uint8_t>& open, Vec2<double> at);

/// Uses the given start if it is in an open cell, and otherwise the open cell nearest the middle, with a note.
/// Throws InputError if no cell is open.
void addStart(MapDraft& draft, const std::optional<Start>& start, const Grid<std::uint8_t>& open);

ImportedMap finish(MapDraft draft, std::string summary);

}  // namespace castellan
