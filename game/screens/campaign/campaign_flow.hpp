#pragma once

#include "game/loader/load_level.hpp"
#include "game/persist/save.hpp"
#include "game/screens/screen.hpp"

// Where campaigns are, and which screen comes next in one or in a map played by itself.
namespace castellan {

class DemoRecorder;

struct CampaignState {
    Progress progress;
    Difficulty difficulty = Difficulty::Medium;
    std::shared_ptr<DemoRecorder> recorder;  ///< Null if no demo is being made.
};

/// Plays the level from its start, after the story if there is one, and autosaves.
ScreenPtr enterLevel(Context& context, const LoadedLevel& loaded, CampaignState state, const std::string& story = {});

/// Begins a new game at the level that `state` names. If a level does not load, the player is told why and may try
/// again.
ScreenPtr startCampaign(Context& context, CampaignState state);

/// The tally of a finished level, and then the next one or the ending.
ScreenPtr finishLevel(Context& context, const World& world, const LoadedLevel& loaded, CampaignState state);

/// Goes on from a save. Throws InputError, with a message for the player.
ScreenPtr resumeSave(Context& context, const Path& saveFile, const LevelAssets* earlier = nullptr,
                     std::shared_ptr<DemoRecorder> recorder = nullptr);

/// The built-in campaign, then the player's, which lie in their campaigns folder or one folder further in.
std::vector<Path> findCampaigns(const Context& context);

/// If the campaign's file has gone, looks among those campaigns, and at the one named on the command line, for the
/// one that has this level. Then points `progress` and the level's `texts` at where it is now.
void followMovedCampaign(const Context& context, Progress& progress, std::vector<SourceText>& texts,
                         const std::string& levelName);

}  // namespace castellan
