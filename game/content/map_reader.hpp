#pragma once

#include "game/content/level.hpp"
#include "game/content/map_source.hpp"

namespace castellan {

inline constexpr int kMapFormat = 1;
inline constexpr int kGridLimit = 1024;
inline constexpr int kThingLimit = 100'000;
/// How Wolfenstein 3D's GAMEMAPS begins.
inline constexpr std::string_view kGameMapsSignature = "TED5v1.0";

struct MapReading {
    std::optional<Level> level;  ///< Unless a problem stops loading.
    std::optional<Level> draft;  ///< Otherwise what could be read, if there is a grid: for showing, not for playing.
    Problems problems;           ///< All but those that need an image decoded or a route found, in the file's order.
    MapSource source;
    std::vector<std::string> namedFiles;  ///< Absolute: the map and each file that it names, the missing ones too.
    FileReferences references;
};

/// The file of the campaign whose includes apply to a map; an empty path for none. Left out, it is looked for.
using IncludingFile = std::optional<Path>;

/// Bad input never throws. Problems name the file as it is given here.
MapReading readMap(const Path& file);
MapReading readMapUnder(const IncludingFile& campaign, const Path& file);

/// As if the file held this text; it need not exist.
MapReading readMap(const Path& file, std::string text, const IncludingFile& campaign = {});

/// From a level's `texts`, as a save or demo keeps them. A missing image, mesh or sound is only a warning.
MapReading readEmbeddedMap(std::vector<SourceText> texts);

/// If the file is something other than a map, what it seems to be and what to do with it, such as the `import` to run.
std::optional<Problem> recogniseOtherFile(const JsonDocument& document);

}  // namespace castellan
