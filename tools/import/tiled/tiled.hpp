#pragma once

#include "engine/core/json.hpp"
#include "tools/import/import.hpp"

namespace castellan {

bool isTiledMap(Json root);

/// The walls come from `layer`; if that is empty, from the layer named "walls" or the only one. Throws InputError.
Import importTiled(Json root, const std::string& layer);

}  // namespace castellan
