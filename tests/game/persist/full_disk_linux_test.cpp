#include <sys/resource.h>

#include <csignal>

#include "tests/game/persist/stored.hpp"

using namespace castellan;
using namespace playing;

TEST_CASE("a full disk leaves the old save whole, and says so") {
    const ScratchFolder folder;
    const Path file = folder.write("game.save", "the old save");
    const World world = worldFrom({"#####", "#@.e#", "#####"});
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string refusal = refusalOf([&] { writeSave(file, world, {}, {}); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK(refusal.starts_with("cannot write"));
    CHECK(bytesOf(file) == "the old save");
}
