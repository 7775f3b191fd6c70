#include "tools/artgen/figures/props/props.hpp"

namespace castellan::artgen::figures {
namespace {

/// Nearly flat, so that what meets both floor and ceiling meets them squarely.
constexpr Camera kLevelCamera{kSpriteSize, {0, 64, 1200}};

void pillar(const Node& ground) {
    ground.rod(kMarble, {0, 14, 0}, {0, 114, 0}, 14.5, 13).flute(16, 0.7);
    for (const Node& end : {ground, ground.at({0, 128, 0}).stretched({1, -1, 1})}) {
        end.box(kMarble, {0, 3.5, 0}, {21, 3.5, 21}, 1);
        end.band(kMarble, {0, 10, 0}, 16, 3.4);
        end.band(kBrass, {0, 15, 0}, 14.6, 1.7);
    }
}

void plinth(const Node& ground, float height) {
    const Node turned = ground.yaw(14);
    turned.box(kGranite, {0, height / 2, 0}, {16, height / 2, 14});
    for (const double y : {2.0, height - 2.0}) turned.box(kGranite, {0, y, 0}, {19, 2, 17}, 1);
}

void armour(const Node& ground) {
    plinth(ground, 9);
    const Node suit = ground.at({0, 9, 0});
    for (const Node& side : suit.bothSides()) {
        side.egg(kSteel, {5.5, 1, 3}, {3.8, 4, 8});
        side.limb(kSteel, {5.5, 4, 0}, {5.5, 38, 0}, 3, 5);
        side.ball(kSilver, {5.5, 20, 2}, 3.8);
        side.egg(kSilver, {12.5, 65, 0}, {6, 5, 6});
    }
    suit.stretched({1, 1, 0.75}).lathe(kSteel, {{12, 34}, {8, 46}, {11.5, 58}, {10, 67}, {4, 71}});
    suit.lathe(kSilver, {{6, 70}, {6.4, 82}, {4, 86}, {0.5, 87}}).paint(kSoot, [](Vec3 p) {
        return p.z > 0 && (std::abs(p.y - 79.5F) < 0.9F || (std::abs(p.x) < 0.8F && p.y < 80 && p.y > 73));
    });
    suit.add(kBlueCloth, flesh({{{0, 87, 0}, {2, 94, -1}, 1.5, 3.4}, {{2, 94, -1}, {9, 90, -4}, 3.4, 1.5}}, 1));
    suit.wire(kSteel, {{-13, 63, 0}, {-16, 50, 1}, {-21, 52, 8}}, 3.2);
    suit.rod(kOak, {-22, 0, 9}, {-22, 94, 9}, 1.3);
    suit.at({-22, 86, 9})
        .plate(kSilver, {{0, 18}, {2, 6}, {8, 2}, {2, -1}, {-2, -2}, {-10, -8}, {-13, 1}, {-10, 10}, {-2, 5}}, 1.2, 2);
    const Node shield = suit.at({8, 45, 11}).yaw(16);
    const Outline heater = symmetric({{11, 13}, {11, 0}, {7.5, -10}, {0, -17}});
    shield.plate(kBrass, heater, 1.2);
    shield.at({0, 0, 0.8}).scaled(0.84).plate(kBlueEnamel, heater, 1.2);
    towerBadge(shield.at({0, 1, 2}).scaled(1.3), kGold);
}

void statue(const Node& ground) {
    plinth(ground, 24);
    ground.yaw(14).box(kBrass, {0, 12, 14}, {9, 3.6, 0.8});
    const Node figure = ground.at({0, 24, 0});
    figure.stretched({1, 1, 0.8})
        .lathe(kMarble, smoothed({{15, 0}, {11, 22}, {8, 42}, {13, 58}, {4, 63}}))
        .flute(10, 0.9);
    figure.egg(kMarble, {0, 69, 0}, {7.5, 9, 7.5}).carve(capsule(3, 5, 4.6), {0, -2.5, 6});
    figure.egg(kMarble, {0, 68, 2}, {4, 5.2, 4.2});
    for (const Node& side : figure.bothSides()) {
        side.add(kMarble, flesh({{{11, 56, 0}, {14, 43, 4}, 4.4, 4.4}, {{14, 43, 4}, {2, 45, 12}, 4.4, 2.6}}, 1));
        for (int feather = 0; feather < 6; ++feather) {
            side.at({15 + feather * 1.2, 74 - feather * 1.0, -8})
                .roll(feather * 6.0F)
                .egg(kMarble, {0, -(27 - feather * 2.6) + 6, feather * 0.6}, {3.4, 29 - feather * 2.6, 2});
        }
    }
    figure.at({0, 0, 13}).plate(kSteel, symmetric({{2.4, 37}, {2.2, 6}, {0, 0}}), 1.2, 2.2);
    figure.limb(kBrass, {-8, 38, 13}, {8, 38, 13}, 1.4);
    figure.limb(kBrass, {0, 38, 13}, {0, 50, 13}, 1.3, 2);
}

void flag(const Node& ground) {
    ground.lathe(kBrass, {{13, 0}, {12, 3}, {4, 6}, {2.4, 13}});
    ground.rod(kOak, {}, {0, 110, 0}, 1.7);
    ground.at({0, 108, 0}).plate(kGold, symmetric({{1, 0}, {3.6, 5}, {0, 14}}), 1.4, 3);
    ground.limb(kBrass, {-21, 103, 3}, {21, 103, 3}, 1.4);
    for (const Node& side : ground.bothSides()) side.ball(kGold, {22, 103, 3}, 2.4);
    const Node cloth = ground.at({0, 102, 4});
    cloth.plate(kRedCloth, symmetric({{18, 0}, {18, -68}, {0, -54}}), 1.6, 0.5)
        .emboss(1.1, [](Vec3 p) { return 1.1F * sine(p.x * 30 + p.y * 3) * saturate(p.z); })
        .paint(kGold, [](Vec3 p) { return std::abs(p.x) > 15.6F || p.y > -3 || p.y < -51 - std::abs(p.x) * 0.78F; });
    cloth.gear(kGold, {0, -38, 2.8}, 7, 9, 0.5);
    towerBadge(cloth.at({0, -18, 2.4}).scaled(2), kGold);
}

void bell(const Node& ground) {
    ground.lathe(kOldBrass, smoothed({{46, 12}, {44, 20}, {31, 36}, {27, 74}, {20, 88}, {1, 91}}));
    for (const Corner ring : {Corner{43, 18}, Corner{30, 44}, Corner{25.5, 74}})
        ground.band(kGold, {0, ring.y, 0}, ring.x, 1.6);
    towerBadge(ground.at({0, 59, 29}).scaled(1.7), kGold);
    ground.ball(kIron, {0, 9, 0}, 7.5);
    ground.ring(kIron, {0, 96, 0}, 7, 2.6);
    chain(ground.at({0, 130, 0}), kIron, 30, 4);
}

}  // namespace

Props monuments() {
    return {still("pillar", kLevelCamera, pillar), still("armour", kStandingCamera, armour),
            still("statue", kStandingCamera, statue), still("flag", kStandingCamera, flag),
            still("bell", kLevelCamera, bell)};
}

}  // namespace castellan::artgen::figures
