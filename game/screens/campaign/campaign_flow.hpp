#pragma once

#include "game/loader/load_level.hpp"
#include "game/persist/save.hpp"
#include "game/screens/campaign/story.hpp"
#include "game/screens/screen.hpp"

// Which screen comes next in a campaign, or in a map played by itself.
namespace castellan {

class DemoRecorder;

struct CampaignState {
    Progress progress;
    Difficulty difficulty = Difficulty::Medium;
    std::shared_ptr<DemoRecorder> recorder;  ///< Null if no demo is being made.
};

/// Moves on from a finished level: to its secret one if that exit was taken, and otherwise to the next.
void passLevel(Progress& progress, const World& finished);

/// Skips a secret level that the campaign does not have. False if no level is left.
bool settleInto(Progress& progress, const Campaign& campaign);

/// Plays the level from its start, after the story if there is one, and autosaves.
ScreenPtr enterLevel(Context& context, const LoadedLevel& loaded, CampaignState state, const Story& story = {});

/// Begins a new game at the level that `state` names. If a level does not load, the player is told why and may try
/// again.
ScreenPtr startCampaign(Context& context, CampaignState state);

/// The tally of a finished level, and then the next one or the ending.
ScreenPtr finishLevel(Context& context, const World& world, const LoadedLevel& loaded, CampaignState state);

/// Goes on from a save. Throws InputError, with a message for the player.
ScreenPtr resumeSave(Context& context, const Path& saveFile, const LevelAssets* earlier = nullptr,
                     std::shared_ptr<DemoRecorder> recorder = nullptr);

}  // namespace castellan
