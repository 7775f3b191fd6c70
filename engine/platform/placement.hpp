#pragma once

#include "engine/gfx/font.hpp"

// How a frame's pixels lie on a window's.
namespace castellan {

inline constexpr Size kSmallestFrame = kInterfaceSize;

/// The most window pixels across that one frame pixel may take before the frame is too small.
int coarsestPixel(Size window);

/// The frame that covers the window with equal square pixels, and has about `lines` rows; all of them for 0.
Size frameSizeFor(Size window, int lines);

/// Where the frame goes: centred, as large as fits, in shape. One from frameSizeFor may overhang by part of a pixel.
Rect placeFrame(Size frame, Size window);

Pixel framePixelAt(Pixel inWindow, Size frame, Size window);

}  // namespace castellan
