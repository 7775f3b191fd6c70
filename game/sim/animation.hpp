#pragma once

#include "game/sim/world.hpp"

// Running the state tables of enemies, weapons and particles.
namespace castellan {

constexpr bool isAttack(Action action) {
    return action == Action::Shoot || action == Action::Strike || action == Action::Launch;
}

/// Counts off a tick, and says whether the state is over.
inline bool countDown(Animation& animation) {
    return animation.ticksLeft > 0 && --animation.ticksLeft == 0;
}

/// Starts a state's clock and its sound. Its action is for the caller.
inline const State& beginState(World& world, DefinitionId owner, Animation& animation, StateId id, Position where) {
    const Definition& definition = world.definition(owner);
    const State& state = definition.states[id];
    animation = {id, state.ticks};
    if (!state.sound.empty()) {
        world.events.push_back({.kind = Event::Kind::StateSound,
                                .position = where,
                                .subject = owner,
                                .sound = state.sound,
                                .atPlayer = definition.category == Category::Weapon});
    }
    return state;
}

}  // namespace castellan
