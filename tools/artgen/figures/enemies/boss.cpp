#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Proportions kBossBuild{48, 10, 22, {27, 37, 0}, 17, {0, 45, 2}, 12, 0, 14};

void bossHead(const Node& neck, Keyframe keyframe) {
    neck.lathe(kBlued, {{6, -1}, {8, 3}, {8.2, 15}});
    neck.at({0, 0, 7}).plate(kGold, symmetric({{0, 8}, {6.5, 6.5}, {4.5, -2}, {0, -7}}), 2, 2).paint(kSoot, [](Vec3 p) {
        return p.y < 4.5F && p.y > -1 && std::abs(p.x) < 4 && cosine(p.x * 140) < -0.1F;
    });
    neck.box(kSoot, {0, 10.4, 5.6}, {6.4, 2.2, 2.8}, 1.5);
    for (const Node& side : neck.bothSides())
        side.at({3.3, 10.4, 8}).roll(18).egg(keyframe.lit(kRedGlow), {}, {2.7, 1.4, 1.2});
    neck.lathe(kGold, {{8.4, 13}, {10.6, 16}, {10.6, 19}});
    for (const Node& merlon : neck.around(7)) merlon.box(kGold, {0, 21, 9.2}, {2.5, 3, 1.4}, 0.5);
    neck.ball(kRedEnamel, {0, 16.6, 10.2}, 1.9);
}

void bossTorso(const Skeleton& body, Keyframe keyframe) {
    const Node chest = body.chest.stretched({1, 1, 0.72});
    chest.lathe(kBlued, smoothed({{12, 4}, {14, 13}, {24, 28}, {23, 42}, {7, 46}})).paint(kGold, [](Vec3 p) {
        return std::abs(p.y - 46 + std::abs(p.x) * 0.35F) < 2.5F || (p.y < 16 && cosine(p.y * 80) > 0.5F);
    });
    body.chest.gear(kGold, {0, 28, 15}, 15, 16, 1.6);
    dial(body.chest.at({0, 28, 17.5}), 10, keyframe.isAiming() ? 0 : -55 - keyframe.frame * 90);
    chest.rod(kGold, {0, 2, 0}, {0, 7, 0}, 15.5);
    body.chest.ball(keyframe.lit(kRedGlow), {0, 4.5, 10.5}, 2.8);
    body.pelvis.at({0, 0, 11}).pitch(-8).plate(kVioletCloth, symmetric({{7, 2}, {7.5, -23}, {0, -29}}), 1);
    towerBadge(body.pelvis.at({0, -13, 14}).pitch(-8).scaled(1.2), kGold);
    for (const Node& side : body.pelvis.bothSides()) {
        side.at({11, 0, 0}).roll(22).lathe(kGold, {{9, -14}, {8.6, -8}, {7.6, -8}, {6, 3}});
    }
    if (keyframe.isWrecked()) return;
    body.chest.at({0, 53, -11}).roll(keyframe.turn() / 9).gear(kRedEnamel, {}, 23, 18, 1.6);
    body.chest.at({0, 0, -4})
        .pitch(keyframe.action == Action::Walk ? 3 : 0)
        .stretched({1, 1, 0.6})
        .lathe(kVioletCloth, {{35, -41}, {29, 5}, {25, 36}, {14, 43}})
        .cut({0, 0, 1}, -5)
        .flute(17, 1.4)
        .paint(kGold, [](Vec3 p) { return p.y < -37.5F; });
    windingKey(body.chest.at({0, 24, -18}).pitch(-90).scaled(1.4), keyframe.turn());
}

void bossArm(const Limb& limb, bool firing, int variant) {
    const Node turret = limb.upper.at({1, 0, 0}).roll(-20);
    turret.lathe(kGold, {{11.5, -5}, {10, -3}, {9, 4}, {10.5, 6}, {10.5, 8}});
    for (const Node& merlon : turret.around(6)) merlon.box(kGold, {0, 9.5, 9}, {2.6, 2.4, 1.4}, 0.5);
    turret.band(kVioletCloth, {0, 0.5, 0}, 9, 1.5);
    limb.upper.limb(kBlued, {}, {0, -16, 0}, 6, 5);
    limb.lower.ball(kGold, {}, 6);
    limb.lower.rod(kBlued, {0, -3, 0}, {0, -16, 0}, 6, 7);
    const Node cannon = limb.end.pitch(90);
    cannon.lathe(kBlued, {{5, -8}, {8.4, -5}, {8, 4}, {6.4, 17}});
    cannon.band(kGold, {0, 3, 0}, 8, 1.3);
    cannon.lathe(kGold, {{6.4, 14}, {8.4, 18}, {8.4, 21}}).carve(sphere(6.2), {0, 22, 0});
    cannon.ball(kSoot, {0, 14.5, 0}, 5.2);
    if (firing) flash(limb.end.at({0, 0, 25}), 21, variant);
}

void bossLeg(const Limb& limb) {
    limb.upper.limb(kBlued, {}, {0, -20, 0}, 7, 5.5);
    limb.lower.ball(kGold, {0, 0, 1.5}, 6);
    limb.lower.rod(kGold, {0, 0, 6}, {0, 3, 12}, 2.6, 0.3);
    limb.lower.lathe(kBlued, {{8, -21}, {5.6, -16}, {7, -7}, {5.5, -3}}).paint(kGold, [](Vec3 p) {
        return p.y < -18.5F || (p.z > 0 && std::abs(p.x) < 1.1F);
    });
    limb.end.egg(kGold, {0, -4, 4}, {7.4, 6.5, 12}).cut({0, -1, 0}, 1);
}

std::array<HandTarget, 2> bossReaches(Keyframe keyframe) {
    const double swing = armSwing(keyframe) * 5;
    if (keyframe.is(Action::Windup, 0)) return {{{{-42, 32, 14}, {-0.1, 1, 0.5}}, {{42, 32, 14}, {0.1, 1, 0.5}}}};
    if (keyframe.is(Action::Attack, 1)) return {{{{-36, 23, 14}, {0, 0.4, 1}}, {{36, 23, 14}, {0, 0.4, 1}}}};
    if (keyframe.isAiming()) return {{{{-32, 20, 20}, {0.1, -0.03, 1}}, {{32, 20, 20}, {-0.1, -0.03, 1}}}};
    return {{{{-37, 11, 10 - swing}, {-0.1, -0.6, 0.8}}, {{37, 11, 10 + swing}, {0.1, -0.6, 0.8}}}};
}

}  // namespace

void boss(const Node& ground, Keyframe keyframe) {
    const Skeleton body = poseBiped(ground.scaled(keyframe.action == Action::Death ? 0.92F : 0.95F), kBossBuild,
                                    keyframe, bossReaches(keyframe));
    bossHead(body.head, keyframe);
    bossTorso(body, keyframe);
    for (int side = 0; side < 2; ++side) {
        bossArm(body.arms[side], keyframe.is(Action::Attack, 0), side);
        if (keyframe.is(Action::Windup, 1)) body.arms[side].end.ball(kFlame, {0, 0, 17}, 4.8);
        bossLeg(body.legs[side]);
    }
    if (keyframe.isWrecked()) {
        ground.at({8, 8, -20}).pitch(-15).gear(kRedEnamel, {}, 23, 18, 1.6);
        ground.egg(kVioletCloth, {}, {46, 5, 22}).flute(15, 1);
    }
    shedParts(ground, keyframe, {0, 74, 16});
}

}  // namespace castellan::artgen::figures
