#pragma once

#include "game/analysis/bot/intent.hpp"
#include "game/analysis/bot/ways.hpp"

namespace castellan::bot {

class Navigator {
public:
    /// One tick of the way there, opening doors, working lifts and waiting for hazards; none if there is no way. Once
    /// there, it makes for the centre.
    std::optional<Intent> walkTo(const World& world, const Route& route, Destination destination,
                                 int mostSteps = kUnreached);

    /// Whether, since this was last asked, it has come nearer to its destination than ever before.
    bool gainedGround();

private:
    std::optional<Intent> workFloors(const World& world, Cell here, Cell next) const;
    bool waitsForHazard(const World& world, Cell here);
    std::optional<Cell> breakableAhead(const World& world, Cell here) const;

    Ways ways_;
    Destination destination_{{-1, -1}};
    int layout_ = 0;
    int fewestSteps_ = 0;
    int ticksAtHazard_ = 0;
    bool gainedGround_ = false;
};

}  // namespace castellan::bot
