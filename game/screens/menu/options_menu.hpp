#pragma once

#include "game/screens/menu/menu.hpp"

namespace castellan {

ScreenPtr optionsMenu(Context& context, const Backdrop& backdrop);

ScreenPtr bindingsMenu(Context& context, Backdrop backdrop);

}  // namespace castellan
