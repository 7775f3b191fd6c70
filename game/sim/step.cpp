#include "game/sim/step.hpp"

#include <algorithm>

#include "game/sim/combat/blasts.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/hazards.hpp"
#include "game/sim/movers/doors.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/movers/pushwalls.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/treading.hpp"
#include "game/sim/player/use.hpp"
#include "game/sim/player/walking.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

void obey(World& world, const Command& command) {
    Player& player = world.player;
    player.keepsWeapon = command.keepsWeapon;
    walk(world, command);
    takeItemsInReach(world);
    handleWeapon(world, command);
    const Cell before = cellAt(player.previousPosition);
    if (cellAt(player.position) != before || world.tick == 1) enterCell(world, before);
    if (command.use && !player.useHeld) use(world);
    player.useHeld = command.use;
    surveyView(world, world.tick);
}

void turnToKiller(Player& player) {
    player.pitch = Angle::fromRaw(player.pitch.signedRaw() / 8 * 7);
    if (player.lastHurtFrom == player.position) return;
    const Angle remaining = Angle::toward(player.lastHurtFrom - player.position) - player.angle;
    player.angle +=
        Angle::fromRaw(std::clamp(remaining.signedRaw(), -kRunningTurn.signedRaw(), kRunningTurn.signedRaw()));
}

}  // namespace

void reserveForPlay(World& world) {
    constexpr std::size_t kUsualMost = 256;
    const Level& level = *world.level;
    const auto awaited = static_cast<std::size_t>(
        std::ranges::count_if(level.things, [](const Thing& thing) { return thing.on != kAlways; }));
    world.actors.reserve(world.actors.size() + awaited + kMostSummoned);
    world.events.reserve(world.actors.capacity() + level.doors.size() + kUsualMost);
    world.items.reserve(world.items.size() + world.actors.capacity());
    world.textsRead.reserve(kUsualMost);
    world.signals.sent.reserve(level.signals.size());
    world.signals.tripped.reserve(level.signals.size() + kUsualMost);
    for (DistanceField* field : {&world.hunt, &world.flight, &world.noise}) field->reset(squareAround({}, kHuntRadius));
    for (auto* list : {&world.projectiles, &world.effects, &world.particleCopies}) list->reserve(kMostParticles);
    for (auto* list : {&world.player.weapons, &world.player.keys}) list->reserve(world.level->definitions.all.size());
}

void rememberPlaces(World& world) {
    world.player.previousPosition = world.player.position;
    world.player.previousAngle = world.player.angle;
    world.player.previousPitch = world.player.pitch;
    world.player.previousElevation = world.player.elevation;
    for (Actor& actor : world.actors) {
        actor.previousPosition = actor.position;
        actor.previousElevation = actor.elevation;
    }
    for (Particle& projectile : world.projectiles) projectile.previousPosition = projectile.position;
    for (Door& door : world.doors) door.previousOpenness = door.openness;
    for (Pushwall& wall : world.pushwalls) wall.previousTravelled = wall.travelled;
    for (Platform& floor : world.floors) floor.previousHeight = floor.height;
}

void step(World& world, const Command& command) {
    world.events.clear();
    rememberPlaces(world);
    if (world.finished()) return;
    ++world.tick;
    if (world.outcome == Outcome::Died) {
        turnToKiller(world.player);
    } else {
        obey(world, command);
    }
    moveFloors(world);
    followFloor(world);
    runHazards(world);
    moveDoors(world);
    movePushwalls(world);
    moveParticles(world);
    burnFuses(world);
    runEnemies(world);
    answerSummonses(world);
    carryOutSignals(world);
}

}  // namespace castellan
