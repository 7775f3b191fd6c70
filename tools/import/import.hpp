#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/gfx/image_file.hpp"
#include "engine/platform/audio_file.hpp"

namespace castellan {

struct ImportedMap {
    std::string text;                ///< In format 1.
    std::string summary;             ///< What it was made from.
    std::vector<std::string> notes;  ///< What was chosen, approximated or left out.
};

/// Files are listed by the paths that the maps give them.
struct Import {
    std::vector<ImportedMap> maps;
    std::string campaign;  ///< Empty if the maps make none.
    std::map<std::string, RgbaImage> images;
    std::map<std::string, std::string> texts;
    /// Each is made as it is written, since a game's music would fill the memory.
    std::map<std::string, std::function<Recording()>> recordings;
    std::vector<std::string> notes;  ///< Those that concern no one map.
    std::vector<Path> inputs;        ///< Every file that was read, or that the maps name.
};

/// Converts a copy of Wolfenstein 3D or just its maps, a Tiled map, or any JSON or text that holds a grid. `layer` may
/// be empty. Throws InputError.
Import importMaps(const Path& fileOrFolder, const std::string& layer);

/// "01.json" for the first.
std::string mapFileName(std::size_t index);

/// The maps, and then the rest.
std::vector<Path> filesOf(const Import& import, const Path& folder);

/// Makes the folders, replaces what is in the way, and returns the maps. Nothing appears until all is written.
/// `onProgress` is told what share of that is done. Throws InputError.
std::vector<Path> writeImport(const Import& import, const Path& folder,
                              const std::function<void(double)>& onProgress = {});

}  // namespace castellan
