#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Proportions kHeavyBuild{37, 11, 16.6, {26, 35, 0}, 16, {0, 42, 6}, 10, 3, 16};

void heavyHead(const Node& neck, Keyframe keyframe) {
    neck.lathe(kSteel, smoothed({{8.5, -1}, {8.5, 7}, {6, 13}, {0.5, 13.5}}))
        .paint(keyframe.lit(kFlame), [](Vec3 p) { return p.z > 0 && std::abs(p.x) < 5.5F && std::abs(p.y - 6.5F) < 1; })
        .paint(kSoot, [](Vec3 p) { return p.z > 0 && std::abs(p.x) < 6.6F && std::abs(p.y - 6.5F) < 2.1F; });
    neck.band(kBrass, {0, 1.5, 0}, 8.6, 1.5);
    neck.egg(kBrass, {0, 10, 0}, {1.3, 5.5, 8.4});
}

void heavyTorso(const Skeleton& body, Keyframe keyframe) {
    const Node chest = body.chest.stretched({1, 1, 0.86});
    chest.lathe(kSteel, smoothed({{12, 0}, {21, 7}, {23.5, 24}, {22, 39}, {8, 45}})).shade([](Vec3 p) {
        return std::cos(6 * std::atan2(p.x, p.z)) < -0.985F ? -0.3F : 0.04F;
    });
    chest.band(kBrass, {0, 33, 0}, 21.3, 1.4);
    rivets(chest.at({0, 29, 0}), kSilver, 22.4, 22, 1);
    chest.rod(kIron, {0, 2, 0}, {0, 7, 0}, 18.5, 20.5);
    const Node door = body.chest.at({0, 18, 18.6});
    door.egg(keyframe.lit(keyframe.isAiming() ? kFlame : kEmber), {}, {9, 9, 2.4});
    door.ring(kBrass, {0, 0, 0.5}, 9.6, 1.9);
    for (const double x : {-4.4, 0.0, 4.4}) door.limb(kSoot, {x, -8, 2.4}, {x, 8, 2.4}, 0.8);
    if (!keyframe.isWrecked()) door.lamp({0, 0, 7}, 22);
    dial(body.chest.at({-11, 37, 15.5}).yaw(-25).pitch(-20), 3.4, keyframe.isAiming() ? -60 : 50);
    body.pelvis.egg(kIron, {0, 0, 0}, {14, 8, 11});
    body.pelvis.at({0, 0, 14}).plate(kBlued, symmetric({{7, 4}, {6, -6}, {0, -11}}), 1.5, 1.5);
    body.chest.gear(kBrass, {0, 16, -20}, 10, 12, 1.5);
    for (const Node& side : body.chest.bothSides()) {
        const Node stack = side.at({13, 24, -15}).roll(-6);
        stack.lathe(kBrass, {{3, -2}, {4.4, 1}, {4.4, 33}, {6.2, 37}, {6.2, 39}});
        stack.band(kIron, {0, 27, 0}, 4.4, 1);
        if (keyframe.action == Action::Windup)
            flame(stack.at({0, 39, 0}), 4.5, 11 + 7 * keyframe.frame, keyframe.frame);
    }
}

void heavyArm(const Limb& limb) {
    limb.upper.egg(kCopper, {1, 1, 0}, {11, 10, 11}).cut({0, -1, 0}, 3);
    limb.upper.band(kBrass, {1, -2.4, 0}, 10, 1.3);
    limb.upper.rod(kSilver, {4, 8, 0}, {7, 15, 0}, 2.6, 0.3);
    coil(limb.upper.at({0, -15, 0}), kIron, 4, 12, 4, 1.6);
    limb.lower.ball(kBrass, {}, 5.2);
    limb.lower.rod(kSteel, {0, -3, 0}, {0, -15, 0}, 5.6, 7);
}

void heavyLeg(const Limb& limb) {
    limb.upper.limb(kBlued, {}, {0, -15, 0}, 7, 5.5);
    limb.lower.ball(kBrass, {0, 0, 2}, 6);
    limb.lower.rod(kSteel, {0, -2, 0}, {0, -16, 0}, 6.2, 8.4);
    limb.end.box(kCopper, {0, -1.5, 3}, {8.4, 3.6, 11}, 2.6);
    limb.end.box(kBrass, {0, -2.4, 12}, {6.5, 2.4, 2.6}, 1.4);
}

void fist(const Node& hand) {
    hand.box(kIron, {0, 0, 3}, {5.6, 5, 5.5}, 2.4);
    for (const double x : {-3.6, 0.0, 3.6}) hand.limb(kBrass, {x, 3, 8}, {x, -3, 8}, 2);
}

void volleyGun(const Node& hand, Keyframe keyframe) {
    const Node gun = hand.pitch(90);
    gun.rod(kCopper, {0, -4, 0}, {0, 7, 0}, 8);
    for (const Node& barrel : gun.around(5, keyframe.turn())) {
        barrel.rod(kSteel, {0, 6, 4.6}, {0, 24, 4.6}, 2.3);
        barrel.ball(kSoot, {0, 23.2, 4.6}, 1.6);
    }
    gun.rod(kBrass, {0, 17, 0}, {0, 20, 0}, 7.8);
    if (keyframe.action == Action::Attack)
        flash(hand.at({0, 0, 27}), keyframe.frame == 0 ? 21 : 10, keyframe.frame + 3);
}

std::array<HandTarget, 2> heavyReaches(Keyframe keyframe) {
    const double swing = armSwing(keyframe) * 6;
    if (keyframe.is(Action::Windup, 0)) return {{{{-35, 27, 16}, {0, 0.9, 0.6}}, {{37, 14, 12}, {0, 0.3, 1}}}};
    if (keyframe.isAiming()) return {{{{-22, 21, 22}, {0.14, 0, 1}}, {{38, 16, 10}, {0, 0.3, 1}}}};
    return {{{{-33, 11, 11 - swing}, {0, -0.6, 0.8}}, {{34, 7, 6 + swing}, {0, -0.9, 0.5}}}};
}

constexpr Biped kHeavy{kHeavyBuild, heavyReaches, heavyHead, heavyTorso, heavyArm, heavyLeg};

}  // namespace

void heavy(const Node& ground, Keyframe keyframe) {
    const Skeleton body = assemble(kHeavy, ground, keyframe);
    volleyGun(body.arms[0].end, keyframe);
    fist(body.arms[1].end);
    shedParts(ground, keyframe, {0, 60, 16});
}

}  // namespace castellan::artgen::figures
