#pragma once

#include "tools/artgen/figures/sculpt/ornaments.hpp"

namespace castellan::artgen::figures {

enum class Stroke { Idle, Ready, Fire, Recoil, Return };

/// As the player sees them, hands and all.
void heldBlade(const Site& view, Stroke stroke);
void heldPistol(const Site& view, Stroke stroke);
void heldRepeater(const Site& view, Stroke stroke);
void heldGatling(const Site& view, Stroke stroke);

/// As they lie waiting to be picked up.
void pistolPickup(const Site& ground);
void repeaterPickup(const Site& ground);
void gatlingPickup(const Site& ground);

/// A bright cushion, which shows a dark gun on any floor. Returns the middle of its top.
Site cushion(const Site& ground, float halfWidth);

/// A right hand closed round a grip that runs along y, with its knuckles toward -z. `elbow` is far out of the frame.
void fist(const Site& grip, Vec3 elbow);

/// Moves a gun, whose barrel points along -z, through its kick.
Site kicked(const Site& gun, Stroke stroke, float strength);

}  // namespace castellan::artgen::figures
