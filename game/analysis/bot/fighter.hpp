#pragma once

#include "game/analysis/bot/navigator.hpp"

namespace castellan::bot {

struct Orders {
    int quarry = -1;     ///< The thing that must die, whether or not it fights.
    bool hurry = false;  ///< The feet go on with the plan while the hands shoot.
    /// It leaves alive the last of those that would send a risky signal, unless that is the quarry.
    bool holdsFire = false;
};

/// The bot's aim and footwork.
class Fighter {
public:
    explicit Fighter(int seed) : rng_{static_cast<std::uint64_t>(seed)} {}

    /// Changes what the bot meant to do, if an enemy or a projectile calls for it.
    Intent react(const World& world, const Route& route, Intent plan, const Orders& orders);

private:
    const Actor* chooseTarget(const World& world, const Route& route, const Orders& orders);
    Position footwork(const World& world, const Actor& target);

    Rng rng_;
    Navigator charge_;
    int target_ = -1;    ///< In World::actors.
    int alertness_ = 0;  ///< Rises while an enemy is in view.
    int side_ = 1;
};

/// Whether the player has a gun, and something to fire from it.
bool canShoot(const World& world);

/// The highest slot that suits that distance, and whose blast would not reach back. Unless `spendsBombs`, a weapon with
/// a blast is the last resort. kNoDefinition for empty hands.
DefinitionId weaponFor(const World& world, Fixed distance, bool spendsBombs = false);

}  // namespace castellan::bot
