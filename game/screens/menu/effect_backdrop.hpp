#pragma once

#include "game/screens/menu/menu.hpp"

// Full-screen effects, dim enough to read over.
namespace castellan {

Backdrop titleBackdrop(Context& context);
Backdrop tallyBackdrop(Context& context);
Backdrop storyBackdrop(Context& context);
Backdrop victoryBackdrop(Context& context);

}  // namespace castellan
