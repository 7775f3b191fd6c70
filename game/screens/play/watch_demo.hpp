#pragma once

#include "game/persist/demo.hpp"
#include "game/screens/play/playtest.hpp"

namespace castellan {

/// Plays a demo at its own pace; `how` needs no pilot. Throws InputError if the demo's level does not load.
ScreenPtr watchDemo(Context& context, Demo demo, Playtest how);

}  // namespace castellan
