#pragma once

#include <fmt/core.h>

#include <string>

namespace castellan {

/// "1 door", "2 doors".
inline std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace castellan
