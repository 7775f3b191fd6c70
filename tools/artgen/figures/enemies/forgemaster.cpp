#include "tools/artgen/figures/enemies/skeleton.hpp"

// He walks behind a shield, and must lower it to swing his hammer.
namespace castellan::artgen::figures {
namespace {

constexpr Proportions kForgemasterBuild{36, 12, 16.4, {28, 38, 0}, 19, {0, 45, 8}, 9, 6, 17};

bool isGuarded(Keyframe keyframe) {
    return keyframe.action <= Action::Walk;
}

void forgemasterHead(const Node& neck, Keyframe keyframe) {
    neck.box(kIron, {0, 6, 0}, {8.4, 8, 8}, 3).paint(keyframe.lit(kFlame), [](Vec3 p) {
        return p.z > 0 && std::abs(p.y - 1.5F) < 1.4F && std::abs(std::abs(p.x) - 3.8F) < 2.6F;
    });
    neck.box(kSteel, {0, 17, 0}, {11, 3.4, 6.5}, 1);
    neck.rod(kSteel, {-10, 17.5, 0}, {-24, 19.5, 0}, 3, 0.4);
    neck.box(kSteel, {14, 18.6, 0}, {4, 1.8, 5});
    for (const double x : {-6.0, -2.0, 2.0, 6.0}) chain(neck.at({x, 1, 9}), kCopper, 13 - std::abs(x), 1.8);
}

void forgemasterTorso(const Skeleton& body, Keyframe keyframe) {
    const Node chest = body.chest.stretched({1, 1, 0.8});
    chest.lathe(kClay, smoothed({{17, 0}, {20, 10}, {27, 28}, {25, 43}, {8, 48}})).shade([](Vec3 p) {
        const float course = std::floor(p.y / 6);
        return cosine(p.y * 60) > 0.8F || std::cos(9 * std::atan2(p.x, p.z) + course * 3) > 0.95F ? -0.3F : -0.08F;
    });
    chest.rod(kIron, {0, 1, 0}, {0, 8, 0}, 19, 20.5);
    const Node hearth = body.chest.at({0, 24, 18});
    hearth.egg(keyframe.lit(isGuarded(keyframe) ? kEmber : kFlame), {}, {12, 12, 4});
    hearth.ring(kGold, {0, 0, 1.5}, 12.6, 2);
    if (!keyframe.isWrecked()) hearth.lamp({0, 0, 9}, 30);
    if (keyframe.is(Action::Attack, 1)) flame(hearth.at({0, -6, 7}), 9, 26, 1);
    body.pelvis.egg(kIron, {}, {16, 8, 12});
    body.pelvis.at({0, 0, 16}).pitch(-6).plate(kLeather, symmetric({{13, 5}, {15, -20}, {0, -24}}), 1.2);
    for (const Node& side : body.chest.bothSides()) {
        const Node flue = side.at({19, 34, -13}).roll(-9);
        flue.lathe(kIron, {{5.4, 0}, {5, 25}, {7, 27}, {7, 30}});
        if (!keyframe.isWrecked()) flame(flue.at({0, 30, 0}), 5, 13, keyframe.frame);
    }
}

void forgemasterArm(const Limb& limb) {
    limb.upper.egg(kIron, {1, 1, 0}, {11, 10, 11}).cut({0, -1, 0}, 4);
    limb.upper.band(kGold, {1, -3.4, 0}, 10, 1.3);
    limb.upper.limb(kCopper, {}, {0, -18, 0}, 7, 5.6);
    limb.lower.rod(kCopper, {0, -1, 0}, {0, -17, 0}, 6, 7.6);
    limb.end.box(kIron, {0, 0, 1}, {6, 6, 6}, 3);
}

void forgemasterLeg(const Limb& limb) {
    limb.upper.limb(kIron, {}, {0, -15, 0}, 8, 6);
    limb.lower.ball(kGold, {0, 0, 2}, 6.4);
    limb.lower.rod(kIron, {0, -2, 0}, {0, -16, 0}, 6.6, 9);
    limb.end.box(kSteel, {0, -1.5, 3}, {9.4, 3.6, 12}, 2.4);
}

void sledge(const Node& hand, Keyframe keyframe) {
    hand.rod(kOak, {0, 0, -10}, {0, 0, 26}, 2.2);
    hand.box(keyframe.action == Action::Windup ? kEmber : kSteel, {0, 0, 27}, {12, 7, 7}, 1.5);
    hand.box(kGold, {0, 0, 27}, {2.6, 7.6, 7.6});
    if (keyframe.is(Action::Attack, 0)) flash(hand.at({0, 0, 38}), 22, 2);
}

void pavise(const Node& middle) {
    const Outline outline = symmetric({{0, 36}, {21, 32}, {23, -22}, {0, -38}});
    middle.plate(kGold, outline, 1.8);
    middle.at({0, 0, 1.2}).scaled(0.9).plate(kBlued, outline, 1.8);
    middle.gear(kSilver, {0, 2, 3.4}, 15, 12, 1);
    towerBadge(middle.at({0, 2, 5}).scaled(1.5), kGold);
}

std::array<HandTarget, 2> forgemasterReaches(Keyframe keyframe) {
    const HandTarget aside{{42, 14, 2}};
    if (keyframe.is(Action::Windup, 0)) return {{{{-43, 40, 6}, {0.1, 1, 0.1}}, aside}};
    if (keyframe.is(Action::Windup, 1)) return {{{{-34, 58, 2}, {0.6, 0.5, -0.5}}, aside}};
    if (keyframe.is(Action::Attack, 0)) return {{{{-22, 8, 26}, {0.2, -0.6, 0.8}}, aside}};
    if (keyframe.is(Action::Attack, 1)) return {{{{-39, 6, 12}, {0, -0.9, 0.4}}, aside}};
    return {{{{-40, 16, 12 + 3.0 * armSwing(keyframe)}, {-0.1, 1, 0.2}}, {{12, 16, 27}}}};
}

constexpr Biped kForgemaster{kForgemasterBuild, forgemasterReaches, forgemasterHead,
                             forgemasterTorso,  forgemasterArm,     forgemasterLeg};

}  // namespace

void forgemaster(const Node& floor, Keyframe keyframe) {
    const Node ground = floor.scaled(keyframe.action == Action::Death ? 0.8F : 0.88F);
    const Skeleton body = assemble(kForgemaster, ground, keyframe);
    sledge(body.arms[0].end, keyframe);
    if (isGuarded(keyframe)) {
        pavise(body.chest.at({3, 9, 33}).pitch(-8));
    } else if (keyframe.action == Action::Death) {
        pavise(ground.at({-22, keyframe.isWrecked() ? 6.0 : 20.0, 22}).pitch(-50 - 7 * keyframe.frame).scaled(0.8));
    } else {
        pavise(ground.at({49, 42, 4}).yaw(68));
    }
    shedParts(floor, keyframe, {0, 56, 18});
}

}  // namespace castellan::artgen::figures
