#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr float kAnkleHeight = 5;

struct Pose {
    Vec3 pelvis;
    float roll = 0;
    float lean = 0;
    float twist = 0;
    float nod = 0;
    std::array<Vec3, 2> feet;
};

Pose livingPose(const Proportions& build, Keyframe keyframe) {
    const float stance = build.hipWidth + 2.5F;
    Pose pose{.pelvis = {0, build.hipHeight, 0},
              .lean = build.stoop,
              .nod = -build.stoop,
              .feet = {{{-stance, kAnkleHeight, 1}, {stance, kAnkleHeight, -1}}}};
    if (keyframe.action == Action::Walk) {
        const float swing = footfall(keyframe.frame).z;
        const float weight = footfall(keyframe.frame + 1).z;
        for (int side = 0; side < 2; ++side) {
            pose.feet[side] = Vec3{build.hipWidth * (side * 2 - 1) * 1.1, kAnkleHeight, 0} +
                              footfall(keyframe.frame + 2 * side) * build.stride;
        }
        pose.pelvis = pose.pelvis + Vec3{weight * 1.5, -2.5 * std::abs(swing), 0};
        pose.roll = -2.5F * weight;
        pose.twist = -8 * swing;
        pose.lean += 4;
    } else if (keyframe.action != Action::Stand) {
        pose.feet = {{{-stance - 4, kAnkleHeight, -6}, {stance + 3, kAnkleHeight, 6}}};
        pose.pelvis.y -= keyframe.is(Action::Windup, 0) ? 1 : 3;
        if (keyframe.is(Action::Attack, 1)) pose.lean -= 6;
    }
    return pose;
}

/// It is knocked back, buckles, topples to the viewer's left and ends on its back.
Pose struckPose(const Proportions& build, Keyframe keyframe) {
    const double hip = build.hipHeight;
    const double stance = build.hipWidth + 4;
    const double rest = build.chestDepth;
    const Pose poses[] = {
        {{2, hip - 3, -3}, -7, -10, 14, -22, {{{-stance, 5, 4}, {stance + 2, 5, -5}}}},
        {{0, hip - 3, -4}, 6, -20, -12, -30, {{{-stance, 11, 10}, {stance, 5, -5}}}},
        {{3, hip * 0.7, -2}, 18, 6, 15, 25, {{{-stance, 5, 2}, {stance + 6, 5, -6}}}},
        {{7, hip * 0.42, 0}, 44, -12, 10, 30, {{{6, 5, 10}, {stance + 17, 5, -2}}}},
        {{6, rest + 5, 0}, 76, 0, 35, 0, {{{38, 7, 12}, {40, 18, -4}}}},
        {{6, rest, 0}, 88, 0, 55, 0, {{{43, 5, 14}, {38, 5, -6}}}},
    };
    return poses[keyframe.action == Action::Pain ? 0 : keyframe.frame + 1];
}

std::array<HandTarget, 2> flungArms(const Proportions& build, Keyframe keyframe) {
    const double out = build.shoulder.x + build.armBone * 0.9;
    const double high = build.shoulder.y;
    const double low = high - build.armBone * 1.5;
    if (keyframe.isWrecked()) {
        return {{{{-build.shoulder.x - 2, low, 8}, {0.1, -1, 0.25}}, {{build.shoulder.x, low, 3}, {-0.3, -1, 0.1}}}};
    }
    if (keyframe.is(Action::Death, 0))
        return {{{{-out + 3, high - 2, 8}, {-0.1, 1, 0.5}}, {{out - 3, high - 2, 6}, {0.1, 1, 0.5}}}};
    if (keyframe.action == Action::Pain)
        return {{{{-out, low + 12, 10}, {0, 1, 0.6}}, {{out - 4, low + 14, 8}, {0, 0.7, 1}}}};
    return {{{{-out + 6, low, 9}, {0.2, -0.7, 1}}, {{out - 2, low + 6, 8}, {0.2, -0.6, 1}}}};
}

