#pragma once

#include "engine/platform/audio.hpp"

namespace castellan {

struct Event;
struct World;

/// How the player hears an event: fainter with distance and behind walls, and from its side.
Placement placementOf(const World& world, const Event& event);

/// After every step.
void playSoundCues(Audio& audio, const World& world);

}  // namespace castellan
