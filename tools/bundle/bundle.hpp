#pragma once

#include <functional>
#include <map>

#include "engine/core/files.hpp"
#include "engine/core/problem.hpp"

namespace castellan {

struct Bundle {
    Problems problems;                         ///< As `check` finds them.
    std::map<std::string, std::string> files;  ///< Their bytes, by their names in it. None if there is an error.
};

/// Checks a map, a campaign or a bundle, and gathers all that it uses, with the paths in it mended to match.
/// Throws InputError if that is more than a zip may hold, or a file cannot be read.
Bundle gatherBundle(const Path& file, const std::function<void(const std::string& step)>& onStep);

}  // namespace castellan
