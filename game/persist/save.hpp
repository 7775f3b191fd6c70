#pragma once

#include "engine/core/files.hpp"
#include "engine/core/grid.hpp"
#include "engine/gfx/indexed_image.hpp"
#include "game/content/source_text.hpp"
#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kSaveFormat = 1;

/// In full colour, since the menu that shows it may have another palette. It may be empty.
using Thumbnail = Grid<Rgb>;

inline constexpr Size kThumbnailSize{128, 80};

/// The middle of the picture, shrunk to kThumbnailSize.
Thumbnail thumbnailOf(ImageView picture, const Palette& palette);

/// Over the levels of a game that have been finished.
struct Totals {
    int levels = 0;
    int seconds = 0;
    Counts found;
    Counts total;

    friend bool operator==(const Totals&, const Totals&) = default;
};

/// Where a level stands in the game as a whole.
struct Progress {
    std::string campaignFile;  ///< Empty for a map played by itself.
    int levelIndex = 0;
    bool inSecretLevel = false;
    Carried atEntry;  ///< What the level restarts with.
    std::string campaignName{};
    int firstLevelIndex = 0;
    std::uint64_t gameId = 0;  ///< Shared by all the saves that stem from one New Game.
    Totals totals{};
    /// Whether a difficulty was chosen since the level began, and which.
    bool hasChosenDifficulty = false;
    Difficulty chosenDifficulty = Difficulty::Medium;

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// What a list of slots shows.
struct SaveLabel {
    std::string levelName;
    Difficulty difficulty = Difficulty::Medium;
    int ticksPlayed = 0;
    std::int64_t savedAt = 0;  ///< Seconds since 1970.
    Thumbnail thumbnail;
};

struct SavedWorld;

/// To go on from it, load `texts` and call restoreWorld.
struct Save {
    SaveLabel label;
    Progress progress;
    std::vector<SourceText> texts;
    std::shared_ptr<const SavedWorld> world;
};

// All of these throw InputError, with a message for the player. Reading never changes a file.

/// Makes the folder if need be. If it fails, the old file is whole.
void writeSave(const Path& file, const World& world, const Progress& progress, const Thumbnail& thumbnail);

/// It loads no level, so it is quick enough for a list of slots.
Save readSave(const Path& file);

World restoreWorld(const Save& save, std::shared_ptr<const Level> level);

}  // namespace castellan
