#pragma once

#include "engine/core/files.hpp"

// What the parts of a map may add up to, across all the files that it includes.
namespace castellan {

inline constexpr std::size_t kIncludeLimit = 256;
inline constexpr std::size_t kAllTextLimitBytes = 40 * kMebibyte;
inline constexpr std::size_t kLegendLimit = 50'000;
/// A wall's darker side counts too.
inline constexpr std::size_t kTextureLimit = 50'000;
inline constexpr std::size_t kFrameLimit = 50'000;
/// Each costs a look through a folder.
inline constexpr std::size_t kPatternLimit = 256;
/// Texts and names are copied into all that inherits them.
inline constexpr std::size_t kTextLimitBytes = 2000;
inline constexpr std::size_t kNameLimitBytes = 100;

}  // namespace castellan
