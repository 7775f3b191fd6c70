#pragma once

#include "tests/game/content/maps.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/import/import.hpp"

namespace castellan {

/// Writes the import into the folder and reads its maps back.
inline std::vector<Level> levelsOf(const Import& import, const ScratchFolder& folder) {
    std::vector<Level> levels;
    for (const Path& file : writeImport(import, folder / "out")) levels.push_back(cleanLevel(readMap(file)));
    return levels;
}

/// Rows of . floor, # wall, P pushwall, D door and = grate.
inline Strings planOf(const Level& level) {
    Strings rows(level.cells.height());
    forEachCell(rectOf(level.cells.size()), [&](Cell cell) {
        rows[cell.y] += level.map[cell].isDoor ? 'D' : ".#=P"[static_cast<int>(level.map[cell].shape)];
    });
    return rows;
}

inline bool notes(const Import& import, const std::string& words) {
    const Strings& all = import.maps.at(0).notes;
    return std::any_of(all.begin(), all.end(),
                       [&](const std::string& note) { return note.find(words) != std::string::npos; });
}

inline void checkRefused(const Path& file, const std::string& words, const std::string& layer = "") {
    try {
        importMaps(file, layer);
        FAIL("it was imported");
    } catch (const InputError& error) {
        CAPTURE(error.what());
        CHECK(std::string(error.what()).find(words) != std::string::npos);
    }
}

}  // namespace castellan
