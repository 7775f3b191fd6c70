#include "game/content/map_format.hpp"
#include "tests/fuzz/brief_level.hpp"
#include "tests/fuzz/exercise.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    for (const char* name : {"blast.json", "blast.png"})
        writeScratch(name, projectFile(Path("textures/sprites") / name));
    writeScratch("models/gem.obj", projectFile("maps/examples/models/gem.obj"));
    writeScratch("palette.hex", "000000\nffffff\nff0000\n");
    writeScratch("shared.json", R"({"legend": {"q": {"wall": "blast.png"}}})");
    return {projectFile("tests/fuzz/seeds/room.json"),     projectFile("tests/fuzz/seeds/arena.json"),
            projectFile("tests/fuzz/seeds/files.json"),    projectFile("tests/game/content/samples/map-1.json"),
            projectFile("tests/fuzz/seeds/machines.json"), projectFile("maps/examples/first.json"),
            "[[1, 1, 1], [1, 0, \"X\"], [1, 1, 1]]"};
}

void tryInput(const std::string& bytes) {
    if (!staysInside(bytes)) return;
    if (!isSampled(bytes)) return playBriefly(readEmbeddedMap(briefTexts(bytes)));
    const LoadedLevel loaded = loadLevel(scratchFile("map.json"), bytes, {arena().assets.get()});
    exercise(loaded);
    if (!loaded.level) return;
    const MapReading tidied = readMap(scratchFile("map.json"), formatMap(loaded.source.document->root()));
    promise(tidied.level && tidied.level->cells.size() == loaded.level->cells.size() &&
                tidied.level->things.size() == loaded.level->things.size(),
            "a map is the same once formatted");
}

}  // namespace castellan::fuzz
