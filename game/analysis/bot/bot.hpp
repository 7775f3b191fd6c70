#pragma once

#include "game/analysis/bot/demolition.hpp"
#include "game/analysis/bot/fighter.hpp"
#include "game/analysis/bot/navigator.hpp"
#include "game/analysis/route.hpp"

namespace castellan {

/// Plays a level from its start through ordinary commands. It knows the map, but not the dice; it needs a moment to
/// react, and turns no faster than a hand on a mouse.
class Bot {
public:
    explicit Bot(const World& world);
    /// A later attempt goes farther out of its way for supplies, and moves differently in a fight.
    Bot(const World& world, Route route, int attempt);

    /// The command for the world's next tick; none once the level is finished or the bot has failed.
    std::optional<Command> play(const World& world);

    /// Where and why it could not finish. Empty until then.
    const std::string& failure() const { return failure_; }

private:
    std::string describeGoal(const World& world) const;
    void reconsider(const World& world);
    void watchProgress(const World& world);
    void chooseErrand(const World& world);
    void raidSecret(const World& world);
    bot::Intent pursueGoal(const World& world);
    bot::Intent walkOn(const World& world, bot::Destination destination);
    bot::Intent clearTheWay(const World& world, const bot::Intent& plan);

    Route route_;
    std::size_t goal_ = 0;
    bool hasBeenInPlace_ = false;  ///< For the goal: where the route means it to be achieved.
    std::size_t signalsKnown_ = 0;
    bool isRouteInDoubt_ = false;
    int reroutes_ = 0;
    int attempt_;
    bot::Navigator navigator_;
    bot::Demolition demolition_;
    bot::Ways ways_;
    DistanceField surroundings_;
    bot::Fighter fighter_;
    std::optional<std::size_t> errand_;  ///< An item that it has gone to fetch.
    std::optional<Cell> toBreak_;
    int lastProgressTick_ = 0;
    std::string failure_;
};

}  // namespace castellan
