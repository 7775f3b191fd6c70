#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Proportions kGuardBuild{46, 6, 21, {13.5, 27, 0}, 14.5, {0, 32, 0}, 13, 0, 9};

void guardHead(const Node& neck, Keyframe keyframe) {
    neck.rod(kIron, {0, -2, 0}, {0, 4, 0}, 3);
    neck.egg(kBrass, {0, 7, 0.5}, {6.2, 7, 6.4});
    neck.box(kSoot, {0, 8, 4.4}, {5, 1.8, 2.6}, 1.5);
    neck.box(kBrass, {0, 2.8, 4}, {4, 2.4, 3}, 1.2).paint(kSoot, [](Vec3 p) {
        return p.z > 2 && std::abs(p.y) < 1.3F && cosine(p.x * 170) < 0;
    });
    for (const Node& side : neck.bothSides()) side.ball(keyframe.lit(kFlame), {2.6, 8, 6.2}, 1.55);
    const Node hat = neck.at({0, 11, 0}).pitch(-7);
    hat.lathe(kSteel, {{13, -1.2}, {13, 0}, {7.4, 2}, {6.8, 5}, {4.6, 8}, {1, 9.4}});
    hat.band(kBrass, {0, 2.4, 0}, 7, 0.9);
    hat.rod(kBrass, {0, 8.5, 0}, {0, 14, 0}, 1.7, 0.4);
}

void guardTorso(const Skeleton& body, Keyframe keyframe) {
    const Node chest = body.chest.stretched({1, 1, 0.76});
    chest.lathe(kRedCloth, smoothed({{8, 4}, {9, 11}, {13, 22}, {12, 29}, {4, 32}})).paint(kLinen, [](Vec3 p) {
        return std::abs(std::abs(p.x) - std::abs(p.y - 19) * 0.8F) < 1.7F;
    });
    body.chest.gear(kGold, {0, 19, 9}, 4, 8);
    chest.lathe(kSteel, {{9, 28.5}, {8, 31}, {4.5, 33.5}});
    chest.rod(kLeather, {0, 3, 0}, {0, 7.5, 0}, 9.6);
    body.chest.box(kGold, {0, 5.2, 7.2}, {2.4, 2.2, 1});
    for (const Node& side : body.chest.bothSides()) side.yaw(52).box(kHide, {0, 3.5, 9.5}, {2.8, 3.2, 2}, 1);
    body.pelvis.stretched({1, 1, 0.82})
        .lathe(kRedCloth, {{13, -11}, {11.5, -3}, {8.6, 4}})
        .flute(11, 0.5)
        .paint(kGold, [](Vec3 p) { return p.y < -9; });
    windingKey(body.chest.at({0, 20, -8}).pitch(-90), keyframe.turn());
}

void guardArm(const Limb& limb) {
    limb.upper.limb(kRedCloth, {}, {0, -12, 0}, 4.2, 3.4);
    limb.upper.egg(kSteel, {0.8, 0, 0}, {5.6, 5, 5.6}).cut({0, -1, 0}, 2.5);
    limb.upper.band(kBrass, {0.8, -2.6, 0}, 4.8, 0.8);
    limb.lower.ball(kIron, {}, 3.2);
    limb.lower.rod(kBrass, {0, -2, 0}, {0, -12, 0}, 3.5, 2.5);
    limb.end.box(kBrass, {}, {2.8, 2.8, 3.2}, 1.6);
}

void guardLeg(const Limb& limb) {
    limb.upper.limb(kBlued, {}, {0, -19, 0}, 4.8, 3.2);
    limb.lower.ball(kBrass, {0, 0, 0.8}, 4.1);
    limb.lower.lathe(kSteel, smoothed({{2.6, -20}, {2.8, -15}, {4.6, -8}, {3.4, -3}}));
    limb.lower.band(kBrass, {0, -18.5, 0}, 2.8, 1);
    limb.end.egg(kSteel, {0, -4, 3}, {4.4, 5, 8.5}).cut({0, -1, 0}, 1);
}

void musket(const Node& grip, Keyframe keyframe) {
    grip.limb(kOak, {0, -1, -10}, {0, 1.5, 2}, 3.2, 2);
    grip.limb(kOak, {0, 1.5, 2}, {0, 1.5, 20}, 2.2, 1.8);
    grip.at({0, 3.4, 0}).pitch(90).lathe(kSteel, {{1.9, 2}, {1.6, 26}, {2.2, 29}});
    grip.at({0, 3.4, 0}).pitch(90).lathe(kGold, {{2, 27}, {2.6, 31}, {4.4, 34}}).carve(sphere(3.4), {0, 35, 0});
    grip.ball(kSoot, {0, 3.4, 31.6}, 2.1);
    grip.ring(kGold, {0, 2.6, 17}, 2.4, 0.8);
    if (keyframe.is(Action::Windup, 1)) grip.ball(kFlame, {0, 3.4, 33}, 2.6);
    if (keyframe.is(Action::Attack, 0)) flash(grip.at({0, 3.4, 37}), 19, 0);
    if (keyframe.is(Action::Attack, 1)) smoke(grip.at({0, 8, 40}), 4, 3, 0);
}

std::array<HandTarget, 2> guardReaches(Keyframe keyframe) {
    if (keyframe.is(Action::Windup, 0)) return {{{{-19, 24, 9}, {-0.12, 1, 0.25}}, {{-14, 32, 13}}}};
    if (keyframe.is(Action::Attack, 1)) return {{{{-10, 23, 8}, {-0.12, 0.45, 1}}, {{-9, 27, 19}}}};
    if (keyframe.isAiming()) return {{{{-8, 21, 11}, {0.1, -0.04, 1}}, {{-3, 19, 23}}}};
    return {{{{-8, 9, 11}, {0.8, 0.58, 0.12}}, {{7, 18, 13}}}};
}

constexpr Biped kGuard{kGuardBuild, guardReaches, guardHead, guardTorso, guardArm, guardLeg};

}  // namespace

void guard(const Node& ground, Keyframe keyframe) {
    const Skeleton body = assemble(kGuard, ground.stretched({1.1, 1, 1.05}), keyframe);
    musket(body.arms[0].end, keyframe);
    shedParts(ground, keyframe, {0, 64, 8});
}

}  // namespace castellan::artgen::figures
