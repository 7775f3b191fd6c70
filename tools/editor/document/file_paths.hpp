#pragma once

#include "tools/editor/document/splice.hpp"

namespace castellan::editor {

/// Makes the relative paths in part of a map, which lead from one folder, lead to the same files from another.
Splices repointFiles(Json value, const Path& from, const Path& to);

}  // namespace castellan::editor
