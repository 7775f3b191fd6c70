#pragma once

#include "engine/core/files.hpp"
#include "game/screens/screen.hpp"

namespace castellan {

inline constexpr std::string_view kTitleMusic = "march";
inline constexpr double kSecondsBeforeAttract = 20;

/// The main menu. Left idle, it plays data/attract.demo.
ScreenPtr titleScreen(Context& context);
ScreenPtr titleScreenWith(Context& context, Path attractDemo);

}  // namespace castellan
