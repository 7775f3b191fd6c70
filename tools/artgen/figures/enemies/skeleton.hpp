#pragma once

#include <array>

#include "tools/artgen/figures/enemies/enemy.hpp"

namespace castellan::artgen::figures {

struct Proportions {
    float hipHeight = 0;
    float hipWidth = 0;  ///< From the middle, as is the shoulders'.
    float legBone = 0;
    Vec3 shoulder;  ///< From the pelvis, as is the neck.
    float armBone = 0;
    Vec3 neck;
    float stride = 0;
    float stoop = 0;       ///< Degrees.
    float chestDepth = 0;  ///< How high the spine rests in a wreck.
};

/// Where a hand is, from the pelvis, and the way that it points.
struct HandTarget {
    Vec3 hand;
    Vec3 aim{0, 0, 1};
};

/// Two bones, each hanging down its -y, and a hand or foot that points along its z. x is outward on both sides.
struct Limb {
    Node upper;
    Node lower;
    Node end;
};

/// The first of each pair is the figure's right, on the viewer's left.
struct Skeleton {
    Node pelvis;
    Node chest;  ///< Shares the pelvis's origin.
    Node head;
    std::array<Limb, 2> arms;
    std::array<Limb, 2> legs;
};

/// Walks, flinches and falls alike for every two-legged enemy; `hands` hold until it is hit.
Skeleton poseBiped(const Node& ground, const Proportions& build, Keyframe keyframe, std::array<HandTarget, 2> hands);

/// An enemy whose two arms are alike, as are its legs.
struct Biped {
    Proportions build;
    std::array<HandTarget, 2> (*hands)(Keyframe);
    void (*head)(const Node& neck, Keyframe);
    void (*torso)(const Skeleton&, Keyframe);
    void (*arm)(const Limb&);
    void (*leg)(const Limb&);
};

/// Poses it and adds its parts. What it holds is left to the caller.
Skeleton assemble(const Biped& biped, const Node& ground, Keyframe keyframe);

/// From -1 to 1 while it walks, and otherwise 0.
float armSwing(Keyframe keyframe);

/// Places the joint between two bones of one length, bent toward `bend`.
Vec3 jointBetween(Vec3 root, Vec3 end, float bone, Vec3 bend);

/// How far forward (z) and up (y) a foot is, per unit of stride, in a four-frame walk.
Vec3 footfall(int frame);

}  // namespace castellan::artgen::figures
