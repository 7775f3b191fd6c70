#pragma once

#include "engine/gfx/framebuffer.hpp"

// Flat drawing for the HUD, menus and overlays. All of it is clipped to the frame.
namespace castellan {

void fillRect(Framebuffer& frame, Rect area, ColourIndex colour);

/// The line lies inside `area`.
void outlineRect(Framebuffer& frame, Rect area, ColourIndex colour, int thickness = 1);

/// Passes each pixel through 256 entries, such as a row of the shade table.
void remapRect(Framebuffer& frame, Rect area, const ColourIndex* table);

void drawLine(Framebuffer& frame, Pixel from, Pixel to, ColourIndex colour, Rect clip);

/// Stretches the opaque texels over `area`, by nearest texel, through 256 entries if a table is given.
void drawImage(Framebuffer& frame, ImageView image, Rect area, const ColourIndex* table = nullptr);

/// The image without its clear margin.
Rect opaqueBounds(ImageView image);

}  // namespace castellan
