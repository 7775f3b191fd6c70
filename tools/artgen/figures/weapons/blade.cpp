#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {
namespace {

void dagger(const Node& grip) {
    coil(grip.at({0, -17, 0}), kRedCloth, 3.2, 31, 10, 1.8);
    grip.ball(kGold, {0, -20, 0}, 5.6);
    const Node guard = grip.at({0, 17, 0});
    for (const Node& side : guard.bothSides()) {
        side.add(kBrass, flesh({{{}, {11, 0, 0}, 3.6, 2.4}, {{11, 0, 0}, {18, 5, 0}, 2.4, 1.8}}, 1));
        side.ball(kGold, {18.5, 5.5, 0}, 3);
    }
    guard.gear(kGold, {0, 2, 2.5}, 8.5, 10, 1.4);
    guard.ball(kRedEnamel, {0, 2, 3.5}, 3);
    guard.plate(kSteel, symmetric({{5, 0}, {5, 11}, {7.8, 14}, {7, 40}, {4.8, 56}, {0, 72}}), 3, 7)
        .paint(kBlued, [](Vec3 p) { return std::abs(p.x) < 1.3F - p.y * 0.012F && p.y < 44; })
        .shade([](Vec3 p) { return 0.11F * sine(p.y * 11 + p.x * 16) - 0.04F; });
}

}  // namespace

void heldBlade(const Node& view, AttackFrame frame) {
    struct Pose {
        Vec3 place;
        float roll;
        float pitch;
    };
    constexpr Pose kHolds[] = {{{36, 40, 44}, 22, -38},
                               {{37, 44, 48}, 4, -18},
                               {{14, 56, 30}, 22, -46},
                               {{-10, 52, 36}, 58, -38},
                               {{20, 36, 44}, 34, -36}};
    const Pose hold = kHolds[static_cast<int>(frame)];
    const Node grip = view.at(hold.place).roll(hold.roll).pitch(hold.pitch).scaled(0.96);
    dagger(grip);
    const Node hand = grip.yaw(42);
    fist(hand, hand.toWorld.inverse().point({44, -20, 88}));
}

}  // namespace castellan::artgen::figures
