#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;
using Kind = Event::Kind;

namespace {

World range(const Rows& rows, const std::string& kit = R"("weapons": ["blade", "pistol"])") {
    return worldFrom(
        rows, kHarmless + R"(, "legend": {"d": {"thing": "dummy"}, "b": {"thing": "barrel"}}, "kit": {)" + kit + "}");
}

int hitsOf(const Events& events) {
    return countOf(events, Kind::EnemyHurt);
}

}  // namespace

TEST_CASE("a shut door stops a shot, and an open one does not") {
    World world = range({"######", "#@D.d#", "######"});
    CHECK(hitsOf(fireOnce(world)) == 0);
    pressUse(world);
    wait(world, 1s);
    CHECK(hitsOf(fireOnce(world)) == 1);
}

TEST_CASE("shots pass grates and scenery, and stop at the first enemy") {
    World world = range({"#######", "#@=bdd#", "#######"});
    fireOnce(world);
    CHECK(world.actors[0].health < 10000);
    CHECK(world.actors[1].health == 10000);
}

TEST_CASE("no shot or blow passes between walls that touch at a corner") {
    World world = range({"####", "#@##", "##d#", "####"}, GENERATE(R"("weapons": ["blade"])", R"("ammo": 99)"));
    face(world, centreOf({2, 2}));
    hold(world, {.forward = 100}, 300ms);
    for (int shot = 0; shot < 30; ++shot) CHECK(hitsOf(fireOnce(world)) == 0);
}

TEST_CASE("a shot misses what is off the aim or behind, and raises dust on the wall") {
    World world = range({"....d.", "d.@...", "......"});
    step(world, {.fire = true});
    CHECK(hitsOf(wait(world, 100ms)) == 0);
    REQUIRE(world.effects.size() == 1);
    CHECK(cellAt(world.effects[0].position) == Cell{5, 1});
    wait(world, 1s);
    CHECK(world.effects.empty());
}

TEST_CASE("the pistol fires once a press, and the larger guns for as long as the trigger is held") {
    const auto shotsInTwoSeconds = [](const std::string& weapon) {
        World world = range({"@."}, R"("ammo": 99, "weapons": [")" + weapon + "\"]");
        const int shots = countOf(hold(world, {.fire = true}, 2s), Kind::WeaponFired);
        CHECK(world.player.ammo == 99 - shots);
        CHECK(countOf(wait(world, 1s), Kind::WeaponFired) <= 1);
        return shots;
    };
    CHECK(shotsInTwoSeconds("pistol") == 1);
    CHECK(shotsInTwoSeconds("repeater") == 12);
    CHECK(shotsInTwoSeconds("gatling") == 22);
}

TEST_CASE("a press during the recoil is not lost") {
    World world = range({"@."});
    hold(world, {.fire = true}, 100ms);
    step(world, {});
    CHECK(countOf(fireOnce(world), Kind::WeaponFired) == 1);
}

TEST_CASE("the last round brings out the blade, and new rounds bring back the gun") {
    World world = worldFrom(
        {"@.a"}, R"("legend": {"a": {"thing": "ammo"}}, "kit": {"weapons": ["blade", "gatling"], "ammo": 3})");
    CHECK(countOf(hold(world, {.fire = true}, 1s), Kind::WeaponEmpty) == 1);
    CHECK(world.player.ammo == 0);
    CHECK(carriedBy(world).weapon == "blade");
    walkTo(world, {2, 0});
    wait(world, 500ms);
    CHECK(carriedBy(world).weapon == "gatling");
}

TEST_CASE("number keys and the wheel choose among the weapons that are held") {
    World world = range({"@."}, R"("weapons": ["gatling", "blade", "pistol"])");
    const auto after = [&](const Command& command) {
        step(world, command);
        return carriedBy(world).weapon;
    };
    CHECK(after({.weaponSlot = 2}) == "pistol");
    CHECK(after({.weaponSlot = 3}) == "pistol");
    CHECK(after({.weaponStep = 1}) == "gatling");
    CHECK(after({.weaponStep = 1}) == "blade");
    CHECK(after({.weaponStep = -1}) == "gatling");
}

TEST_CASE("the blade kills a guard from behind at one blow, and wakes nobody") {
    World world = worldFrom({"@..e", "....", "...e"}, R"("kit": {"weapons": ["blade"]})");
    CHECK(countOf(fireOnce(world), Kind::EnemyKilled) == 0);
    waitUntil(world, 1s, [&] { return world.player.position.x > Fixed::ratio(21, 10); }, {.forward = 100});
    CHECK(countOf(fireOnce(world), Kind::EnemyKilled) == 1);
    wait(world, 2s);
    CHECK(world.actors[1].mind == Actor::Mind::Unaware);
}

TEST_CASE("a map's own weapon can launch projectiles, which hurt enemies and not the player") {
    World world = worldFrom({"@...e"}, R"("kit": {"weapons": ["caster"]}, "definitions": {
        "guard": {"health": 1, "range": 0, "speed": 0},
        "caster": {"like": "pistol", "ammo": 3, "states": {"attack": [{"ticks": 9, "action": "launch", "projectile": "bolt"}]}}})");
    fireOnce(world);
    CHECK(world.actors[0].alive());
    CHECK(countOf(wait(world, 1s), Kind::EnemyKilled) == 1);
    CHECK(world.player.ammo == Carried().ammo - 3);
    CHECK(world.player.health == 100);
}

TEST_CASE("an enemy may answer a projectile with a burst of its own") {
    World world = worldFrom({"@....e"}, R"("definitions": {
        "guard": {"health": 1, "range": 0, "speed": 0,
                  "states": {"death": [{"action": "launch", "projectile": "bolt", "count": 32}]}},
        "pistol": {"states": {"attack": [{"ticks": 9, "action": "launch", "projectile": "bolt"}]}}})");
    fireOnce(world);
    REQUIRE(waitUntil(world, 1s, [&] { return !world.actors[0].alive(); }));
    CHECK(world.projectiles.size() == 32);
}
