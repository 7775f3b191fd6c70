#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/core/rect.hpp"

// GNU Unifont, from the system's package: a glyph of dots for nearly every character. The first call of any
// function here reads its files; after that, none allocates.
namespace castellan {

inline constexpr int kUnifontHeight = 16;
inline constexpr int kUnifontBaseline = 14;

struct UnifontGlyph {
    int left = 0;  ///< Of its first column. A combining mark reaches back over the letter before it.
    std::array<std::uint16_t, kUnifontHeight> rows{};

    bool isInked(Pixel at) const { return (rows[at.y] >> at.x & 1) != 0; }
};

/// In dots: 0, 8 or 16. Nothing if the character is not there.
std::optional<int> unifontAdvance(char32_t character);

UnifontGlyph unifontGlyph(char32_t character);

/// The OpenType file of the first 65,536 characters. Empty if it cannot be read.
std::string_view unifontFile();

}  // namespace castellan
