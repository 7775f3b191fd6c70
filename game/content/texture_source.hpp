#pragma once

#include <string>
#include <vector>

#include "engine/core/problem.hpp"
#include "engine/effects/effect.hpp"
#include "engine/gfx/palette.hpp"

namespace castellan {

/// An index into Level::textures.
using TextureId = int;
inline constexpr TextureId kNoTexture = -1;
inline constexpr TextureId kOpenSky = -2;

/// Where a texture comes from. A built-in name has already become its file.
struct TextureSource {
    enum class Kind : std::uint8_t { Colour, Image, Sheet, Frames, Effect, Darkened, Tinted };

    Kind kind = Kind::Colour;
    Rgb colour;
    std::vector<std::string> files;  ///< Absolute. One for an image or a sheet; in order for frames.
    std::string tag;                 ///< Of a sheet; empty for all of it.
    int microsecondsPerFrame = 50'000;
    Effect effect{};
    TextureId base = kNoTexture;  ///< What an effect samples, or what is recoloured. It has a lower id.
    Place namedAt;
};

}  // namespace castellan
