#pragma once

#include "game/screens/menu/menu.hpp"

namespace castellan {

ScreenPtr optionsMenu(Context& context, const Backdrop& backdrop);

/// Each action's keys in a table, where any can be bound anew.
ScreenPtr bindingsMenu(Context& context, Backdrop backdrop);

}  // namespace castellan
