#pragma once

#include "tools/editor/document/document.hpp"

// The "include" of a map or of a campaign.
namespace castellan::editor {

/// As they are written.
std::vector<std::string> includesIn(Json root);

/// At the end, unless it is there already.
Splices addingInclude(Json root, const std::string& file);
Splices removingInclude(Json root, const std::string& file);

/// What a new map should include: what the campaign around it does or, failing that, its last level.
std::vector<std::string> includesForNewMap(const Path& map);

}  // namespace castellan::editor
