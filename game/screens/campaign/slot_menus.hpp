#pragma once

#include "game/screens/menu/menu.hpp"

namespace castellan {

/// `load` gives the screen that plays on from a file, or throws InputError.
ScreenPtr loadMenu(Context& context, Backdrop backdrop, std::function<ScreenPtr(const Path&)> load);

/// `save` says whether it worked, and tells the player if it did not.
ScreenPtr saveMenu(Context& context, Backdrop backdrop, std::function<bool(std::string_view slot)> save);

}  // namespace castellan
