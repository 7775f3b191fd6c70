// A process that does nothing but save is killed, again and again.

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "engine/core/rng.hpp"
#include "game/content/map_reader.hpp"
#include "game/persist/save.hpp"
#include "tests/limits/capped.hpp"
#include "tools/editor/document/map_file.hpp"

using namespace castellan;

namespace {

constexpr int kKills = SANITIZED ? 10 : 100;

/// `save` is told which of two versions to write.
void killWhileSaving(const std::function<void(bool)>& save, const std::function<void()>& checkWhole) {
    Rng rng{1};
    for (int round = 0; round < kKills; ++round) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            try {
                for (bool second = round % 2 == 0;; second = !second) save(second);
            } catch (...) {
                _exit(1);
            }
        }
        usleep(rng.below(SANITIZED ? 200'000 : 10'000));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        REQUIRE(WIFSIGNALED(status));
        checkWhole();
    }
}

}  // namespace

TEST_CASE("a save is whole, whenever the game is killed") {
    const ScratchFolder folder;
    const Path file = folder / "quick.save";
    const World world =
        makeWorld(std::make_shared<Level>(*readMap(folder / "map.json", "[[0]]").level), Difficulty::Easy);
    const auto save = [&](bool second) { writeSave(file, world, {.levelIndex = second ? 2 : 1}, {}); };
    save(false);
    killWhileSaving(save, [&] { CHECK(readSave(file).progress.levelIndex > 0); });
}

TEST_CASE("a map is whole, whenever the editor is killed") {
    const ScratchFolder folder;
    const std::string first = "[[0]]" + std::string(100'000, ' ');
    const std::string second = "[[0, 0]]" + std::string(50'000, '\n');
    const Path file = folder.write("map.json", first);
    editor::MapFile firstOpen(file, folder / "recovery");
    editor::MapFile secondOpen(folder.write("other.json", second), folder / "recovery");
    killWhileSaving([&](bool other) { (other ? secondOpen : firstOpen).saveAs(file); },
                    [&] {
                        const std::string onDisk = readFile(file, kMebibyte);
                        CHECK((onDisk == first || onDisk == second));
                    });
}
