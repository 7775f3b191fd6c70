#include "game/sim/combat/blasts.hpp"

#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/player/weapons.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;

namespace {

const std::string kArmoury = R"("definitions": {
    "dummy": {"like": "guard", "health": 1000, "speed": 0, "range": 0},
    "box": {"like": "crate", "health": 5, "drops": "medkit"},
    "bombs": {"type": "ammunition", "sprite": "icon-ammo", "most": 5},
    "bomb": {"like": "bolt", "damage": 0, "blast": {"radius": 2.5, "damage": 100}},
    "thrower": {"like": "pistol", "slot": 7, "ammo-kind": "bombs",
                "states": {"attack": [{"tag": "attack", "frame": 1, "ticks": 9, "action": "launch", "projectile": "bomb"}]}},
    "thrower-pickup": {"like": "pistol-pickup", "weapon": "thrower", "ammo": 9, "ammo-kind": "bombs"},
    "flyer": {"like": "hound", "flies": 0.5, "range": 0},
    "breeder": {"like": "guard", "range": 99, "rest": 1,
                "states": {"attack": [{"tag": "attack", "frame": 0, "ticks": 1, "action": "summon", "enemy": "breeder", "count": 4}]}}},
    "legend": {"k": {"thing": "powder-keg"}, "d": {"thing": "dummy"}, "c": {"thing": "box"}, "o": {"thing": "barrel"},
               "t": {"thing": "thrower-pickup"}, "a": {"thing": "breastplate"}, "f": {"thing": "flyer", "angle": "west"},
               "_": {"floor-height": -3, "ceiling-height": 1}, "b": {"thing": "breeder", "angle": "west"}})";

World armed(const Rows& rows) {
    return worldFrom(rows, kArmoury);
}

int standing(const World& world) {
    return static_cast<int>(std::ranges::count_if(world.actors, &Actor::canBeHurt));
}

}  // namespace

TEST_CASE("a blast hurts both sides, less with distance, and stops at a wall") {
    World world = armed({"@.kd", "####", "..d."});
    for (Actor& actor : world.actors) {
        if (actor.alive()) beginHunt(world, actor);
    }
    fireOnce(world);
    // The keg does 130 within half a cell, falling to nothing at 3.
    CHECK(world.player.health == kMaxHealth - 130 * 2 / 5);
    CHECK(world.actors[1].health == 1000 - 130 * 4 / 5);
    CHECK(world.actors[2].health == 1000);
}

TEST_CASE("scenery with health breaks, clears its cell, drops its load and is no kill; a barrel stays") {
    World world = armed({"@.c.o"});
    CHECK(world.total.kills == 0);
    CHECK(countOf(hold(world, {.fire = true}, 400ms), Event::Kind::ThingBroken) == 1);
    CHECK(world.found.kills == 0);
    CHECK(world.definition(world.items.at(0).definition).name == "medkit");
    CHECK(walkTo(world, {3, 0}));
    fireOnce(world);
    CHECK_FALSE(walkTo(world, {4, 0}));
}

TEST_CASE("a thousand kegs all go up, a few in each tick") {
    Rows rows(25, "....." + std::string(40, 'k'));
    rows[0][0] = '@';
    World world = armed(rows);
    step(world, {.fire = true});
    for (int tick = 0; tick < 20 * kTicksPerSecond; ++tick) {
        step(world, {});
        const auto isBlast = [](const Event& event) { return event.sound == "explosion"; };
        REQUIRE(std::ranges::count_if(world.events, isBlast) <= kMostBlastsPerTick);
        REQUIRE(world.effects.size() <= kMostParticles);
    }
    CHECK(world.actors.size() == 1000);
    CHECK(standing(world) == 0);
}

TEST_CASE("a weapon spends its own kind of ammunition, which is carried on by name") {
    World world = armed({"@t......d"});
    REQUIRE(walkTo(world, {1, 0}));
    const DefinitionId bombs = world.level->definitions.find("bombs");
    CHECK(world.player.ammoOf(bombs) == 5);
    step(world, {.weaponSlot = 7});
    wait(world, 100ms);
    fireOnce(world);
    wait(world, 2s);
    CHECK(world.player.ammoOf(bombs) == 4);
    CHECK(world.player.ammo == Carried().ammo);
    CHECK(world.actors[0].health <= 1000 - 100);
    CHECK(makeWorld(world.level, world.difficulty, carriedBy(world)).player.ammoOf(bombs) == 4);
}

TEST_CASE("armour takes half of each blow while it lasts") {
    World world = armed({"@a"});
    REQUIRE(walkTo(world, {1, 0}));
    hurtPlayer(world, 60, {});
    CHECK(world.player.health == 70);
    CHECK(world.player.armour == 20);
    hurtPlayer(world, 60, {});
    CHECK(world.player.health == 30);
    CHECK(world.player.armour == 0);
}

TEST_CASE("a flyer crosses a pit, and falls when it dies") {
    World world = armed({"@.___.f"});
    REQUIRE(waitUntil(world, 5s, [&] { return cellAt(world.actors[0].position).x == 3; }));
    CHECK(world.eyeOf(world.actors[0]).z > 0);
    destroy(world, world.actors[0], 0);
    wait(world, 2s);
    CHECK(world.eyeOf(world.actors[0]).z == kEyeHeight - 3);
}

TEST_CASE("enemies that bring in enemies without end stay bounded, and count for nothing") {
    Rows rows(30, std::string(30, '.'));
    rows[15].replace(10, 6, "@....b");
    World world = armed(rows);
    for (int round = 0; round < 5; ++round) {
        wait(world, 5s);
        CHECK(world.actors.size() == 1 + kMostSummoned);
        CHECK(standing(world) > kMostSummoned / 2);
        for (Actor& actor : world.actors) {
            if (actor.summoned() && actor.alive()) destroy(world, actor, 0);
        }
    }
    CHECK(world.total.kills == 1);
    CHECK(world.found.kills == 0);
    CHECK(world.player.score == 0);
}
