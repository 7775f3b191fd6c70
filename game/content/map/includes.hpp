#pragma once

#include "game/content/reading/reader.hpp"

namespace castellan {

/// The "legend" and "definitions" of a map and all that it includes, in the order that they apply.
struct IncludedParts {
    std::vector<Json> legends;
    std::vector<Json> definitions;
};

/// Each file applies once, where it is first named.
IncludedParts readIncludes(Reader& reader, Json map);

}  // namespace castellan
