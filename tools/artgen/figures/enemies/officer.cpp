#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Proportions kOfficerBuild{53, 4.8, 24.3, {12, 28, 0}, 15.5, {0, 34, 0}, 16, -2, 8};

void officerHead(const Node& neck, Keyframe keyframe) {
    neck.rod(kRedCloth, {0, -3, 0}, {0, 2, 0}, 3.8, 4.6);
    neck.egg(kPorcelain, {0, 7, 0.6}, {5.2, 7, 5.6});
    neck.egg(kCopper, {0, 7.5, -1.6}, {5.8, 6, 5.2});
    neck.limb(kPorcelain, {0, 8, 5.6}, {0, 6, 6.8}, 0.7, 1);
    for (const Node& side : neck.bothSides()) {
        side.wire(kSoot, {{0.5, 4.4, 6.1}, {3.5, 3.6, 5.4}, {6, 5.2, 4.6}}, 0.8);
        side.egg(kSoot, {2.3, 8.4, 4.9}, {1.9, 1.4, 1.2});
        side.ball(keyframe.lit(kBlueGlow), {2.3, 8.3, 5.6}, 1);
    }
    neck.ring(kGold, {2.4, 8.3, 5.8}, 2.2, 0.6);
    const Node hat = neck.at({0, 11, 0});
    const Outline brim = symmetric(smoothed({{0, 0.5}, {9, 0}, {18, -3.5}, {17, 0}, {9, 5}, {6, 11}, {0, 11.5}}));
    hat.plate(kBlackCloth, brim, 4.6, 3.5);
    hat.egg(kBlackCloth, {0, 1, -0.5}, {7, 7, 7.2}).cut({0, -1, 0}, 1);
    hat.at({0, -0.3, 0}).scaled(1.12).plate(kGold, brim, 0.9);
    hat.ball(kRedEnamel, {0, 5, 4.2}, 2.2);
    hat.ring(kGold, {0, 5, 4.8}, 2.3, 0.7);
    hat.limb(kPorcelain, {0, 8, 3}, {1, 16, 1}, 1.4, 2.8).flute(7, 0.4);
    hat.limb(kPorcelain, {1, 17, 1}, {5.5, 16.5, -3}, 2.6, 1.2);
}

void officerTorso(const Skeleton& body, Keyframe keyframe) {
    const Node chest = body.chest.stretched({1, 1, 0.74});
    chest.lathe(kBlueCloth, smoothed({{7.5, 1}, {6.5, 9}, {11.5, 22}, {11, 30}, {3, 33}})).paint(kGold, [](Vec3 p) {
        return p.z > 0 && p.y > 11 && p.y < 29 && std::abs(p.x) < p.y * 0.22F && cosine(p.y * 90) > 0.1F;
    });
    chest.rod(kRedCloth, {0, 4, 0}, {0, 9, 0}, 8);
    body.chest.limb(kRedCloth, {5, 5, 5}, {7, -7, 6}, 1.4, 2);
    body.pelvis.egg(kLinen, {}, {7.6, 6, 5.4});
    body.pelvis.pitch(keyframe.action == Action::Walk ? 12 : 3)
        .stretched({1, 1, 0.8})
        .lathe(kBlueCloth, {{14, -26}, {15.5, -26}, {12, -8}, {7.5, 5}})
        .carve(cone(32, 14.5, 6.5), {0, -28, 0})
        .cut({0, -0.28, 1}, 5)
        .flute(9, 0.4)
        .paint(kGold, [](Vec3 p) { return p.y < -24; });
    windingKey(body.chest.at({0, 21, -7}).pitch(-90).scaled(0.85), keyframe.turn());
}

void officerArm(const Limb& limb) {
    limb.upper.limb(kBlueCloth, {}, {0, -15, 0}, 3.4, 2.8);
    limb.upper.egg(kGold, {1, 2.4, 0}, {5.4, 2.2, 4.6});
    limb.upper.rod(kGold, {1.4, -2.5, 0}, {1.2, 2, 0}, 4.8).flute(12, 0.45);
    limb.lower.limb(kBlueCloth, {}, {0, -10, 0}, 2.9, 2.5);
    limb.lower.rod(kRedCloth, {0, -8.5, 0}, {0, -13, 0}, 3.5, 2.8);
    limb.end.box(kPorcelain, {}, {2.3, 2.5, 2.8}, 1.6);
}

void officerLeg(const Limb& limb) {
    limb.upper.limb(kLinen, {}, {0, -22, 0}, 4.2, 2.8);
    limb.lower.ball(kBrass, {}, 3.2);
    limb.lower.lathe(kHide, {{2.4, -25}, {2.5, -18}, {3.6, -8}, {3.2, -5}, {4.2, -2}}).paint(kGold, [](Vec3 p) {
        return p.y > -3.6F;
    });
    limb.end.egg(kHide, {0, -4, 3}, {3.4, 4.6, 8}).cut({0, -1, 0}, 1);
}

void pistol(const Node& grip, Keyframe keyframe) {
    grip.limb(kOak, {0, -3, -1}, {0, 3, 2}, 1.8);
    grip.rod(kGold, {0, 3.5, 1}, {0, 3.5, 7}, 2.7);
    grip.rod(kSilver, {0, 4, 6}, {0, 4, 18}, 1.5, 1.9);
    grip.ball(kSoot, {0, 4, 17.4}, 1.2);
    if (keyframe.is(Action::Windup, 1)) grip.ball(kFlame, {0, 4, 18}, 1.8);
    if (keyframe.is(Action::Attack, 0)) flash(grip.at({0, 4, 21}), 16, 2);
}

void sabre(const Node& grip) {
    grip.ring(kGold, {0, 0, 3}, 2.6, 1);
    grip.pitch(90).yaw(40).plate(kSilver, {{-1.4, 3}, {1.4, 3}, {1.8, 18}, {0.4, 29}, {-3, 36}, {-1.8, 27}, {-1.2, 17}},
                                 0.8, 1.2);
}

std::array<HandTarget, 2> officerReaches(Keyframe keyframe) {
    const double swing = armSwing(keyframe) * 7;
    if (keyframe.is(Action::Windup, 0)) return {{{{-19, 34, 9}, {0, 1, 0.25}}, {{21, 6, 4}, {0.7, -0.4, 0.4}}}};
    const HandTarget raisedSabre{{26, 22, 2}, {0.4, 1, 0.1}};
    if (keyframe.is(Action::Attack, 1)) return {{{{-8, 31, 24}, {0, 0.6, 1}}, raisedSabre}};
    if (keyframe.isAiming()) return {{{{-7, 26, 29}, {0.05, -0.06, 1}}, raisedSabre}};
    return {{{{-17, 3, 6 - swing}, {-0.2, -0.7, 0.7}}, {{17, 2, 4 + swing}, {0.4, -0.8, 0.45}}}};
}

constexpr Biped kOfficer{kOfficerBuild, officerReaches, officerHead, officerTorso, officerArm, officerLeg};

}  // namespace

void officer(const Node& ground, Keyframe keyframe) {
    const Skeleton body = assemble(kOfficer, ground.stretched({1.08, 0.99, 1.08}), keyframe);
    pistol(body.arms[0].end, keyframe);
    sabre(body.arms[1].end);
    shedParts(ground, keyframe, {0, 72, 8});
}

}  // namespace castellan::artgen::figures
