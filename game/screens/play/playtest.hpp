#pragma once

#include <optional>

#include "game/persist/demo.hpp"
#include "game/screens/screen.hpp"
#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

namespace castellan {

struct LevelAssets;

/// Plays in the player's place, as a bot or a demo does. Nothing means that it has finished.
using Pilot = std::function<std::optional<Command>(const World&)>;

struct Playtest {
    Pilot pilot;  ///< Without one, the player plays.
    std::function<void(const World&)> onReturn;
    std::string caption;  ///< Shown throughout.
    bool anyKeyReturns = false;
};

/// Plays a world outside any campaign, and without saves. It closes on Esc, and soon after an exit, a death or the
/// pilot's last command.
ScreenPtr playtest(Context& context, std::shared_ptr<const LevelAssets> assets, World world, Playtest how);

/// Plays a demo at its own pace; `how` needs no pilot. Throws InputError if the demo's level does not load.
ScreenPtr watchDemo(Context& context, Demo demo, Playtest how);

}  // namespace castellan
