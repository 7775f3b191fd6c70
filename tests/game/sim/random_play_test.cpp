#include "tests/game/sim/random_play.hpp"

#include "game/sim/geometry.hpp"
#include "game/sim/validation.hpp"

using namespace castellan;
using namespace playing;

namespace {

/// What is wrong with the world, or nothing.
std::string faultIn(const World& world) {
    for (const Cell step : kCompass) {
        const Cell cell = cellAt(world.player.position) + step;
        if (playerOverlaps(world.player, cell) && world.map[cell].blocksBodies) return "the player is partly in a wall";
    }
    if (world.map[cellAt(world.player.position)].blocksBodies) return "the player is in a wall";
    for (const Actor& actor : world.actors) {
        const Cell cell = cellAt(actor.position);
        const bool beingPassedOver = !actor.alive() && world.map[cell].shape == Shape::Block;
        if (world.map[cell].blocksBodies && !beingPassedOver) return "an enemy is in a wall";
        if (actor.alive() && boxDistance(actor.position, world.player.position) < kBodyGap) return "two bodies overlap";
    }
    for (const Particle& shot : world.projectiles) {
        if (world.level->map[cellAt(shot.position)].shape == Shape::Wall) return "a projectile is in a wall";
    }
    World rebuilt = world;
    rebuildGrids(rebuilt);
    if (rebuilt.map != world.map || rebuilt.occupancy != world.occupancy) return "the grids have drifted";
    return fitsItsLevel(world) ? "" : "a save of it would be refused";
}

}  // namespace

TEST_CASE("under random commands on random maps, nobody is ever inside a wall") {
    Counts done;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        Rng rng{seed};
        World world = makeWorld(levelOf(readMap("map.json", randomMap(rng))), Difficulty::Easy);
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
