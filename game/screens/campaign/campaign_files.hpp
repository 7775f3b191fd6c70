#pragma once

#include "game/content/campaign.hpp"
#include "game/persist/save.hpp"
#include "game/screens/screen.hpp"

// Where campaigns are, and where they have gone.
namespace castellan {

/// The built-in campaign, then all that is in the player's campaigns folder and is no part of something else there:
/// bundles, campaign files, lone maps, and whatever only looks like one.
std::vector<Path> findCampaigns(const Path& dataFolder);

/// One of those. What is no JSON, zip or folder is not read.
CampaignReading readListedCampaign(const Path& path);

/// If the campaign or the level's map has gone, looks among those campaigns, and at the one named on the command line,
/// for the one that has this level. Then points `progress` and the level's `texts` at where it is now.
void followMovedCampaign(const Context& context, Progress& progress, std::vector<SourceText>& texts,
                         const std::string& levelName);

/// The same for a demo, which knows its map and no campaign.
void followMovedMap(const Path& dataFolder, std::vector<SourceText>& texts);

}  // namespace castellan
