#pragma once

#include <string>

#include "game/sim/world.hpp"

// What `solve` and `replay` both say of a level that has been played.
namespace castellan {

/// The members of a JSON object, without its braces.
std::string playFields(const World& world, bool rulesMatch);

/// Two indented lines.
std::string playSummary(const World& world);

/// Minutes and seconds.
std::string playTime(const World& world);

}  // namespace castellan
