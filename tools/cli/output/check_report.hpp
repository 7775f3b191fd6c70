#pragma once

#include <string>

#include "game/content/campaign.hpp"
#include "game/loader/load_level.hpp"

namespace castellan {

// What `check` says. Each quotes the file's problems on standard error, sums it up in a line of standard output, and
// returns whether it is free of errors.
bool reportMap(const std::string& file, const LoadedLevel& loaded, bool json);
bool reportCampaign(const std::string& file, const CampaignReading& reading, bool json);

}  // namespace castellan
