#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/grid.hpp"

namespace castellan {

struct WolfLevel {
    std::string name;
    Grid<std::uint16_t> structure;  ///< Plane 0.
    Grid<std::uint16_t> objects;    ///< Plane 1.
    int slot = 0;                   ///< Its place in MAPHEAD, which says its episode.
};

/// The MAPHEAD beside a GAMEMAPS file, with the same extension, in any letter case. Throws InputError.
Path findMapHead(const Path& gameMaps);

/// From the bytes of both files. Throws InputError if either is cut off or is something else.
std::vector<WolfLevel> decodeWolfLevels(std::string_view mapHead, std::string_view gameMaps);

}  // namespace castellan
