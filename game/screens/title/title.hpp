#pragma once

#include "engine/core/files.hpp"
#include "game/screens/menu/choice_menu.hpp"

namespace castellan {

inline constexpr std::string_view kTitleMusic = "overture";
inline constexpr double kSecondsBeforeAttract = 20;

/// The main menu. Left idle, it plays data/attract.demo.
ScreenPtr titleScreen(Context& context);
ScreenPtr titleScreenWithDemo(Context& context, Path attractDemo);

/// For any menu that offers the way back to it.
Choice titleChoice(Context& context);

enum class StartAt : std::uint8_t { FirstLevel, ChosenLevel };

/// Asks which campaign if there are several, which level if wanted, and how hard.
ScreenPtr newGameMenu(Context& context, const Backdrop& backdrop, StartAt start);

}  // namespace castellan
