#pragma once

#include "game/content/map_reader.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tools/import/import.hpp"

namespace castellan::fuzz {

inline void importAndLoad(std::string_view name, const std::string& bytes) {
    if (!staysInside(bytes)) return;
    const Import import = importMaps(writeScratch(name, bytes), "");
    if (!isSampled(bytes)) return;
    for (const auto& image : import.images) writeScratch("out/" + image.first, "");
    for (const ImportedMap& map : import.maps) {
        for (const Problem& problem : readMap(scratchFile("out/01.json"), map.text).problems) {
            promise(!stopsLoading(problem.code), "an imported map loads, but " + describe(problem));
        }
    }
}

}  // namespace castellan::fuzz
