#pragma once

#include "engine/core/json.hpp"
#include "tools/import/import.hpp"

namespace castellan {

/// `layer` is a grid's path, its key, or the "name" beside it. Throws InputError, listing the grids if it must choose.
Import importAnyGrid(Json root, const std::string& layer);

}  // namespace castellan
