#pragma once

#include "engine/core/json.hpp"
#include "tools/import/import.hpp"

namespace castellan {

/// A map, a tileset or a template.
bool isFromTiled(Json root);

/// The walls come from `layer`; if that is empty, from the layer named "walls", or the only one that is neither floor
/// nor ceiling. Throws InputError.
Import importTiled(Json root, const std::string& layer);

}  // namespace castellan
