#include "tools/artgen/figures/props/props.hpp"

namespace castellan::artgen::figures {
namespace {

void glint(const Node& node) {
    const Outline star = symmetric({{0, 5.5}, {1, 1}, {5.5, 0}, {1, -1}, {0, -5.5}});
    node.plate(kFlame, star, 0.3, 0.01).shade([](Vec3) { return 0.2F; });
}

/// Leans on its tip, and returns the middle of its bow.
Node keyShank(const Node& ground, const Material& metal, const Outline& bit) {
    const Node key = ground.at({-11, 4, 0}).roll(-28).scaled(1.15);
    key.limb(metal, {}, {0, 28, 0}, 3);
    key.band(metal, {0, 22, 0}, 3.2, 1.5);
    key.stretched({1.15, 1, 1}).plate(metal, bit, 1.5);
    return key.at({0, 36, 0});
}

void goldKey(const Node& ground) {
    const Node bow =
        keyShank(ground, kGold, {{0, 2}, {-11, 2}, {-11, 6}, {-6, 6}, {-6, 9}, {-11, 9}, {-11, 13}, {0, 13}});
    bow.ring(kGold, {}, 7.6, 3.2);
    for (const Node& ray : bow.pitch(90).around(8)) ray.ball(kGold, {0, 0, 11}, 2);
    glint(ground.at({1, 49, 6}));
}

void silverKey(const Node& ground) {
    const Node bow = keyShank(ground, kSilver, {{0, 1}, {-12, 4}, {-5, 8}, {-12, 12}, {0, 15}});
    bow.roll(45).box(kSilver, {}, {9, 9, 2}, 1.6).carve(roundedBox({4, 4, 9}, 0.5), {});
    for (const Node& corner : bow.pitch(90).around(4)) corner.ball(kBlueEnamel, {0, 2, 9.4}, 2);
}

void coin(const Node& node) {
    node.lathe(kGold, {{5.2, 0}, {5.8, 0.7}, {5.8, 1.6}, {5, 2.2}, {4, 1.7}});
}

void coins(const Node& ground) {
    const Node purse = ground.at({-5, 0, -7});
    purse.lathe(kRedCloth, smoothed({{8, 0}, {15, 5}, {12, 17}, {2, 22}, {7.5, 28}})).flute(9, 0.5);
    purse.band(kGold, {0, 21.5, 0}, 4.6, 1.2);
    for (const Vec3 stack : {Vec3{14, 7, 0}, Vec3{5, 4, 8}, Vec3{-17, 2, 7}, Vec3{18, 2, 10}}) {
        for (int i = 0; i < stack.y; ++i) coin(ground.at({stack.x + sine(i * 130) * 0.8, i * 2.4, stack.z}));
    }
    coin(ground.at({-6, 6, 9}).pitch(70));
    glint(ground.at({16, 20, 8}));
}

void goblet(const Node& ground) {
    ground.lathe(kGold, smoothed({{10, 0}, {9, 2.5}, {2, 4}, {1.6, 16}, {10, 20}, {11, 30}, {12.5, 36}}))
        .carve(sphere(11.5), {0, 38, 0});
    ground.egg(kGold, {0, 11, 0}, {4, 2.4, 4});
    ground.rod(kRedEnamel, {0, 32, 0}, {0, 33.5, 0}, 10.4);
    for (const Node& side : ground.around(4)) side.egg(kRedEnamel, {0, 26, 10.2}, {2.5, 3, 1.8});
    for (const Node& side : ground.around(4, 45)) side.ball(kBlueEnamel, {0, 26, 10}, 1.9);
    glint(ground.at({-10, 36, 10}));
}

void casket(const Node& ground) {
    const auto banded = [](Vec3 p) { return std::abs(p.x) > 17 || std::abs(std::abs(p.x) - 8) < 1.3F; };
    const Node box = ground.yaw(-18);
    box.box(kBlueEnamel, {0, 9, 0}, {20, 8, 11}).paint(kGold, [=](Vec3 p) {
        return banded(p) || std::abs(p.y) > 5.8F;
    });
    box.at({0, 17, -11}).pitch(-72).box(kGold, {0, 2, 10}, {20, 3, 10.5}, 2.6).paint(kRedCloth, [](Vec3 p) {
        return p.y < 0 && std::abs(p.x) < 17 && std::abs(p.z) < 8;
    });
    box.egg(kGold, {0, 17, 0}, {18, 7, 10}).emboss(1, [](Vec3 p) { return noiseAt(p * 0.5); });
    box.ball(kGreenEnamel, {-8, 23, 4}, 3.2);
    box.ball(kRedEnamel, {7, 22, 6}, 3);
    box.box(kGold, {0, 11, 11}, {3, 4, 1});
    for (int i = 0; i < 7; ++i) box.ball(kPorcelain, {9 + i * 1.3, 18 - 7 * sine(i * 30), 12}, 1.5);
    glint(ground.at({-13, 25, 14}));
}

void crown(const Node& ground) {
    const Node cushion = ground.yaw(20);
    cushion.box(kVioletCloth, {0, 4.5, 0}, {19, 4.5, 16}, 4.4);
    for (const Node& side : cushion.bothSides()) side.limb(kGold, {18, 5, 15}, {20, 1.5, 17}, 1.2, 2);
    const Node circlet = ground.at({0, 9, 0});
    circlet.egg(kRedCloth, {0, 9, 0}, {12, 12, 12});
    circlet.rod(kGold, {}, {0, 9, 0}, 13, 14);
    circlet.band(kPorcelain, {0, 1, 0}, 13, 2.2).paint(kSoot, [](Vec3 p) { return cosine(p.x * 60) > 0.85F; });
    for (const Node& point : circlet.around(7)) {
        point.at({0, 8, 13}).pitch(16).plate(kGold, {{-5.5, 0}, {5.5, 0}, {0, 14}}, 1.2, 1.5);
        point.ball(kPorcelain, {0, 21.5, 16.8}, 1.9);
        point.ball(kBlueEnamel, {0, 7, 13.8}, 2.1);
    }
    glint(ground.at({12, 29, 20}));
}

}  // namespace

Props treasures() {
    return {still("gold-key", kPickupCamera, goldKey), still("silver-key", kPickupCamera, silverKey),
            still("coins", kPickupCamera, coins),      still("goblet", kPickupCamera, goblet),
            still("casket", kPickupCamera, casket),    still("crown", kPickupCamera, crown)};
}

}  // namespace castellan::artgen::figures
