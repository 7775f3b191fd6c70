#pragma once

#include "game/screens/menu/menu.hpp"

namespace castellan {

ScreenPtr optionsMenu(Context& context, const Backdrop& backdrop);

}  // namespace castellan
