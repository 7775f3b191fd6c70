#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/map_reader.hpp"
#include "tools/cli/commands.hpp"
#include "tools/import/import.hpp"

namespace castellan {

int runImport(const ImportFlags& flags) {
    const Import import = importMaps(flags.file, flags.layer);
    const std::vector<Path> files = writeImport(import, flags.out, flags.force);
    int status = kDone;
    for (std::size_t i = 0; i < files.size(); ++i) {
        fmt::print("{}: from {}\n", printable(files[i].string()), printable(import.maps[i].summary));
        for (const std::string& note : import.maps[i].notes) fmt::print("  {}\n", printable(note));
        const MapReading reading = readMap(files[i]);
        std::fflush(stdout);
        for (const Problem& problem : reading.problems) fmt::print(stderr, "{}\n", describe(problem));
        if (!reading.level) status = kBadInput;
    }
    return status;
}

}  // namespace castellan
