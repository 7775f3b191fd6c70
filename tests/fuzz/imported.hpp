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
    // Keys that are each right may be wrong together, as a ceiling below its floor is. The user is shown those.
    const bool hasOwnKeys = bytes.find("properties") != std::string::npos;
    for (const ImportedMap& map : import.maps) {
        for (const Problem& problem : readMap(scratchFile("out/01.json"), map.text).problems) {
            if (hasOwnKeys && (problem.code == Code::BadValue || problem.code == Code::UnknownName)) continue;
            promise(!stopsLoading(problem.code), "an imported map loads, but " + describe(problem));
        }
    }
}

}  // namespace castellan::fuzz
