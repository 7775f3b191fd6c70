#include "game/sim/combat/sight.hpp"
#include "game/sim/player/use.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;

namespace {

constexpr Command kRun{.forward = kFullThrottle, .run = true};

/// Under the sky. `1` to `4` are that many steps up, `_` is a pit and `n` a crawlway. `d` is a dummy on the ground and
/// `D` one a cell up; `r` is a runner, and `R` one a cell up; `B` is a boss who stands still a cell up.
World terrace(const Rows& rows, const std::string& members = "") {
    std::string definitions = kHarmless;
    definitions.insert(definitions.size() - 1, R"(, "thrower": {"like": "boss", "speed": 0, "phases": []})");
    return worldFrom(rows, members + definitions + R"(, "ceiling": "sky", "legend": {
        "1": {"floor-height": 0.25}, "2": {"floor-height": 0.5}, "3": {"floor-height": 0.75}, "4": {"floor-height": 1},
        "_": {"floor-height": -1}, "n": {"ceiling": "wood", "ceiling-height": 0.7},
        "d": {"thing": "dummy"}, "D": {"thing": "dummy", "floor-height": 1},
        "r": {"thing": "runner", "angle": "west"}, "R": {"thing": "runner", "angle": "west", "floor-height": 1},
        "B": {"thing": "thrower", "angle": "west", "floor-height": 1},
        "A": {"start": true, "floor-height": 1}, "K": {"thing": "gold-key", "floor-height": 1}})");
}

bool isHurt(const World& world, int actor) {
    return world.actors[actor].mind == Actor::Mind::Hunting && world.actors[actor].health < 10000;
}

}  // namespace

TEST_CASE("a body climbs steps of a quarter, and its eye rises smoothly") {
    World world = terrace({"@1234"});
    for (int tick = 0; tick < 70; ++tick) {
        step(world, kRun);
        REQUIRE(number(world.player.elevation - world.player.previousElevation) <= 0.0625);
    }
    CHECK(cellAt(world.player.position).x == 4);
    CHECK(world.player.eye().z == Fixed::ratio(3, 2));
}

TEST_CASE("a ledge of more than a quarter, and an opening of less than three, stop a body") {
    for (const char* row : {"@.2", "@.n"}) {
        World world = terrace({row});
        hold(world, kRun, 1s);
        CHECK(world.player.position.x == 2 - kPlayerRadius);
    }
}

TEST_CASE("a body falls unharmed, and no speed carries it over a gap") {
    World world = terrace({"A4_4"});
    hold(world, kRun, 2s);
    CHECK(cellAt(world.player.position).x == 2);
    CHECK(world.player.elevation == -1);
    CHECK(world.player.health == kMaxHealth);
}

TEST_CASE("the pitch stops at thirty degrees") {
    World world = terrace({"@"});
    hold(world, {.tilt = Angle::wholeDegrees(7)}, 1s);
    CHECK(world.player.pitch == Angle::wholeDegrees(30));
}

TEST_CASE("aim is helped up to a ledge and down from one") {
    for (const char* row : {"@...D", "A...d"}) {
        World world = terrace({row});
        fireOnce(world);
        CHECK(isHurt(world, 0));
    }
}

TEST_CASE("the pitch chooses between targets above one another") {
    const int degrees = GENERATE(0, 14);
    World world = terrace({"@..dD"});
    step(world, {.tilt = Angle::wholeDegrees(degrees * 3 / 2)});
    fireOnce(world);
    CHECK(isHurt(world, 0) == (degrees == 0));
    CHECK(isHurt(world, 1) == (degrees != 0));
}

TEST_CASE("a parapet hides whoever stands behind it, and a low one does not") {
    for (const auto& [row, isSeen] : {std::pair{"@..4d", false}, {"@..1d", true}, {"@.444D", false}}) {
        World world = terrace({row});
        CHECK(seesPlayer(world, world.actors[0]) == isSeen);
        fireOnce(world);
        CHECK(isHurt(world, 0) == isSeen);
    }
}

TEST_CASE("a shot at the floor lands on the floor") {
    World world = terrace({"@......"});
    // Half a cell down at a slope of a quarter.
    CHECK(number(freeDistance(world, world.player.eye(), {1, 0}, Fixed::ratio(-1, 4), 9)) == 2);
}

TEST_CASE("enemies take stairs, but keep to their ledge where there are none") {
    World stairs = terrace({"@.123R"});
    wait(stairs, 4s);
    CHECK(cellAt(stairs.actors[0].position).x <= 1);
    World ledge = terrace({"@...R"});
    wait(ledge, 4s);
    CHECK(ledge.actors[0].mind == Actor::Mind::Hunting);
    CHECK(cellAt(ledge.actors[0].position).x == 4);
}

TEST_CASE("a bolt is thrown down from a ledge") {
    World world = terrace({"@....B"});
    CHECK(waitUntil(world, 6s, [&] { return world.damageTaken > 0; }));
}

TEST_CASE("nothing is taken or used from far above or below") {
    World below = terrace({"@4"}, R"("things": [{"thing": "gold-key", "x": 1.1, "y": 0.5}], )");
    hold(below, kRun, 1s);
    CHECK(below.player.keys.empty());
    World level = terrace({"AK"});
    hold(level, kRun, 1s);
    CHECK(level.player.keys.size() == 1);
    CHECK(useTarget(terrace({"AX"})).kind == UseTarget::Kind::Nothing);
    CHECK(useTarget(terrace({"@X"})).kind == UseTarget::Kind::Exit);
}

TEST_CASE("a pushwall stops at a change of floor height") {
    World world = terrace({"@P.1"});
    pressUse(world);
    wait(world, 3s);
    CHECK(world.pushwalls[0].cell() == Cell{2, 0});
}

TEST_CASE("a shot is not heard through a cell whose ceiling meets its floor") {
    for (const auto& [ceiling, isHeard] : {std::pair{"0", false}, {"0.1", true}}) {
        World world = worldFrom({".@ue"}, std::string(R"("legend": {"u": {"ceiling-height": )") + ceiling + "}}");
        face(world, centreOf({0, 0}));
        fireOnce(world);
        CHECK((world.actors[0].mind != Actor::Mind::Unaware) == isHeard);
    }
}
