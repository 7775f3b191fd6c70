#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Proportions kAlchemistBuild{40, 5, 18.5, {12, 27, 0}, 15, {0, 32, 2}, 9, 12, 10};
constexpr Material kRobe{Ramp::Green, Finish::Matte, 0.14, 0.62, 0.07, kCreases};

void alchemistHead(const Node& neck, Keyframe keyframe) {
    neck.egg(kRobe, {0, 6, -1}, {8.4, 9, 8});
    neck.egg(kPorcelain, {0, 6, 3}, {6, 6.6, 6});
    neck.limb(kBrass, {0, 4, 8}, {0, -1, 15}, 3.2, 1.8);
    neck.limb(kBrass, {0, -1, 15}, {0, -8, 17}, 1.8, 0.4);
    for (const Node& side : neck.bothSides()) {
        side.ring(kCopper, {3.4, 8, 8}, 2.6, 0.8);
        side.ball(keyframe.lit(kGreenGlow), {3.4, 8, 7.6}, 2.1);
    }
    const Node hat = neck.at({0, 12, 0}).pitch(-8);
    hat.lathe(kBlackCloth, {{17, -1.4}, {17, 0}, {7.4, 1.6}, {4, 13}, {0.6, 24}});
    hat.band(kGold, {0, 3, 0}, 6.8, 1.1);
}

void alchemistTorso(const Skeleton& body, Keyframe keyframe) {
    body.chest.stretched({1, 1, 0.8}).lathe(kRobe, smoothed({{10, 2}, {10, 12}, {13, 24}, {10, 30}, {4, 33}}));
    body.chest.stretched({1, 1, 0.85}).lathe(kLinen, {{16, 22}, {13, 29}, {5, 34}}).flute(13, 0.7);
    body.pelvis.stretched({1, 1, 0.85})
        .lathe(kRobe, {{keyframe.isWrecked() ? 13.0 : 23.0, -33}, {14, -12}, {10, 4}})
        .flute(13, 1)
        .paint(kGold, [](Vec3 p) { return p.y < -30 || (p.z > 0 && std::abs(p.x) < 1.2F); });
    body.chest.rod(kLeather, {0, 3, 0}, {0, 7, 0}, 10.6);
    for (const Node& side : body.chest.bothSides()) {
        side.ball(keyframe.lit(kGreenGlow), {6, 2, 10}, 3);
        const Node tank = side.at({15, 16, -11}).roll(-10);
        tank.limb(keyframe.lit(kGreenGlow), {0, 4, 0}, {0, 22, 0}, 5.4).shade([](Vec3) { return -0.2F; });
        for (const double y : {1.0, 13.0, 25.0}) tank.band(kCopper, {0, y, 0}, 5, 1.4);
        tank.wire(kCopper, {{0, 27, 0}, {-2, 33, 0}, {-9, 31, 2}}, 1.3);
    }
    windingKey(body.chest.at({0, 18, -9}).pitch(-90), keyframe.turn());
}

void alchemistArm(const Limb& limb) {
    limb.upper.limb(kRobe, {}, {0, -14, 0}, 4, 3.8);
    limb.lower.rod(kRobe, {}, {0, -12, 0}, 3.8, 6.2).paint(kGold, [](Vec3 p) { return p.y > 10.4F; });
    limb.end.box(kBrass, {}, {2.4, 2.4, 3}, 1.5);
}

void alchemistLeg(const Limb& limb) {
    limb.lower.rod(kIron, {}, {0, -18, 0}, 2.4);
    limb.end.egg(kCopper, {0, -4, 4}, {3.6, 4, 9}).cut({0, -1, 0}, 1);
}

std::array<HandTarget, 2> alchemistReaches(Keyframe keyframe) {
    if (keyframe.is(Action::Windup, 0)) return {{{{-34, 38, 0}}, {{32, 20, 12}}}};
    if (keyframe.is(Action::Windup, 1)) return {{{{-24, 53, -6}}, {{28, 26, 18}}}};
    if (keyframe.is(Action::Attack, 0)) return {{{{-12, 34, 30}}, {{26, 10, 0}}}};
    if (keyframe.is(Action::Attack, 1)) return {{{{-2, 12, 26}}, {{22, 8, 2}}}};
    return {{{{-20, 12, 16}}, {{17, 4, 8 + 4.0 * armSwing(keyframe)}}}};
}

constexpr Biped kAlchemist{kAlchemistBuild, alchemistReaches, alchemistHead,
                           alchemistTorso,  alchemistArm,     alchemistLeg};

}  // namespace

void alchemist(const Node& ground, Keyframe keyframe) {
    const Skeleton body = assemble(kAlchemist, ground, keyframe);
    if (keyframe.action <= Action::Windup) {
        const Node palm = body.arms[0].end.at({0, 6, 2});
        flask(palm.scaled(keyframe.action == Action::Windup ? 0.5F : 0.36F));
        if (keyframe.is(Action::Windup, 1)) sparks(palm, 9, 14, 8, 2, kGreenGlow);
    }
    if (keyframe.isWrecked()) ground.egg(kGreenGlow, {-8, 0, 8}, {30, 1.5, 14}).shade([](Vec3) { return -0.4F; });
    shedParts(ground, keyframe, {0, 58, 12});
}

}  // namespace castellan::artgen::figures
