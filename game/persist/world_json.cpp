#include "game/persist/world_json.hpp"

#include "game/persist/state_hash.hpp"
#include "game/persist/stored_file.hpp"
#include "game/sim/soundness.hpp"
#include "game/sim/step.hpp"

// Members' names are the keys in a save, so renaming one here changes the format.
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

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cell, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rng, state)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Animation, state, ticksLeft)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Player, position, angle, health, ammo, score, lives, weapons, keys, weapon,
                                   wantedWeapon, weaponAnimation, fireHeld, firePressed, useHeld, lastHurtFrom)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Actor, definition, thing, position, angle, animation, mind, health, phase, waitTicks,
                                   from, to)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Item, definition, thing, position, taken)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Particle, definition, position, velocity, animation, fromPlayer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Door, motion, openness, holdTicks, unlocked, propped)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pushwall, origin, motion, heading, travelled, cellsHeld, waitedTicks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Counts, kills, secrets, treasure)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(World, tick, rng, outcome, player, actors, items, projectiles, effects, doors,
                                   pushwalls, found, damageTaken, lowestAmmo, exitCell, textsRead)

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
