#pragma once

#include "game/content/campaign.hpp"
#include "game/screens/campaign/interlude.hpp"

namespace castellan {

/// Text of any length, typed out a page at a time under its picture. Either may be missing.
ScreenPtr storyScreen(Context& context, Backdrop backdrop, std::string heading, const Story& story, NextScreen next);

}  // namespace castellan
