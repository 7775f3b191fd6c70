#include "game/persist/world_json.hpp"

#include "game/persist/stored_file.hpp"
#include "game/sim/step.hpp"

namespace castellan {

using nlohmann::json;

static void to_json(json& value, Fixed number) {
    value = number.raw;
}

static void from_json(const json& value, Fixed& number) {
    value.get_to(number.raw);
}

static void to_json(json& value, Angle angle) {
    value = angle.raw;
}

static void from_json(const json& value, Angle& angle) {
    value.get_to(angle.raw);
}

CASTELLAN_STORED(Position, x, y)
CASTELLAN_STORED(Cell, x, y)
CASTELLAN_STORED(Rng, state)
CASTELLAN_STORED(Animation, state, ticksLeft)
CASTELLAN_STORED(Player, position, angle, health, ammo, score, lives, weapons, keys, weapon, wantedWeapon,
                 weaponAnimation, fireHeld, firePressed, useHeld, lastHurtFrom, pitch, elevation, fallSpeed, armour,
                 stores, burn)
CASTELLAN_STORED(Actor, definition, thing, position, angle, animation, mind, health, phase, waitTicks, from, to,
                 airborne, elevation, fuseTicks, summoner, summons)
CASTELLAN_STORED(Item, definition, thing, position, taken)
CASTELLAN_STORED(Particle, definition, position, velocity, animation, fromPlayer, elevation, climb)
CASTELLAN_STORED(Door, motion, openness, holdTicks, unlocked, propped)
CASTELLAN_STORED(Pushwall, origin, motion, heading, travelled, cellsHeld, waitedTicks)
CASTELLAN_STORED(Platform, height, target, waitTicks)
CASTELLAN_STORED(Signals, sent, tripped)
CASTELLAN_STORED(World, tick, rng, outcome, player, actors, items, projectiles, effects, doors, pushwalls, found,
                 damageTaken, lowestAmmo, exitCell, textsRead, floors, signals)

json jsonOf(const World& world) {
    return world;
}

void readWorld(const json& state, World& world) {
    state.get_to(world);
    expect(fitsItsLevel(world));
    rememberPlaces(world);
    for (Particle& effect : world.effects) effect.previousPosition = effect.position;
    rebuildGrids(world);
}

std::string stateHash(const World& world) {
    return checksumOf(jsonOf(world));
}

}  // namespace castellan
