#pragma once

#include <string_view>
#include <vector>

#include "tools/artgen/sound/signal.hpp"

namespace castellan::sound {

struct Effect {
    std::string_view name;
    Signal (*make)();
    double trimDecibels = 0;  ///< From the loudness that the set shares.
};

std::vector<Effect> weaponEffects();
std::vector<Effect> enemyEffects();
std::vector<Effect> worldEffects();

}  // namespace castellan::sound
