#include "tools/artgen/figures/props/props.hpp"

namespace castellan::artgen::figures {
namespace {

void anvil(const Node& ground) {
    ground.rod(kOak, {}, {0, 20, 0}, 19, 17).flute(13, 0.6);
    ground.band(kIron, {0, 13, 0}, 18, 1.2);
    const Node iron = ground.at({0, 20, 0}).yaw(-12);
    iron.plate(kSteel,
               {{-14, 0},
                {14, 0},
                {13, 3},
                {6, 7},
                {7, 13},
                {23, 18},
                {23, 23},
                {-13, 23},
                {-13, 15},
                {-6, 12},
                {-6, 7},
                {-13, 3}},
               6.5, 1.2);
    iron.rod(kSteel, {-12, 18, 0}, {-33, 21.5, 0}, 4.8, 0.6);
    iron.limb(kFlame, {-4, 24.5, 2}, {12, 24.5, 0}, 1.6);
    const Node hammer = ground.at({25, 4, 12}).roll(20);
    hammer.limb(kPine, {}, {0, 27, -4}, 1.5);
    hammer.box(kSteel, {}, {6.5, 3.4, 3.4});
}

void cauldron(const Node& ground) {
    for (const Node& side : ground.around(5, 10)) side.rod(kWalnut, {3, 5, 0}, {-4, 3, 23}, 3);
    for (const Node& leg : ground.around(3, 60)) leg.limb(kIron, {0, 20, 16}, {0, 1, 22}, 3, 1.8);
    ground.egg(kCopper, {0, 29, 0}, {24, 19, 24}).cut({0, 1, 0}, 11);
    ground.band(kIron, {0, 41, 0}, 20, 2.4);
    ground.rod(kGreenGlow, {0, 39, 0}, {0, 41, 0}, 19).shade([](Vec3 p) { return 0.16F * noiseAt(p * 0.25); });
    for (const Vec3 bubble : {Vec3{-7, 42, 4}, Vec3{8, 42, -3}, Vec3{2, 52, 0}, Vec3{-4, 60, 0}})
        ground.ball(kGreenGlow, bubble, 8 - bubble.y * 0.105F);
    for (const Node& side : ground.bothSides()) side.ring(kIron, {25, 33, 0}, 4.4, 1.2);
    for (int i = -1; i <= 1; ++i) flame(ground.at({i * 9.0, 4, 19}), 5.5, 17 - 3 * i * i, i + 1);
    ground.lamp({0, 6, 28}, 30);
}

void boiler(const Node& ground) {
    ground.rod(kIron, {}, {0, 30, 0}, 25, 23);
    ground.lathe(kCopper, {{22, 30}, {22, 74}, {19, 82}, {12, 88}, {6, 90}});
    ground.rod(kIron, {0, 88, 0}, {0, 128, 0}, 6);
    for (const double y : {92.0, 112.0}) ground.band(kBrass, {0, y, 0}, 6, 1.7);
    for (const double y : {31.0, 72.0}) {
        ground.rod(kBrass, {0, y - 2.5, 0}, {0, y + 2.5, 0}, 23.4);
        rivets(ground.at({0, y, 0}), kSilver, 23.4, 20, 1.1);
    }
    ground.box(kBrass, {0, 15, 22}, {12, 9.5, 3}, 2);
    ground.box(kFlame, {0, 15, 23}, {9.5, 7, 2.4})
        .paint(kSoot, [](Vec3 p) { return cosine(p.x * 75) < -0.4F; })
        .shade([](Vec3 p) { return -0.04F * (p.y + 6); });
    dial(ground.at({-4, 55, 23}), 8, -40);
    ground.wire(kBrass, {{20, 62, 0}, {31, 62, 0}, {34, 58, 0}, {34, 2, 0}}, 3);
    ground.ring(kRedEnamel, {34, 42, 6}, 6, 1.4);
    for (const Node& spoke : ground.at({34, 42, 6}).pitch(90).around(4, 45)) spoke.limb(kRedEnamel, {}, {0, 0, 6}, 0.9);
    ground.wire(kBrass, {{-20, 44, 4}, {-28, 46, 4}, {-28, 80, 4}}, 1.6);
    ground.rod(kGold, {-28, 78, 4}, {-28, 88, 4}, 3);
}

void scrap(const Node& ground) {
    ground.at({-6, 8, -6}).pitch(-32).gear(kOldBrass, {}, 17, 14, 1.8);
    ground.at({14, 5, 2}).roll(-14).pitch(-55).gear(kSteel, {}, 12, 11, 1.5);
    ground.at({-20, 3, 9}).roll(12).pitch(-62).gear(kCopper, {}, 9, 9, 1.3);
    ground.rod(kIron, {-30, 3, -2}, {4, 4, 12}, 2.6);
    coil(ground.at({20, 3, 12}).roll(-62), kSteel, 3.4, 16, 5, 0.9);
    ground.at({3, 3, 16}).pitch(-50).gear(kOldBrass, {}, 5.5, 7);
}

void chains(const Node& ground) {
    for (const Vec3 hung : {Vec3{-17, 52, 0}, Vec3{1, 74, 4}, Vec3{18, 38, -2}}) {
        chain(ground.at({hung.x, 129, hung.z}), kSteel, hung.y, 2.7);
        const Node end = ground.at({hung.x, 128 - hung.y, hung.z});
        if (hung.y > 60) {
            end.wire(kSteel,
                     {{0, -3, 0}, {0, -9, 0}, {4.5, -13, 0}, {4, -19, 0}, {-2, -21, 0}, {-6, -17, 0}, {-6, -13, 0}},
                     1.7);
        } else {
            end.ring(kSteel, {0, -8, 0}, 5.4, 1.8);
        }
    }
}

void cage(const Node& ground) {
    const Node floor = ground.at({0, 44, 0});
    chain(ground.at({0, 129, 0}), kSteel, 21);
    floor.lathe(kIron, {{3, -5}, {17, -1}, {18, 2}});
    for (const Node& bar : floor.around(10, 18))
        bar.wire(kSteel, {{0, 0, 17}, {0, 44, 17}, {0, 54, 13}, {0, 60, 6}, {0, 61, 0}}, 1);
    for (const double y : {2.0, 44.0}) floor.band(kOldBrass, {0, y, 0}, 17.4, 1.5);
    floor.ball(kOldBrass, {0, 62, 0}, 3);
    const Node skull = floor.at({1, 29, 3}).roll(-18);
    skull.ball(kLinen, {}, 6);
    skull.box(kLinen, {0, -5, 2}, {3.4, 2.6, 3}, 1).shade([](Vec3 p) {
        return cosine(p.x * 170) > 0.4F ? -0.4F : 0.0F;
    });
    for (const Node& side : skull.bothSides()) side.ball(kSoot, {2.4, -0.6, 4.6}, 1.9);
    coil(floor.at({-1, 6, 0}), kLinen, 5.6, 15, 4, 1);
    floor.wire(kLinen, {{3, 4, 3}, {8, 6, 18}, {9, -12, 20}, {12, -15, 23}}, 1.4);
}

void well(const Node& ground) {
    for (int course = 0; course < 3; ++course) {
        for (const Node& stone : ground.around(12, course * 15.0F))
            stone.box(kGranite, {0, 4.5 + course * 9, 25}, {7.2, 4.4, 4.6}, 1.6);
    }
    ground.rod(kBlueEnamel, {}, {0, 21, 0}, 24);
    for (const Node& side : ground.bothSides()) {
        side.box(kOak, {26, 54, 0}, {2.4, 30, 2.6});
        for (int row = 0; row < 4; ++row)
            side.at({4 + row * 9.4, 96 - row * 5.4, 0}).roll(-24).box(kClay, {}, {6.6, 1.7, 15});
    }
    ground.at({0, 78, 8}).plate(kOak, {{-30, 0}, {30, 0}, {0, 17}}, 1.5);
    ground.rod(kPine, {-30, 62, 0}, {30, 62, 0}, 3);
    coil(ground.at({8, 62, 0}).roll(90), kLinen, 3.6, 16, 6, 1.2);
    ground.wire(kSteel, {{29, 62, 0}, {34, 62, 0}, {34, 53, 0}, {41, 53, 0}}, 1.2);
    ground.limb(kLinen, {0, 60, 4}, {0, 48, 4}, 0.8);
    ground.ring(kSteel, {0, 43, 4}, 5.6, 0.7);
    ground.rod(kPine, {0, 33, 4}, {0, 43, 4}, 5, 6.6).paint(kSteel, [](Vec3 p) {
        return std::abs(std::abs(p.y - 5) - 3) < 0.8F;
    });
}

}  // namespace

Props workshop() {
    return {still("anvil", kLowThingCamera, anvil),   still("cauldron", kLowThingCamera, cauldron),
            still("boiler", kStandingCamera, boiler), still("scrap", kLowThingCamera, scrap),
            still("chains", kMidairCamera, chains),   still("cage", kMidairCamera, cage),
            still("well", kStandingCamera, well)};
}

}  // namespace castellan::artgen::figures
