#pragma once

#include "engine/gfx/image_file.hpp"
#include "tools/editor/plan/point.hpp"

// Full-colour drawing for plans and thumbnails. All of it is clipped to the image.
namespace castellan::editor {

/// Fitted into a square by averaging, after any clear margin is cut away.
RgbaImage thumbnailOf(ImageView image, const Palette& palette, int side);

void blend(Rgba& under, Rgba over);
void blendRect(RgbaImage& image, Rect area, Rgba colour);
void blendOutline(RgbaImage& image, Rect area, int thickness, Rgba colour);
void blendImage(RgbaImage& image, Pixel at, const RgbaImage& over);
void blendLine(RgbaImage& image, Point from, Point to, int thickness, Rgba colour);
void blendRing(RgbaImage& image, Point centre, float radius, float thickness, Rgba colour);

/// With a dark edge, so that it shows on any texture.
void blendArrowhead(RgbaImage& image, Point centre, double degrees, float radius, Rgb colour);

}  // namespace castellan::editor
