#pragma once

#include "game/content/campaign.hpp"

namespace castellan {

/// What lies between the levels: weapon-lost and no-secret-level, placed in the campaign's file. It reads each map.
Problems problemsBetweenLevels(const Campaign& campaign);

/// Of one of a campaign's maps: without an exit, it ends the campaign.
void judgeAsCampaignLevel(Problems& problems);

}  // namespace castellan
