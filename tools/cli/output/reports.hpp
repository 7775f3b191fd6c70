#pragma once

#include <string>

#include "game/content/campaign.hpp"
#include "game/loader/load_level.hpp"
#include "game/sim/world.hpp"

namespace castellan {

// What `check` says. Each quotes the file's problems on standard error, sums it up in a line of standard output, and
// returns whether it is free of errors.
bool reportMap(const std::string& file, const LoadedLevel& loaded, bool json);
bool reportCampaign(const std::string& file, const CampaignReading& reading, bool json);

// What `solve` and `replay` both say of a level that has been played.

/// The members of a JSON object, without its braces.
std::string playFields(const World& world, bool rulesMatch);

/// Two indented lines.
std::string playSummary(const World& world);

/// Minutes and seconds.
std::string playTime(const World& world);

}  // namespace castellan
