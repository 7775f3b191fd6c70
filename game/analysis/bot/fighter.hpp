#pragma once

#include "game/analysis/bot/navigator.hpp"

namespace castellan::bot {

/// The bot's aim and footwork.
class Fighter {
public:
    explicit Fighter(int seed) : rng_{static_cast<std::uint64_t>(seed)} {}

    /// Changes what the bot meant to do, if an enemy or a projectile calls for it. `quarry` is the thing that must die
    /// whether or not it fights. In a hurry, the feet go on with the plan while the hands shoot.
    Intent react(const World& world, Intent plan, int quarry, bool hurry);

private:
    const Actor* chooseTarget(const World& world, int quarry);
    Position footwork(const World& world, const Actor& target);

    Rng rng_;
    Navigator charge_;
    int target_ = -1;    ///< In Level::things.
    int alertness_ = 0;  ///< Rises while an enemy is in view.
    int side_ = 1;
};

/// Whether the player has a gun, and something to fire from it.
bool canShoot(const World& world);

}  // namespace castellan::bot
