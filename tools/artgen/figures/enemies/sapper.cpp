#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr float kShellRadius = 22;

void sapperShell(const Node& middle, Keyframe keyframe) {
    const bool isHot = keyframe.isAiming();
    middle.ball(isHot ? kEmber : kBlued, {}, kShellRadius).paint(isHot ? kFlame : kRedEnamel, [](Vec3 p) {
        return std::abs(p.y + 6) < 5.5F;
    });
    middle.band(kGold, {0, -12, 0}, 18.4, 1.3);
    middle.band(kGold, {0, 0, 0}, 21.8, 1.3);
    dial(middle.at({0, -6, 21.5}).pitch(12), 5.4, 90 - keyframe.turn());
    for (const Node& side : middle.bothSides()) {
        const Node eye = side.at({7.5, 8, 18}).roll(20);
        eye.egg(kSoot, {}, {5.4, 3.8, 2.6});
        eye.egg(kFlame, {0, 0, 1.4}, {3.8, 2.3, 1.8});
        const Vec3 hand = keyframe.action == Action::Windup || isHot ? Vec3{38, 22, 6} : Vec3{29, -12, 8};
        side.wire(kSteel, {{20, 2, 0}, {30, hand.y * 0.3, 0}, hand}, 1.8);
        side.ball(kBrass, hand, 3.6);
    }
    middle.lathe(kBrass, {{8, 19}, {8, 26}, {6, 27}});
    const Vec3 tip{6, isHot ? 31.0 : 39.0, 0};
    middle.wire(kLinen, {{0, 26, 0}, {1, isHot ? 29.0 : 34.0, 0}, tip}, 1.4);
    flash(middle.at(tip), keyframe.action == Action::Stand ? 6 : isHot ? 17 : 10, keyframe.frame);
    windingKey(middle.at({0, 2, -21}).pitch(-90), keyframe.turn());
}

void sapperBoot(const Node& ankle) {
    ankle.egg(kCopper, {0, -4, 4}, {6, 6, 11}).cut({0, -1, 0}, 1);
}

/// Its shell goes in one flash, and leaves the boots standing.
void sapperRemains(const Node& ground, int frame) {
    ground.egg(kSoot, {}, {26, 1.5, 15});
    for (const Node& side : ground.bothSides()) {
        sapperBoot(side.at({11, 5, 0}).yaw(14));
        side.rod(kSteel, {11, 5, 0}, {12, 15, -1}, 2.2);
    }
    if (frame < 2) flash(ground.at({0, 44, 10}), 40 - 10 * frame, frame);
    if (frame < 4) smoke(ground.at({0, 40.0 + 6 * frame, 0}), 14 + 2 * frame, 13 - 3 * frame, frame);
}

}  // namespace

void sapper(const Node& ground, Keyframe keyframe) {
    shedParts(ground, keyframe, {0, 44, 20});
    if (keyframe.action == Action::Death) return sapperRemains(ground, keyframe.frame);

    const bool walks = keyframe.action == Action::Walk;
    const double crouch = keyframe.action == Action::Windup ? 9 : keyframe.action == Action::Attack ? 12 : 0;
    const float sway = walks ? 9 * footfall(keyframe.frame + 1).z : keyframe.action == Action::Pain ? 20 : 0;
    const float swelling = keyframe.action == Action::Attack ? 1.12F + 0.1F * keyframe.frame : 1;
    sapperShell(ground.at({0, 45 - crouch, 0}).roll(sway).scaled(swelling), keyframe);
    int phase = keyframe.frame;
    for (const Node& side : ground.bothSides()) {
        const Vec3 hip{9, 28 - crouch, 0};
        const Vec3 ankle = Vec3{11 + crouch, 5, 0} + (walks ? footfall(phase) * 11 : Vec3{});
        const Vec3 knee = jointBetween(hip, ankle, 13, {0.6, 0, 1});
        side.wire(kSteel, {hip, knee, ankle}, 2.3);
        side.ball(kBrass, knee, 3.5);
        sapperBoot(side.at(ankle).yaw(14));
        phase += 2;
    }
}

}  // namespace castellan::artgen::figures
