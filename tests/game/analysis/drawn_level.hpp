#pragma once

#include <string>
#include <vector>

#include "game/content/map_reader.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

/// Besides the built-in cells: `o` a barrel, `B` the boss, `x` an exit to walk onto, `Z` a secret exit, `k` a gold key
/// that is there on hard only. `members` are more members of the map, each with its comma.
inline Level drawnLevel(const std::vector<std::string>& rows, const std::string& members = "") {
    std::string text =
        "{" + members + R"("legend": {"o": {"thing": "barrel"}, "B": {"thing": "boss"}, "x": {"exit": true},
        "Z": {"wall": "#ff0000", "exit": "secret"}, "k": {"thing": "gold-key", "difficulty": "hard"}}, "grid": [)";
    for (const std::string& row : rows) text += '"' + row + "\",";
    text.back() = ']';
    MapReading reading = readMap("drawn.json", text + "}");
    REQUIRE(reading.level);
    return std::move(*reading.level);
}

}  // namespace castellan
