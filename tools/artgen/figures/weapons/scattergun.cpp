#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr float kBlunderbussLength = 104;

void blunderbuss(const Node& breech, AttackFrame frame) {
    breech.yaw(90).plate(kWalnut, {{0, 4}, {-14, 0}, {-50, 1}, {-52, -21}, {-44, -21}, {-14, -11}, {0, -9}}, 6, 3);
    breech.box(kSilver, {0, -1, -11}, {11.5, 8, 13}, 3.4).shade([](Vec3 p) {
        return 0.1F * noiseAt(p * 0.9F) - 0.12F;
    });
    breech.limb(kWalnut, {0, -7, -24}, {0, -6, -70}, 9, 7);
    const bool cocked = frame <= AttackFrame::Ready;
    for (const Node& side : breech.bothSides()) {
        const Node barrel = side.at({6.4, 3, 0}).pitch(-90);
        barrel.lathe(kBlued, {{6.4, 20}, {5.8, 78}});
        barrel.lathe(kBrass, smoothed({{6, 76}, {6.4, 90}, {9, 99}, {13, kBlunderbussLength}}))
            .carve(sphere(11), {0, kBlunderbussLength + 4, 0});
        for (const double along : {26.0, 52.0, 76.0}) barrel.band(kGold, {0, along, 0}, 6.2, 1.4);
        side.at({6.4, 6, -5})
            .pitch(cocked ? 28 : -24)
            .yaw(90)
            .plate(kGold, {{2, 0}, {3, 10}, {0, 13}, {-7, 15}, {-7, 12}, {-2.5, 9}, {-3, 0}}, 1.9);
        side.at({12, -1, -11}).yaw(90).roll(12.0F * static_cast<int>(frame)).gear(kCopper, {}, 6.4, 9, 1);
    }
    breech.ball(kSilver, {0, 10.5, -74}, 1.9);
}

}  // namespace

void heldScattergun(const Node& view, AttackFrame frame) {
    const Node breech = kicked(view.at({33, 38, 72}).yaw(19).pitch(12).scaled(1.04), frame, 13);
    blunderbuss(breech, frame);
    const Node hand = breech.at({-1, -12, -56}).stretched({-1, 1, 1}).roll(-62).pitch(90);
    fist(hand, hand.toWorld.inverse().point({-30, -6, 70}));
    const Node muzzle = breech.at({0, 3, -kBlunderbussLength - 8});
    if (frame == AttackFrame::Fire) flash(muzzle, 30, 1);
    if (frame == AttackFrame::Recoil) sparks(muzzle, 16, 30, 12, 2);
}

void scattergunPickup(const Node& ground) {
    blunderbuss(cushion(ground, 36).at({15, 13, 0}).roll(-7).scaled(0.56).pitch(35).yaw(88), AttackFrame::Idle);
}

}  // namespace castellan::artgen::figures
