#pragma once

#include <string>
#include <vector>

#include "engine/core/files.hpp"

namespace castellan::editor {

/// The sheets and small images in a map's folder and those just under it, as the map would name them.
std::vector<std::string> imagesBeside(const Path& map);

}  // namespace castellan::editor
