#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;
using Kind = Event::Kind;

namespace {

/// `w` and `d` are dummies that face west and east, `a` is one in ambush, and `r` and `h` chase without harm.
World quiet(const Rows& rows) {
    return worldFrom(rows, R"("definitions": {
        "dummy": {"like": "guard", "speed": 0, "range": 0}, "hound": {"range": 0},
        "runner": {"like": "guard", "speed": 4, "range": 0, "keep-away": 0}},
        "legend": {"w": {"thing": "dummy", "angle": "west"}, "d": {"thing": "dummy"}, "r": {"thing": "runner"},
                   "a": {"thing": "dummy", "ambush": true}, "h": {"thing": "hound"},
                   "p": {"thing": "guard", "patrol": true}})");
}

World duel(const std::string& enemy, int gap, Difficulty difficulty = Difficulty::Hard) {
    const std::string empty(gap + 2, '.');
    return worldFrom({empty, empty, empty, "@" + std::string(gap - 1, '.') + "f.", empty, empty, empty},
                     R"("legend": {"f": {"angle": "west", "thing": ")" + enemy + "\"}}", difficulty);
}

bool huntsSoon(World& world) {
    return waitUntil(world, 2s, [&] { return world.actors[0].mind == Actor::Mind::Hunting; });
}

bool seesPlayer(const Rows& rows) {
    World world = quiet(rows);
    return huntsSoon(world);
}

bool hearsShot(const Rows& rows, bool useFirst = false) {
    World world = quiet(rows);
    if (useFirst) pressUse(world);
    step(world, {.turn = Angle::wholeDegrees(180)});
    fireOnce(world);
    return huntsSoon(world);
}

bool comesToPlayer(const Rows& rows) {
    World world = quiet(rows);
    hurtEnemy(world, world.actors[0], 1);
    return waitUntil(world, 15s, [&] { return boxDistance(world.actors[0].position, world.player.position) <= 1; });
}

}  // namespace

TEST_CASE("an enemy sees what is in front of it, through grates but not walls or shut doors") {
    CHECK(seesPlayer({"@...w"}));
    CHECK(seesPlayer({"#####", "@.=.w", "#####"}));
    CHECK(!seesPlayer({"@...d"}));
    CHECK(!seesPlayer({"@.#.w"}));
    CHECK(!seesPlayer({"#####", "@.D.w", "#####"}));
}

TEST_CASE("an enemy does not see through a corner seam") {
    CHECK(!seesPlayer({"@#", "#w"}));
    CHECK(!seesPlayer({"#w", "@#"}));
    CHECK(!seesPlayer({"@..#", "..#.", ".#..", "#..w"}));
    CHECK(!seesPlayer({"d..#", "..#.", ".#..", "#..@"}));
}

TEST_CASE("distances do not overflow on the largest map") {
    for (const int gap : {181, 182, 256, 362, 512, 1023}) {
        World world = quiet({"@" + std::string(gap - 1, '.') + "w"});
        CHECK(lineIsClear(world, world.player.eye(), world.eyeOf(world.actors[0])));
        fireOnce(world);
        CHECK(!huntsSoon(world));
        CHECK(world.actors[0].health == 25);
    }
}

TEST_CASE("a shot is heard round corners and through open doors, but not through shut ones or in ambush") {
    CHECK(hearsShot({"@#d", "..."}));
    CHECK(hearsShot({"#####", ".@D.d", "#####"}, true));
    CHECK(!hearsShot({"#####", ".@D.d", "#####"}));
    CHECK(!hearsShot({"@#a", "..."}));
}

TEST_CASE("a patrol follows arrows, and turns round at a wall") {
    World world = quiet({"@#>p.v", "##.##.", "##^..<", "######", "##p..#"});
    for (const Cell corner : {Cell{5, 0}, Cell{5, 2}, Cell{2, 2}, Cell{2, 0}, Cell{5, 0}}) {
        CHECK(waitUntil(world, 6s, [&] { return world.actors[0].position == centreOf(corner); }));
    }
    for (const Cell end : {Cell{4, 4}, Cell{2, 4}, Cell{4, 4}}) {
        CHECK(waitUntil(world, 7s, [&] { return world.actors[1].position == centreOf(end); }));
    }
}

TEST_CASE("a hunter finds its way round corners, even when that leads away at first") {
    CHECK(comesToPlayer({"@#r....", ".#####.", ".#...#.", "...#..."}));
}

TEST_CASE("enemies open doors, but not locked ones, and hounds open none") {
    CHECK(comesToPlayer({"#####", "@.D.r", "#####"}));
    CHECK(!comesToPlayer({"#####", "@.G.r", "#####"}));
    CHECK(!comesToPlayer({"#####", "@.D.h", "#####"}));
    CHECK(comesToPlayer({"@...h"}));
}

