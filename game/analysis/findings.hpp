#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content/campaign.hpp"
#include "game/content/level.hpp"

namespace castellan {

/// A problem of the level as a whole, which has yet to be given its place in the file.
struct Finding {
    Code code;
    std::string message;
    std::optional<Cell> cell;
    std::optional<int> thing;  ///< An index into Level::things, when that thing is at fault.
};

/// What cannot be reached, and what can lose the way out, on all three difficulties.
std::vector<Finding> analyse(const Level& level);

/// What lies between the levels: weapon-lost and no-secret-level, placed in the campaign's file. It reads each map.
Problems problemsBetweenLevels(const Campaign& campaign);

/// Of one of a campaign's maps: without an exit, it ends the campaign.
void judgeAsCampaignLevel(Problems& problems);

}  // namespace castellan
