#include "game/sound/sound_cues.hpp"

#include "game/content/map_reader.hpp"
#include "game/sim/movers/doors.hpp"
#include "game/sim/step.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

constexpr const char* kRooms = R"(["#######",
                                   "#.....#",
                                   "#...###",
                                   "#.@.D.#",
                                   "#...###",
                                   "#.....#",
                                   "#######"])";

World rooms() {
    return makeWorld(std::make_shared<Level>(readMap("rooms.json", kRooms).level.value()), Difficulty::Medium);
}

Placement heardFrom(const World& world, Cell cell) {
    return placementOf(world, {.kind = Event::Kind::DoorOpening, .position = centreOf(cell)});
}

}  // namespace

TEST_CASE("a sound comes from its side, and turns with the player") {
    World world = rooms();
    CHECK(heardFrom(world, {2, 5}).pan > 0.8);
    CHECK(heardFrom(world, {2, 1}).pan < -0.8);
    CHECK(heardFrom(world, {4, 3}).pan == Approx(0).margin(0.01));
    CHECK(heardFrom(world, {2, 3}).pan == 0);
    world.player.angle = Angle::wholeDegrees(180);
    CHECK(heardFrom(world, {2, 5}).pan < -0.8);
}

TEST_CASE("a sound fades with distance, but the player's own never do") {
    const World world = rooms();
    CHECK(heardFrom(world, {3, 3}).volume == 1);
    for (int x = 7; x < 38; ++x) CHECK(heardFrom(world, {x, 3}).volume < heardFrom(world, {x - 1, 3}).volume);
    CHECK(heardFrom(world, {1000, 1000}).volume == 0);
    CHECK(placementOf(world, {.kind = Event::Kind::PlayerHurt, .position = {900, 900}, .atPlayer = true}).volume == 1);
}

TEST_CASE("a shut door halves what is behind it, but not its own sound") {
    World world = rooms();
    CHECK(heardFrom(world, {4, 3}).volume == 1);
    const float shut = heardFrom(world, {5, 3}).volume;
    flingOpen(world, {4, 3});
    step(world, {});
    CHECK(heardFrom(world, {5, 3}).volume == Approx(2 * shut));
}
