#pragma once

#include <string>

#include "engine/core/json.hpp"

// The one way that Castellan writes maps. Make any JSON text, parse it, and pass it here. Comments are dropped.
namespace castellan {

/// A whole file: keys in the manual's order, and one grid row, legend entry, thing or area a line.
std::string formatMap(Json map);

/// A legend entry, thing, area, row or smaller value on one line, its keys in the manual's order.
std::string formatEntry(Json value);

}  // namespace castellan
