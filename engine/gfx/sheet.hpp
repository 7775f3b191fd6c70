#pragma once

#include "engine/core/files.hpp"
#include "engine/gfx/atlas.hpp"

namespace castellan {

struct SheetFrame {
    std::string name;
    Rect stored;           ///< Its top left corner in the image, and its size when upright.
    bool rotated = false;  ///< It lies in the image a quarter turn clockwise.
    Pixel trimmed;         ///< How much was cut from the left and the top.
    Size whole;            ///< Before trimming.
    Microseconds duration = kUsualFrameDuration;
};

/// What an Aseprite or TexturePacker JSON file says of its image.
struct Sheet {
    Path image;
    std::vector<SheetFrame> frames;
    std::vector<AtlasTag> tags;
};

/// Hash or array. Throws InputError, naming the line and column at fault.
Sheet readSheet(const Path& file);

/// As Aseprite's array form, naming the image without its folder. Trimming, rotation and a tag's order are not written.
std::string sheetText(const Sheet& sheet, Size imageSize);

}  // namespace castellan
