#pragma once

#include "game/persist/save.hpp"
#include "game/screens/context.hpp"

// Where campaigns are, and where they have gone.
namespace castellan {

/// The built-in one, then the player's, which lie in their campaigns folder or one folder further in.
std::vector<Path> findCampaigns(const Context& context);

/// If the campaign's file has gone, looks among those campaigns, and at the one named on the command line, for the
/// one that has this level. Then points `progress` and the level's `texts` at where it is now.
void followMovedCampaign(const Context& context, Progress& progress, std::vector<SourceText>& texts,
                         const std::string& levelName);

}  // namespace castellan
