#pragma once

#include "engine/core/problem.hpp"
#include "game/screens/menu/menu.hpp"

namespace castellan {

/// Gives the screen that plays on from a file, or throws InputError.
using Loader = std::function<ScreenPtr(const Path& file)>;
/// Says whether it worked, and tells the player if it did not.
using Saver = std::function<bool(std::string_view slot)>;

ScreenPtr loadMenu(Context& context, Backdrop backdrop, Loader load);
ScreenPtr saveMenu(Context& context, Backdrop backdrop, Saver save);

/// Says what a Loader threw.
ScreenPtr loadFailure(Context& context, Backdrop backdrop, const InputError& error);

}  // namespace castellan
