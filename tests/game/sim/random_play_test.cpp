#include "tests/game/sim/random_play.hpp"

#include "game/sim/geometry.hpp"
#include "game/sim/step.hpp"

using namespace castellan;
using namespace playing;

namespace {

std::string faultInGrids(const World& world) {
    World rebuilt = world;
    rebuildGrids(rebuilt);
    if (rebuilt.map != world.map || rebuilt.occupancy != world.occupancy ||
        rebuilt.signals.standing != world.signals.standing)
        return "the grids have drifted";
    return fitsItsLevel(world) ? "" : "a save of it would be refused";
}

/// What is wrong with the world, or nothing.
std::string faultIn(const World& world) {
    const Tile& underfoot = world.map[cellAt(world.player.position)];
    const Fixed eye = world.player.eye().z;
    if (eye <= underfoot.floor || eye >= underfoot.ceilingOrSky()) return "the player's eye is in masonry";
    const Tile& before = world.map[cellAt(world.player.previousPosition)];
    if (underfoot.floor - before.floor > kHighestStep * 2) return "the player has climbed a ledge";
    for (const Cell step : kCompass) {
        const Cell cell = cellAt(world.player.position) + step;
        if (playerOverlaps(world.player, cell) && world.map[cell].blocksBodies) return "the player is partly in a wall";
    }
    if (world.map[cellAt(world.player.position)].blocksBodies) return "the player is in a wall";
    for (const Actor& actor : world.actors) {
        const Cell cell = cellAt(actor.position);
        const bool beingPassedOver = !actor.alive() && world.map[cell].shape == Shape::Block;
        if (world.map[cell].blocksBodies && !beingPassedOver) return "an enemy is in a wall";
        if (actor.alive() && world.map.isLevel && boxDistance(actor.position, world.player.position) < kBodyGap)
            return "two bodies overlap";
    }
    for (const Particle& shot : world.projectiles) {
        const Tile& tile = world.map[cellAt(shot.position)];
        if (shot.middle().z < (tile.shape == Shape::Wall ? tile.top : tile.floor)) return "a projectile is in masonry";
    }
    return faultInGrids(world);
}

}  // namespace

TEST_CASE("under random commands on random maps and heights, nobody is ever inside a solid") {
    Counts done;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Rng rng{seed};
        World world = makeWorld(levelOf(readMap("map.json", randomMap(rng, seed >= 100))), Difficulty::Easy);
        Command command;
        while (world.tick < 1200) {
            if (seed % 4 != 0) world.player.health = kMaxHealth;
            step(world, command = randomCommand(rng, command));
            if (const std::string fault = faultIn(world); !fault.empty())
                FAIL(fault << ": seed " << seed << ", tick " << world.tick);
        }
        done.kills += world.found.kills;
        done.secrets += world.found.secrets;
    }
    CHECK(done.kills > 100);
    CHECK(done.secrets > 30);
}

TEST_CASE("under random commands among random machines, nobody is ever inside a wall, a floor or a ceiling") {
    std::map<Event::Kind, int> seen;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Rng rng{seed};
        World world = makeWorld(levelOf(readMap("map.json", randomMachines(rng))), Difficulty::Easy);
        Command command;
        while (world.tick < 1200) {
            world.player.health = kMaxHealth;
            step(world, command = randomCommand(rng, command));
            for (const Event& event : world.events) ++seen[event.kind];
            const Tile& underfoot = world.map[cellAt(world.player.position)];
            const auto isInMasonry = [&](const Actor& actor) {
                const Tile& tile = world.map[cellAt(actor.position)];
                return actor.alive() && (tile.shape == Shape::Wall || world.eyeOf(actor).z >= tile.ceilingOrSky());
            };
            const Fixed eye = world.player.eye().z;
            if (underfoot.isMasonry() || !underfoot.hasHeadroom() || eye <= underfoot.floor ||
                eye >= underfoot.ceilingOrSky() || std::ranges::any_of(world.actors, isInMasonry) ||
                (world.tick % 8 == 0 && !faultInGrids(world).empty())) {
                FAIL("seed " << seed << ", tick " << world.tick << ": " << faultInGrids(world));
            }
        }
    }
    for (const Event::Kind kind : {Event::Kind::Tripped, Event::Kind::FloorStopped, Event::Kind::Teleported,
                                   Event::Kind::ThingArrived, Event::Kind::ThingBroken}) {
        CHECK(seen[kind] >= 10);
    }
}
