#pragma once

#include "tools/editor/document/fields.hpp"
#include "tools/editor/document/splice.hpp"

// The relative paths by which a map or a campaign names other files.
namespace castellan::editor {

/// As a file in `folder` would name it.
std::string pathFrom(const Path& folder, const Path& file);

/// Makes the relative paths in part of a map, which lead from one folder, lead to the same files from another.
Splices repointFiles(Json value, const Path& from, const Path& to);
Fields repointed(const Fields& fields, const Path& from, const Path& to);

}  // namespace castellan::editor
