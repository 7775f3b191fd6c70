#include "game/sound/footsteps.hpp"

#include "game/content/map_reader.hpp"
#include "game/sim/step.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

using Sounds = std::vector<std::string_view>;

Sounds feetIn(const std::string& map, const Command& command) {
    World world = makeWorld(std::make_shared<Level>(readMap("hall.json", map).level.value()), Difficulty::Medium);
    Footsteps footsteps;
    Sounds sounds;
    for (int tick = 0; tick < 5 * kTicksPerSecond; ++tick) {
        step(world, command);
        if (const std::string_view sound = footsteps.after(command, world.player); !sound.empty()) {
            sounds.push_back(sound);
        }
    }
    return sounds;
}

}  // namespace

TEST_CASE("the feet take turns, once for each stride that is walked") {
    CHECK(feetIn(R"(["@.......#"])", {.forward = kFullThrottle}) == Sounds{"step-left", "step-right", "step-left"});
    CHECK(feetIn(R"(["@#"])", {.forward = kFullThrottle}).empty());
    CHECK(feetIn(R"({"legend": {"c": {"conveyor": "east"}}, "player": {"x": 0.5, "y": 0.5}, "grid": ["cccccccc"]})", {})
              .empty());
}

TEST_CASE("a fall from a ledge ends in a landing, but a step down does not") {
    const auto over = [](const std::string& depth) {
        return feetIn(R"({"legend": {"_": {"ceiling-height": 1, "floor-height": )" + depth + R"(}}, "grid": ["@_#"]})",
                      {.forward = kFullThrottle});
    };
    CHECK(over("-1") == Sounds{"landing"});
    CHECK(over("-0.25").empty());
}
