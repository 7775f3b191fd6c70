#pragma once

#include <string>
#include <vector>

#include "engine/core/files.hpp"

namespace castellan {

inline constexpr std::size_t kLongestPath = 4096;

/// `..` is kept, since after a linked folder only the system knows where it leads.
std::string absolutePath(const Path& file);

/// "frame2" comes before "frame10".
bool naturallyBefore(std::string_view a, std::string_view b);

/// The files whose names fit the pattern's last part, in which `*` is any text and `?` any character. In natural order.
std::vector<std::string> filesMatching(const Path& pattern);

/// `; did you mean "Banner.png"?` if the folder of a missing file has one of nearly its name.
std::string similarFileHint(const Path& missing);

}  // namespace castellan
