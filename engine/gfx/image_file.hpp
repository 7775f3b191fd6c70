#pragma once

#include "engine/core/files.hpp"
#include "engine/core/grid.hpp"
#include "engine/gfx/indexed_image.hpp"

namespace castellan {

inline constexpr int kLargestImageSide = 8192;

struct Rgba {
    Rgb colour;
    std::uint8_t alpha = 0;

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

using RgbaImage = Grid<Rgba>;

/// By its extension.
bool isImageName(const Path& file);

/// PNG, BMP, JPEG or TGA. Throws InputError; an image over the limit is refused before it is decoded.
RgbaImage readImage(const Path& file);

/// As readImage, with `file` only as a name for messages.
RgbaImage decodeImage(std::string_view bytes, const Path& file);

/// From the header alone. Throws InputError.
Size readImageSize(const Path& file);

/// 8-bit, non-interlaced RGBA. Throws InputError.
void writePng(const Path& file, const RgbaImage& image);

RgbaImage toRgba(ImageView image, const Palette& palette);

}  // namespace castellan
