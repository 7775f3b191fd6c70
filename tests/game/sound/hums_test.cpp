#include "game/sound/hums.hpp"

#include "game/content/map_reader.hpp"
#include "game/sim/step.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

World machineRoom(const std::string& rows) {
    const std::string text = R"({"legend": {
        "O": {"wall": "gears", "hum": "gears"}, "~": {"hum": "fire"}, "b": {"thing": "boiler", "hum": "engine"},
        "c": {"thing": "coins", "hum": "clock"}, "_": {"sends": "power"}, "m": {"hum": "engine", "on": "power"}},
        "grid": [)" + rows + "]}";
    return makeWorld(std::make_shared<Level>(readMap("room.json", text).level.value()), Difficulty::Medium);
}

std::vector<Hum> heardIn(const World& world) {
    Hums hums(*world.level);
    const std::span<const Hum> heard = hums.heard(world);
    return {heard.begin(), heard.end()};
}

}  // namespace

TEST_CASE("a hum falls with the square of its distance, to nothing at twelve cells") {
    CHECK(heardIn(machineRoom(R"("@.....O")")).at(0).placement.volume == Approx(0.25));
    CHECK(heardIn(machineRoom(R"("@..b...")")).at(0).placement.volume == Approx(0.5625));
    CHECK(heardIn(machineRoom(R"("@..#..O")")).at(0).placement.volume == Approx(0.125));
    CHECK(heardIn(machineRoom(R"("@...........O")")).empty());
}

TEST_CASE("cells of one sound are one hum, from where most of them are") {
    const std::vector<Hum> around = heardIn(machineRoom(R"("~~~", "~@~", "~~~")"));
    REQUIRE(around.size() == 1);
    CHECK(around[0].placement.pan == Approx(0).margin(0.01));
    CHECK(heardIn(machineRoom(R"(".@.", "...", "~~~")")).at(0).placement.pan > 0.7);
    CHECK(heardIn(machineRoom(R"("O@b~")")).size() == 3);
}

TEST_CASE("a hum begins with its signal, and ends with its thing") {
    World world = machineRoom(R"("@c._..m")");
    const auto walkTo = [&](int x) {
        while (cellAt(world.player.position).x < x) step(world, {.forward = kFullThrottle});
    };
    REQUIRE(heardIn(world).size() == 1);
    walkTo(2);
    CHECK(heardIn(world).empty());
    walkTo(4);
    CHECK(heardIn(world).size() == 1);
}
