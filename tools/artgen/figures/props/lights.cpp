#include "tools/artgen/figures/props/props.hpp"

namespace castellan::artgen::figures {
namespace {

void lamp(const Node& ground) {
    ground.lathe(kBrass,
                 {{13, 0}, {12, 3}, {4, 7}, {2, 14}, {3.6, 20}, {1.8, 26}, {1.6, 60}, {3.6, 64}, {2, 67}, {7, 73}});
    ground.band(kGold, {0, 44, 0}, 1.8, 1.4);
    ground.ball(kFlame, {0, 82, 0}, 10.5).shade([](Vec3) { return 0.16F; });
    ground.at({0, 82, 0}).yaw(40).ring(kOldBrass, {}, 10.8, 0.8);
    ground.at({0, 82, 0}).yaw(-40).ring(kOldBrass, {}, 10.8, 0.8);
    ground.lathe(kBrass, {{6, 91}, {2, 95}, {0.5, 101}});
}

void brazier(const Node& ground, int frame) {
    for (const Node& leg : ground.around(3, 60))
        leg.wire(kIron, {{0, 32, 12}, {0, 20, 6}, {0, 8, 12}, {0, 2, 18}}, 2.2);
    ground.band(kBrass, {0, 20, 0}, 7, 1.6);
    ground.lathe(kBrass, smoothed({{5, 28}, {17, 31}, {21, 42}})).flute(16, 0.5);
    ground.band(kIron, {0, 42, 0}, 20.5, 1.7);
    ground.egg(kFlame, {0, 42, 0}, {18, 5, 18}).paint(kSoot, [](Vec3 p) { return noiseAt(p * 0.4) > 0.15F; });
    flame(ground.at({0, 44, 6}), 14, 44, frame);
    sparks(ground.at({0, 76, 0}), 8, 17, 3, frame);
}

void torch(const Node& ground, int frame) {
    for (const Node& foot : ground.around(3, 60)) foot.wire(kSteel, {{0, 16, 0}, {0, 9, 8}, {0, 1.5, 12}}, 1.6);
    ground.rod(kOak, {0, 10, 0}, {0, 68, 0}, 2.1, 2.8);
    for (const double y : {17.0, 42.0, 62.0}) ground.band(kBrass, {0, y, 0}, 2.4, 1.3);
    ground.rod(kFlame, {0, 66, 0}, {0, 76, 0}, 3.4, 6).shade([](Vec3) { return -0.3F; });
    for (const Node& prong : ground.around(6, 30)) prong.wire(kIron, {{0, 63, 2}, {0, 70, 6.4}, {0, 79, 7.6}}, 1);
    ground.band(kIron, {0, 73, 0}, 6.8, 1);
    flame(ground.at({0, 75, 3}), 7.5, 29, frame);
}

void chandelier(const Node& ground, int frame) {
    const Node hub = ground.at({0, 92, 0});
    chain(ground.at({0, 129, 0}), kBrass, 16, 1.8);
    hub.lathe(kGold, {{0.5, -9}, {3, -6}, {1.5, -4}, {6, 0}, {2, 5}, {3.4, 12}, {1.4, 21}});
    int candle = 0;
    for (const Node& arm : hub.around(6, 12)) {
        arm.wire(kBrass, {{0, 3, 3}, {0, -2, 13}, {0, -3, 23}, {0, 0, 30}, {0, 5, 31}}, 1.3);
        arm.rod(kGold, {0, 4, 31}, {0, 6.5, 31}, 1.5, 4.2);
        arm.rod(kParchment, {0, 6, 31}, {0, 16, 31}, 1.7);
        flame(arm.at({0, 17, 31}), 3, 10, frame + candle++);
    }
}

void lantern(const Node& ground) {
    chain(ground.at({0, 129, 0}), kSteel, 14, 1.8);
    const Node body = ground.at({0, 88, 0});
    body.rod(kFlame, {}, {0, 18, 0}, 6.4, 9).shade([](Vec3 p) { return 0.14F - 0.025F * std::abs(p.y - 8); });
    for (const Node& bar : body.around(6, 30)) bar.limb(kOldBrass, {0, 0, 6.8}, {0, 18, 9.4}, 0.85);
    body.lathe(kBrass, {{12, 17}, {11, 19}, {4, 24}, {2, 28}});
    body.lathe(kBrass, {{0.5, -6}, {2, -3}, {7.6, -1}, {7.6, 1}});
}

}  // namespace

Props lights() {
    return {still("lamp", kStandingCamera, lamp),
            {"brazier", kStandingCamera, brazier, 4},
            {"torch", kStandingCamera, torch, 4},
            {"chandelier", kMidairCamera, chandelier, 4},
            still("lantern", kMidairCamera, lantern)};
}

}  // namespace castellan::artgen::figures
