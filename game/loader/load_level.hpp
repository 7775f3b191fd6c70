#pragma once

#include "game/assets/file_watcher.hpp"
#include "game/assets/level_assets.hpp"
#include "game/content/map_reader.hpp"

namespace castellan {

struct LoadOptions {
    /// Files that are unchanged since these were loaded are not decoded again.
    const LevelAssets* earlier = nullptr;
    /// Look for the way to the exit, and for what cannot be reached. Its findings never stop a level loading.
    bool analyse = true;
    IncludingFile campaign{};
};

struct LoadedLevel {
    std::shared_ptr<const Level> level;         ///< Null if a problem stops it loading.
    std::shared_ptr<const Level> draft;         ///< The level, or else what could be read of it: for showing only.
    std::shared_ptr<const LevelAssets> assets;  ///< The draft's. Both are null only if there is no grid.
    Problems problems;                          ///< Of the text, the files it names and its layout; the map's first.
    MapSource source;
    std::vector<FileStamp> files;  ///< All that it was made from or found missing: for a FileWatcher.
    FileReferences references;
};

/// Bad input never throws.
LoadedLevel loadLevel(const Path& file, const LoadOptions& options = {});

/// As if the file held this text; it need not exist.
LoadedLevel loadLevel(const Path& file, std::string text, const LoadOptions& options = {});

/// From the texts in a save or a demo. An image, palette or mesh that is missing or broken is only a warning.
/// The layout is not analysed.
LoadedLevel loadEmbeddedLevel(std::vector<SourceText> texts, const LevelAssets* earlier = nullptr);

}  // namespace castellan
