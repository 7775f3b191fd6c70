#pragma once

#include <string>
#include <vector>

#include "engine/core/json.hpp"

namespace castellan {

/// A value in another program's JSON that has the shape of a grid.
struct GridCandidate {
    std::string path;  ///< Keys and positions from the root, like "levels.0.map".
    Json value;
    int flatWidth = 0;          ///< Unless the value is made of rows.
    bool widthGuessed = false;  ///< Nothing gave it, but the cells make a square.
    std::vector<Json> holders;  ///< The objects that it is in, innermost first.
};

/// Rows under any key at any depth, and flat lists or strings beside a width.
std::vector<GridCandidate> findGrids(Json root);

/// Each cell as a legend key. Rows may differ in length. Throws InputError past the limit of a grid.
std::vector<std::vector<std::string>> rowsOf(const GridCandidate& candidate);

/// The first of these keys in the innermost holder that has one; letter case, `_` and `-` do not matter.
Json nearby(const std::vector<Json>& holders, std::initializer_list<std::string_view> keys);

}  // namespace castellan
