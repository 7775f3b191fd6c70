#pragma once

#include "engine/core/grid.hpp"
#include "engine/gfx/indexed_image.hpp"

namespace castellan {

/// In full colour, since the menu that shows it may have another palette. It may be empty.
using Thumbnail = Grid<Rgb>;

inline constexpr Size kThumbnailSize{128, 80};

/// The middle of the picture, shrunk to kThumbnailSize.
Thumbnail thumbnailOf(ImageView picture, const Palette& palette);

}  // namespace castellan
