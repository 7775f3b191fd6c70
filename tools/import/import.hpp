#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/gfx/image_file.hpp"

namespace castellan {

struct ImportedMap {
    std::string text;                ///< In format 1.
    std::string summary;             ///< What it was made from.
    std::vector<std::string> notes;  ///< What was chosen, approximated or left out.
};

struct Import {
    std::vector<ImportedMap> maps;
    std::map<std::string, RgbaImage> images;  ///< By the path that the maps give them.
    std::vector<Path> inputs;                 ///< Every file that was read, or that the maps name.
};

/// Converts Wolfenstein 3D's maps, a Tiled map, or any JSON or text that holds a grid. `layer` may be empty.
/// Throws InputError.
Import importMaps(const Path& file, const std::string& layer);

/// The maps, as 01.json, 02.json and so on, and then the images.
std::vector<Path> filesOf(const Import& import, const Path& folder);

/// Makes the folders, replaces what is in the way, and returns the maps. Throws InputError.
std::vector<Path> writeImport(const Import& import, const Path& folder);

}  // namespace castellan
