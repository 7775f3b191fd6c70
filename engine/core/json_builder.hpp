#pragma once

#include "engine/core/json.hpp"

namespace castellan {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Fills a document from its text, or leaves it without a root and says why.
void buildJson(JsonDocument& document, Problems& problems);

}  // namespace castellan
