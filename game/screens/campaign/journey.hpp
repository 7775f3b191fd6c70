#pragma once

#include "game/assets/load_level.hpp"
#include "game/persist/save.hpp"
#include "game/screens/screen.hpp"

// The way through a campaign, or through one map: which screen comes next.
namespace castellan {

class DemoRecorder;

inline constexpr std::array<std::string_view, 3> kDifficultyLabels{"Easy", "Medium", "Hard"};

struct Journey {
    Progress progress;
    Difficulty difficulty = Difficulty::Medium;
    std::shared_ptr<DemoRecorder> recorder;  ///< Null if no demo is being made.
};

/// Plays the level from its start, after the story if there is one, and autosaves.
ScreenPtr enterLevel(Context& context, const LoadedLevel& loaded, Journey journey, const std::string& story = {});

/// Enters the campaign's level that the journey has come to. If it does not load, says why and offers to try again.
ScreenPtr travel(Context& context, const Journey& journey, const LevelAssets* earlier = nullptr);

/// The reckoning of a finished level, and then the next one or the ending.
ScreenPtr leaveLevel(Context& context, const World& world, const LoadedLevel& loaded, Journey journey);

/// Goes on from a save. Throws InputError, with a message for the player.
ScreenPtr resume(Context& context, const Path& saveFile, const LevelAssets* earlier = nullptr,
                 std::shared_ptr<DemoRecorder> recorder = nullptr);

/// What is carried into another attempt after a death: as on entry, less a life, and never worse off than at the start
/// of a game, so that a level entered half dead can still be won.
Carried carriedAfterDeath(const World& world, const Carried& atEntry);

}  // namespace castellan
