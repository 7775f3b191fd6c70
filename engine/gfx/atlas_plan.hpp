#pragma once

#include "engine/gfx/colour_mapper.hpp"
#include "engine/gfx/sheet.hpp"

namespace castellan {

/// All about an atlas but its texels. It comes from headers alone, so its cost is known before anything is decoded.
struct AtlasPlan {
    std::vector<Path> images;  ///< One for each frame, or one for all.
    Size imageSize;            ///< None is wider or taller.
    std::vector<SheetFrame> frames;
    std::vector<AtlasTag> tags;
    Packing packing;
    bool imageIsAtlas = false;  ///< Nothing has to be moved.
};

// All of these throw InputError.

/// One image, or several of one size.
AtlasPlan planFrames(std::vector<Path> images, Microseconds duration = kUsualFrameDuration);
/// Images of any sizes. Each stands on the bottom centre of a frame that has room for any of them.
AtlasPlan planLooseFrames(std::vector<Path> images, Microseconds duration);
AtlasPlan planSheet(Sheet sheet);

/// The atlas in true colour.
RgbaImage assemble(const AtlasPlan& plan);
Atlas decodeAtlas(const AtlasPlan& plan, ColourMapper& colours);

}  // namespace castellan
