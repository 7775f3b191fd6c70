#pragma once

#include "game/screens/campaign/interlude.hpp"

namespace castellan {

/// Text of any length, typed out a page at a time.
ScreenPtr storyScreen(Context& context, Backdrop backdrop, std::string heading, std::string_view text, NextScreen next);

}  // namespace castellan