Limb limbOf(const Node& space, Vec3 root, const HandTarget& reach, float bone, Vec3 bend, bool mirrored) {
    const Vec3 span = reach.hand - root;
    const Vec3 end = root + unit(span) * std::min(length(span), 2 * bone);
    const Vec3 joint = jointBetween(root, end, bone, bend);
    const Vec3 flip{mirrored ? -1.0 : 1.0, 1, 1};
    const auto hanging = [&](Vec3 from, Vec3 to) {
        return space.within(pointing(from, from * 2 - to, cross({1, 0, 0}, from - to))).stretched(flip);
    };
    const Vec3 aim = unit(reach.aim);
    const Vec3 right = unit(cross({0, 1, -0.2}, aim));
    return {hanging(root, joint), hanging(joint, end),
            space.within({right, cross(aim, right), aim, end}).stretched(flip)};
}

}  // namespace

Vec3 jointBetween(Vec3 root, Vec3 end, float bone, Vec3 bend) {
    const Vec3 half = (end - root) * 0.5F;
    const Vec3 sideways = unit(bend - unit(half) * dot(bend, unit(half)));
    return root + half + sideways * std::sqrt(std::max(0.0F, bone * bone - dot(half, half)));
}

Vec3 footfall(int frame) {
    constexpr Vec3 kSteps[] = {{0, 0, 1}, {0, 0, 0}, {0, 0.15, -1}, {0, 0.75, 0}};
    return kSteps[frame % 4];
}

Skeleton poseBiped(const Node& ground, const Proportions& build, Keyframe keyframe, std::array<HandTarget, 2> hands) {
    const bool struck = keyframe.action == Action::Pain || keyframe.action == Action::Death;
    const Pose pose = struck ? struckPose(build, keyframe) : livingPose(build, keyframe);
    if (struck) hands = flungArms(build, keyframe);

    const Transform hips =
        Transform{.origin = pose.pelvis} * rolled(pose.roll) * yawed(pose.twist * (struck ? 1 : 0.4F));
    Skeleton skeleton{.pelvis = ground.within(hips)};
    const Node upright = skeleton.pelvis.yaw(struck ? 0 : pose.twist * 0.6F);
    skeleton.chest = upright.pitch(pose.lean);
    skeleton.head = skeleton.chest.at(build.neck).pitch(pose.nod);
    if (keyframe.action == Action::Death && keyframe.frame >= 2) {
        const Vec3 places[] = {{-26, build.hipHeight + 16, 14}, {-33, 24, 20}, {-32, 4, 24}};
        skeleton.head =
            ground.at(places[keyframe.frame - 2]).roll(keyframe.frame == 4 ? 17 : 14 * keyframe.frame).pitch(-12);
    }
    for (int side = 0; side < 2; ++side) {
        const double outward = side * 2 - 1;
        const Vec3 shoulder =
            pitched(pose.lean).point({build.shoulder.x * outward, build.shoulder.y, build.shoulder.z});
        skeleton.arms[side] =
            limbOf(upright, shoulder, hands[side], build.armBone, {outward * 0.8, -0.5, -0.7}, side == 0);
        const bool lying = keyframe.isWrecked();
        const HandTarget foot{pose.feet[side], lying
                                                   ? Vec3{0.3, 1, 0.5}
                                                   : Vec3{outward * 0.3, (kAnkleHeight - pose.feet[side].y) * 0.05, 1}};
        skeleton.legs[side] = limbOf(ground, hips.point({build.hipWidth * outward, 0, 0}), foot, build.legBone,
                                     {outward * 0.25, lying ? 0.8 : 0, 1}, side == 0);
    }
    return skeleton;
}

Skeleton assemble(const Biped& biped, const Node& ground, Keyframe keyframe) {
    const Skeleton body = poseBiped(ground, biped.build, keyframe, biped.hands(keyframe));
    biped.head(body.head, keyframe);
    biped.torso(body, keyframe);
    for (const Limb& limb : body.arms) biped.arm(limb);
    for (const Limb& limb : body.legs) biped.leg(limb);
    return body;
}

float armSwing(Keyframe keyframe) {
    return keyframe.action == Action::Walk ? footfall(keyframe.frame).z : 0;
}

}  // namespace castellan::artgen::figures
