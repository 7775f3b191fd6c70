#pragma once

#include <map>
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
    bool isCampaign = false;  ///< The one whose includes apply to the level.

    friend bool operator==(const SourceText&, const SourceText&) = default;
};

/// A path as it was written, without a sheet's tag.
struct WrittenPath {
    std::string inFile;  ///< Absolute.
    std::string path;

    friend bool operator<(const WrittenPath& a, const WrittenPath& b) {
        return a.inFile != b.inFile ? a.inFile < b.inFile : a.path < b.path;
    }
};

/// Where a path leads.
struct PathTarget {
    std::string file;  ///< Absolute.
    bool isPattern = false;
};

using FileReferences = std::map<WrittenPath, PathTarget>;

}  // namespace castellan
