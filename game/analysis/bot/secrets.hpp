#pragma once

#include <functional>

#include "game/analysis/route.hpp"
#include "game/sim/world.hpp"

namespace castellan::bot {

/// The nearest pushwall, of those beside `reached` and not on the route, that has a wanted item shut in behind it.
std::optional<Goal> secretWorthOpening(const World& world, const Route& route, const DistanceField& reached,
                                       const std::function<bool(const Item&)>& isWanted);

}  // namespace castellan::bot
