#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Proportions kLurkerBuild{40, 7, 23, {14, 30, 0}, 21, {0, 35, 4}, 15, 32, 8};

void lurkerHead(const Node& joint, Keyframe keyframe) {
    const Node neck = joint.scaled(1.15);
    neck.egg(kVerdigris, {0, 4, 3}, {7, 7, 8.5});
    neck.ball(kSoot, {0, 4.5, 8}, 4.6);
    neck.ball(keyframe.lit(kGreenGlow), {0, 4.5, 10}, 3.4).paint(kSoot, [](Vec3 p) { return std::abs(p.x) < 0.6F; });
    neck.ring(kCopper, {0, 4.5, 10.6}, 4.2, 1);
    if (!keyframe.isWrecked()) neck.lamp({0, 4, 17}, 17, {0.3F, 0.8F, 0.1F});
    for (const Node& side : neck.bothSides()) {
        side.limb(kVerdigris, {4.5, 8, 2}, {10, 14, 0}, 2.2, 1.4);
        side.limb(kVerdigris, {10, 14, 0}, {8, 23, 2}, 1.4, 0.4);
        side.limb(kSilver, {3.5, -1, 8}, {1.5, -7, 10}, 1.4, 0.4);
    }
}

void lurkerTorso(const Skeleton& body, Keyframe keyframe) {
    const Node& chest = body.chest;
    coil(chest.at({0, 2, -1}), kCopper, 2.6, 14, 5, 1.1);
    chest.egg(kSoot, {0, 22, 0}, {7, 10, 6});
    for (int rib = 0; rib < 4; ++rib) {
        chest.at({0, 14 + 4.2 * rib, 0})
            .pitch(-20)
            .stretched({1, 1, 0.85})
            .band(kVerdigris, {}, 6.5F + 1.5F * rib, 1.35);
        chest.rod(kSilver, {0, 16 + 5.0 * rib, -6}, {0, 20 + 6.5 * rib, -17 - 1.0 * rib}, 2.2, 0.3);
    }
    chest.egg(kVerdigris, {0, 28, -3}, {13, 8, 8.5});
    const Node gun = chest.at({0, 17, 6}).pitch(-kLurkerBuild.stoop);
    const double out = keyframe.isAiming() ? 13 : 6;
    gun.rod(kCopper, {}, {0, 0, out}, 2.8, 3.4);
    gun.ball(keyframe.action == Action::Windup ? kGreenGlow : kSoot, {0, 0, out - 1}, 2.3);
    if (keyframe.is(Action::Attack, 0)) flash(gun.at({0, 0, 18}), 17, 5, kGreenGlow);
    body.pelvis.egg(kVerdigris, {}, {8.5, 4.5, 5.5});
    body.pelvis.at({0, 0, 4}).plate(kVerdigris, symmetric({{5, 1}, {0, -10}}), 1.2, 2);
    windingKey(body.pelvis.at({0, 2, -4}).pitch(-70).scaled(0.8), keyframe.turn());
}

void strut(const Node& bone, float reach, float radius) {
    bone.ball(kCopper, {}, radius + 0.8F);
    bone.limb(kVerdigris, {0, -4, 0}, {0, -reach * 0.6, 0}, radius, radius * 0.7F);
    bone.rod(kSteel, {0, -reach * 0.6, 0}, {0, -reach, 0}, 1.6);
}

void lurkerArm(const Limb& limb) {
    strut(limb.upper, kLurkerBuild.armBone, 3.3);
    strut(limb.lower, kLurkerBuild.armBone, 3.2);
    limb.upper.limb(kVerdigris, {0, 1, 0}, {5, 10, -1}, 3.6, 0.4);
    limb.end.ball(kCopper, {}, 2.8);
    const Outline sickle = smoothed({{-2, 0}, {3, -1}, {7, 11}, {3, 22}, {-7, 28}});
    Outline outline = smoothed({{-7, 28}, {-0.5, 19}, {1, 10}, {-2, 0}});
    outline.insert(outline.end(), sickle.begin(), sickle.end());
    limb.end.pitch(90).yaw(12).plate(kSilver, outline, 1.1, 2.2);
}

void lurkerLeg(const Limb& limb) {
    strut(limb.upper, kLurkerBuild.legBone, 4.1);
    strut(limb.lower, kLurkerBuild.legBone, 3.3);
    limb.lower.limb(kVerdigris, {0, 0, 1}, {0, 7, 4}, 2, 0.4);
    for (const float spread : {-40.0F, 25.0F, 180.0F})
        limb.end.yaw(spread).limb(kVerdigris, {}, {0, -4.2, 9}, 2.2, 0.7);
}

std::array<HandTarget, 2> lurkerReaches(Keyframe keyframe) {
    const double swing = armSwing(keyframe) * 8;
    const auto pair = [&](Vec3 hand, Vec3 aim) {
        return std::array<HandTarget, 2>{
            {{{-hand.x, hand.y, hand.z - swing}, {-aim.x, aim.y, aim.z}}, {hand + Vec3{0, 0, swing}, aim}}};
    };
    if (keyframe.is(Action::Windup, 0)) return pair({36, 26, 22}, {0.2, 1, 0.3});
    if (keyframe.isAiming()) return pair({36, keyframe.is(Action::Attack, 1) ? 36.0 : 43.0, 14}, {0.15, 1, 0.2});
    return pair({28, 2, 22}, {0.1, -1, 0.35});
}

constexpr Biped kLurker{kLurkerBuild, lurkerReaches, lurkerHead, lurkerTorso, lurkerArm, lurkerLeg};

}  // namespace

void lurker(const Node& ground, Keyframe keyframe) {
    assemble(kLurker, ground, keyframe);
    shedParts(ground, keyframe, {0, 56, 14});
}

}  // namespace castellan::artgen::figures
