#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace castellan {

struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

/// From 0xRRGGBB.
constexpr Rgb rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// A pixel of an 8bpp image.
using ColourIndex = std::uint8_t;

inline constexpr int kPaletteSize = 256;

struct Palette {
    std::array<Rgb, kPaletteSize> colours{};
    int count = kPaletteSize;  ///< Entries from here on are black, and never chosen.

    Rgb operator[](ColourIndex index) const { return colours[index]; }
    friend bool operator==(const Palette&, const Palette&) = default;
};

/// From 1 to 256 colours.
Palette paletteOf(std::span<const Rgb> colours);

/// The first of the entries nearest in red, green and blue.
ColourIndex nearestColour(const Palette& palette, Rgb colour);

/// `share` is how much of `to` there is, from 0 to 256.
Rgb mix(Rgb from, Rgb to, int share);

/// Black and white stay as they are. Above 1 all between them is lighter, and below 1 darker.
Palette withGamma(Palette palette, double gamma);

}  // namespace castellan
