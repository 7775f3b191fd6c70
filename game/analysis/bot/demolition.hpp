#pragma once

#include "game/analysis/bot/navigator.hpp"

namespace castellan::bot {

/// Breaks scenery from where its blast, and those that it sets off, do the least harm.
class Demolition {
public:
    /// None if there is nowhere near to shoot from. With a `region`, it keeps to the cells of Route::regions that have
    /// it.
    std::optional<Intent> destroy(const World& world, const Route& route, const Actor& target,
                                  std::optional<int> region);

private:
    std::optional<Cell> chooseStand(const World& world, const Route& route, const Actor& target,
                                    std::optional<int> region);

    Navigator navigator_;
    DistanceField surroundings_;
    int target_ = -1;  ///< In Level::things.
    std::optional<Cell> stand_;
};

/// Whether a blast is about to go off near enough to walk into.
bool isFuseBurning(const World& world);

}  // namespace castellan::bot