TEST_CASE("every enemy winds up where it can be seen before it does harm, and kills a player who stands still") {
    World world = duel(GENERATE("guard", "hound", "officer", "heavy", "lurker", "boss"), 5);
    int windupTicks = 0;
    CHECK(waitUntil(world, 20s, [&] {
        const Actor& actor = world.actors[0];
        windupTicks += world.stateOf(actor.definition, actor.animation).tag == "windup" ? 1 : 0;
        return world.player.health < 100;
    }));
    CHECK(windupTicks >= 16);
    CHECK(waitUntil(world, 60s, [&] { return world.outcome == Outcome::Died; }));

    const Position restingPlace = world.player.position;
    CHECK(countOf(hold(world, {.forward = 100, .fire = true}, 2s), Kind::WeaponFired) == 0);
    CHECK(world.player.position == restingPlace);
    CHECK(world.damageTaken == 100);
}

TEST_CASE("pain or a broken line spoils an attack that is being wound up") {
    World world = worldFrom({"@..w", ".###"}, R"("legend": {"w": {"thing": "guard", "angle": "west"}},
        "definitions": {"guard": {"speed": 0, "accuracy": 100, "rest": 200}})");
    const Actor& guard = world.actors[0];
    for (int round = 0; round < 5; ++round) {
        placePlayer(world, centreOf({0, 0}), {});
        REQUIRE(waitUntil(world, 9s, [&] { return world.stateOf(guard.definition, guard.animation).tag == "windup"; }));
        if (round % 2 == 0) {
            hurtEnemy(world, world.actors[0], 1);
        } else {
            placePlayer(world, centreOf({0, 1}), {});
        }
        CHECK(countOf(wait(world, 1s), Kind::PlayerHurt) == 0);
    }
}

TEST_CASE("the lower difficulties lessen damage") {
    const auto taken = [](Difficulty difficulty) {
        World world = duel("guard", 3, difficulty);
        hurtPlayer(world, 20, {});
        return world.damageTaken;
    };
    CHECK(taken(Difficulty::Easy) == 7);
    CHECK(taken(Difficulty::Medium) == 14);
    CHECK(taken(Difficulty::Hard) == 20);
}

TEST_CASE("a dead enemy scores and drops its item, unless the map says otherwise") {
    World world =
        worldFrom({"@eBn"}, R"("legend": {"B": {"thing": "boss"}, "n": {"thing": "guard", "drops": "nothing"}})");
    for (Actor& actor : world.actors) hurtEnemy(world, actor, 5000);
    REQUIRE(world.items.size() == 2);
    CHECK(world.definition(world.items[0].definition).name == "ammo-small");
    CHECK(world.definition(world.items[1].definition).name == "gold-key");
    CHECK(world.player.score == 5200);
    CHECK(world.found.kills == 3);
    wait(world, 3s);
    for (const Actor& actor : world.actors) CHECK(world.stateOf(actor.definition, actor.animation).frame == 4);
}

TEST_CASE("the boss's bolt hits a player who stands, and misses one who steps aside") {
    const bool dodges = GENERATE(false, true);
    World world = duel("boss", 8);
    REQUIRE(waitUntil(world, 9s, [&] { return !world.projectiles.empty(); }));
    hurtEnemy(world, world.actors[0], 5000);
    hold(world, {.strafe = static_cast<std::int8_t>(dodges ? 100 : 0)}, 400ms);
    CHECK(waitUntil(world, 3s, [&] { return world.projectiles.empty(); }));
    CHECK((world.player.health == 100) == dodges);
}

TEST_CASE("an accurate thrower aims ahead of a moving player") {
    const int accuracy = GENERATE(0, 100);
    Rows rows(60, std::string(6, '.'));
    rows[0] = "@....f";
    World world = worldFrom(rows, R"("legend": {"f": {"thing": "boss", "angle": "west"}},
        "definitions": {"boss": {"speed": 0, "accuracy": )" +
                                      std::to_string(accuracy) + "}}");
    REQUIRE(waitUntil(world, 9s, [&] { return !world.projectiles.empty(); }, {.strafe = 40}));
    const Position heading = world.projectiles[0].velocity;
    const double rowReached = 0.5 + 5 * number(heading.y) / -number(heading.x);
    const double flightSeconds = number(length(world.player.position - world.actors[0].position)) / 7;
    const double lead = accuracy == 0 ? 0 : 2 * std::min(1.0, flightSeconds);
    CHECK(rowReached == Approx(number(world.player.position.y) + lead).margin(0.05));
}

TEST_CASE("the boss changes its attack as its health falls") {
    World world = duel("boss", 12);
    std::vector<int> widestFans;
    for (const int damage : {1, 500, 400}) {
        hurtEnemy(world, world.actors[0], damage);
        int widest = 0;
        waitUntil(world, 6s, [&] {
            world.player.health = 100;
            widest = std::max(widest, world.stateOf(world.actors[0].definition, world.actors[0].animation).count);
            return false;
        });
        widestFans.push_back(widest);
    }
    CHECK(widestFans == std::vector{1, 4, 5});
}
