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
};

/// Converts Wolfenstein 3D's maps, a Tiled map, or any JSON that holds a grid. `layer` may be empty.
/// Throws InputError.
Import importMaps(const Path& file, const std::string& layer);

/// Writes 01.json, 02.json and so on, and returns them. Throws InputError, having written nothing, if a file is in
/// the way and `overwrite` is false.
std::vector<Path> writeImport(const Import& import, const Path& folder, bool overwrite);

}  // namespace castellan
