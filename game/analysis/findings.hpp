#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content/level.hpp"

namespace castellan {

/// A problem of the level as a whole, which has yet to be given its place in the file.
struct Finding {
    Code code;
    std::string message;
    std::optional<Cell> cell;
    std::optional<int> thing;  ///< An index into Level::things, when that thing is at fault.
};

/// What cannot be reached, and what can lose the way out, on all three difficulties.
std::vector<Finding> analyse(const Level& level);

}  // namespace castellan
