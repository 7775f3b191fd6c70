#pragma once

#include "engine/gfx/image_file.hpp"
#include "tools/artgen/toolkit/asset.hpp"

namespace castellan::artgen {

/// A tag of a sheet. One without a name adds its frames untagged.
struct Clip {
    std::string tag;
    std::vector<RgbaImage> frames;
    int milliseconds = 100;
};

/// Copies the opaque pixels that fall inside `onto`.
void paste(RgbaImage& onto, const RgbaImage& image, Pixel corner);

/// `name` is under textures/ and has no extension: "walls/brick".
void writeTexture(const Job& job, std::string_view name, const RgbaImage& image);

/// NAME.png, a near-square grid of frames of one size, and NAME.json in Aseprite's array form.
void writeSheet(const Job& job, std::string_view name, const std::vector<Clip>& clips);

}  // namespace castellan::artgen
