#pragma once

#include "tools/artgen/figures/sculpt/ornaments.hpp"

namespace castellan::artgen::figures {

enum class AttackFrame { Idle, Ready, Fire, Recoil, Return };

/// As the player sees them, hands and all.
void heldBlade(const Node& view, AttackFrame frame);
void heldPistol(const Node& view, AttackFrame frame);
void heldRepeater(const Node& view, AttackFrame frame);
void heldGatling(const Node& view, AttackFrame frame);
void heldScattergun(const Node& view, AttackFrame frame);
void heldBombard(const Node& view, AttackFrame frame);

/// As they lie waiting to be picked up.
void pistolPickup(const Node& ground);
void repeaterPickup(const Node& ground);
void gatlingPickup(const Node& ground);
void scattergunPickup(const Node& ground);
void bombardPickup(const Node& ground);

/// A bright cushion, which shows a dark gun on any floor. Returns the middle of its top.
Node cushion(const Node& ground, float halfWidth);

/// A right hand closed round a grip that runs along y, with its knuckles toward -z. `elbow` is far out of the frame.
void fist(const Node& grip, Vec3 elbow);

/// Moves a gun, whose barrel points along -z, through its kick.
Node kicked(const Node& gun, AttackFrame frame, float strength);

}  // namespace castellan::artgen::figures
