#pragma once

#include <string>

#include "engine/core/problem.hpp"

namespace castellan {

/// A file that a map names.
struct NamedFile {
    std::string path;  ///< Absolute.
    Place namedAt;
};

/// A JSON file that a level was read from.
struct SourceText {
    std::string path;  ///< Absolute; or, for a built-in file, relative to the built-in folder.
    std::string text;

    friend bool operator==(const SourceText&, const SourceText&) = default;
};

}  // namespace castellan
