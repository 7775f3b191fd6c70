#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/gfx/indexed_image.hpp"

namespace castellan {

inline constexpr Size kWolfPageSize{64, 64};
inline constexpr int kWolfDoorPages = 8;

/// What a VSWAP file holds. The shareware leaves gaps where the full game has more.
struct Vswap {
    std::vector<std::optional<IndexedImage>> walls;  ///< In pairs, light then dark. The last are the doors'.
    std::vector<std::optional<IndexedImage>> sprites;
    std::vector<std::string> sounds;  ///< Unsigned 8-bit samples.
};

/// Throws InputError if it is cut off or is something else.
Vswap decodeVswap(std::string_view file);

}  // namespace castellan
