#pragma once

#include "tools/editor/document/splice.hpp"

namespace castellan::editor {

std::string withForwardSlashes(std::string_view path);

/// Makes the relative paths in part of a map, which lead from one folder, lead to the same files from another.
Splices repointFiles(Json value, const Path& from, const Path& to);

/// The sheets and small images in a map's folder and those just under it, as the map would name them.
std::vector<std::string> imagesBeside(const Path& map);

}  // namespace castellan::editor
