#pragma once

#include "engine/core/files.hpp"
#include "engine/gfx/framebuffer.hpp"

namespace castellan {

/// Writes the first numbered file that is free, and returns it. Makes the folder if need be. Throws InputError.
Path saveScreenshot(const Path& folder, const Framebuffer& frame, const Palette& palette);

}  // namespace castellan
