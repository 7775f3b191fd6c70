#pragma once

#include <optional>

#include "engine/core/json.hpp"

namespace castellan {

inline constexpr std::string_view kGameMapsSignature = "TED5v1.0";

/// If the file is something other than a map, what it seems to be and what to do with it, such as the `import` to run.
std::optional<Problem> recogniseOtherFile(const JsonDocument& document);

}  // namespace castellan
