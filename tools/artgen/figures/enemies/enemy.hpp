#pragma once

#include "tools/artgen/figures/sculpt/ornaments.hpp"

namespace castellan::artgen::figures {

enum class Action { Stand, Walk, Windup, Attack, Pain, Death };

/// One frame of one animation.
struct Keyframe {
    Action action = Action::Stand;
    int frame = 0;

    bool is(Action other, int otherFrame) const { return action == other && frame == otherFrame; }
    bool isAiming() const { return action == Action::Attack || is(Action::Windup, 1); }
    bool isWrecked() const { return action == Action::Death && frame >= 3; }
    /// What burns while the mechanism runs is cold in a wreck.
    const Material& lit(const Material& glow) const { return isWrecked() ? kSoot : glow; }
    /// How far keys and wheels have turned, in degrees: half a turn to a walk.
    float turn() const { return 20 + 45.0F * frame; }
};

/// Each stands on the origin and faces along z.
void guard(const Node& ground, Keyframe keyframe);
void hound(const Node& ground, Keyframe keyframe);
void officer(const Node& ground, Keyframe keyframe);
void heavy(const Node& ground, Keyframe keyframe);
void lurker(const Node& ground, Keyframe keyframe);
void alchemist(const Node& ground, Keyframe keyframe);
void sapper(const Node& ground, Keyframe keyframe);
void wasp(const Node& ground, Keyframe keyframe);
void forgemaster(const Node& floor, Keyframe keyframe);
void boss(const Node& ground, Keyframe keyframe);

/// The sparks of a hit, and the gears that a death throws out from `wound` and leaves on the floor.
void shedParts(const Node& ground, Keyframe keyframe, Vec3 wound);

}  // namespace castellan::artgen::figures
