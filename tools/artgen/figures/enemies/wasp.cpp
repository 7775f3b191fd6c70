#include "tools/artgen/figures/enemies/enemy.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Material kWingGlass{Ramp::Steel, Finish::Glossy, 0.7, 1.0};

struct Flight {
    double height = 0;
    float roll = 0;
    float wings = 0;  ///< Degrees above level.
    float curl = 0;   ///< Degrees that the sting is swung under the body, from hanging straight down.
};

Flight flightAt(Keyframe keyframe) {
    constexpr float kBeat[] = {42, 12, -14, 20};
    const float frame = keyframe.frame;
    switch (keyframe.action) {
        case Action::Walk: return {40, 0, kBeat[keyframe.frame], -20};
        case Action::Windup: return {40, 0, 62 - 14 * frame, 35 + 25 * frame};
        case Action::Attack: return {40, 0, -8 + 30 * frame, 78};
        case Action::Pain: return {40, 28, 50, -30};
        case Action::Death: return {40 - 7.5 * frame, 25 + 16 * frame, 8 - 20 * frame, 10 - 9 * frame};
        default: return {40, 0, 26, -20};
    }
}

void waspAbdomen(const Node& waist, Keyframe keyframe) {
    waist.egg(kGold, {0, -16, 0}, {10.5, 16, 10.5}).paint(kSoot, [](Vec3 p) { return cosine(p.y * 42) < -0.1F; });
    waist.rod(kSilver, {0, -30, 0}, {0, -42, 0}, 2.6, 0.3);
    if (keyframe.is(Action::Windup, 1)) waist.ball(kFlame, {0, -37, 0}, 3.4);
    if (keyframe.is(Action::Attack, 0)) flash(waist.at({0, -43, 0}), 13, 1);
}

void waspWing(const Node& root, float span) {
    const Outline vane = smoothed({{0, 0}, {span * 0.5, 8}, {span, 7}, {span, -4}, {span * 0.5, -5}, {0, 0}});
    root.plate(kWingGlass, vane, 0.5, 0.3).paint(kBrass, [](Vec3 p) { return cosine(p.x * 40 + p.y * 25) > 0.9F; });
    root.limb(kBrass, {}, {span * 0.85, 5, 0.6}, 1.2, 0.6);
}

}  // namespace

void wasp(const Node& ground, Keyframe keyframe) {
    const Flight flight = flightAt(keyframe);
    const Node thorax = ground.at({0, flight.height, 0}).roll(flight.roll);
    thorax.egg(kCopper, {}, {9.5, 9.5, 11});
    waspAbdomen(thorax.at({0, -4, -5}).pitch(-flight.curl), keyframe);
    windingKey(thorax.at({0, 8, -4}).pitch(-25).scaled(0.7), keyframe.turn());
    const Node head = thorax.at({0, 5, 13});
    head.egg(kGold, {}, {7.6, 7, 6});
    for (const Node& side : head.bothSides()) {
        side.at({4.8, 1.5, 3}).roll(-20).egg(keyframe.lit(kRedGlow), {}, {3.6, 5, 3.4});
        side.limb(kSilver, {3, -5, 4}, {1, -11, 6}, 1.5, 0.4);
        side.wire(kIron, {{2, 6, 2}, {5, 14, 4}, {11, 16, 6}}, 0.8);
    }
    for (const Node& side : thorax.bothSides()) {
        side.at({9, 2, 0}).yaw(90).roll(keyframe.turn()).gear(kGold, {}, 5, 8);
        for (const double z : {1.0, 7.0})
            side.wire(kSteel, {{6, -6, z}, {17 - z / 2, -10, z + 4}, {13, -21, z + 5}}, 1);
        if (keyframe.isWrecked()) continue;
        waspWing(side.at({6, 6, -3}).yaw(14).roll(flight.wings), 43);
        waspWing(side.at({6, 3, -5}).yaw(24).roll(flight.wings - 26), 30);
    }
    if (keyframe.isWrecked()) waspWing(ground.at({-14, 3, 6}).yaw(170).pitch(-55), 36);
    shedParts(ground, keyframe, {0, 40, 10});
}

}  // namespace castellan::artgen::figures
