#pragma once

#include "game/content/map_reader.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tools/import/import.hpp"

namespace castellan::fuzz {

inline void importAndLoad(const Path& file) {
    const Import import = importMaps(file, "");
    for (const auto& image : import.images) writeScratch("out/" + image.first, "");
    for (const ImportedMap& map : import.maps) {
        for (const Problem& problem : readMap(scratchFile("out/01.json"), map.text).problems) {
            promise(!stopsLoading(problem.code), "an imported map loads, but " + describe(problem));
        }
    }
}

}  // namespace castellan::fuzz
