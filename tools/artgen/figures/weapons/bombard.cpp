#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr float kMortarLength = 74;

void handMortar(const Node& breech, AttackFrame frame) {
    const Node barrel = breech.pitch(-90);
    barrel.lathe(kVerdigris, smoothed({{3, -8}, {14, -4}, {18, 8}, {17, 30}, {17, 56}, {22, kMortarLength}}))
        .carve(sphere(17), {0, kMortarLength + 3, 0});
    for (const double along : {12.0, 36.0, 58.0}) barrel.band(kGold, {0, along, 0}, 17.4, 1.9);
    barrel.band(kGold, {0, kMortarLength - 1, 0}, 20.6, 2.2);
    rivets(barrel.at({0, 24, 0}), kCopper, 17.2, 14, 1.5);
    barrel.ball(kGold, {0, -10, 0}, 4.6);
    towerBadge(breech.at({0, 17, -47}).pitch(-90).scaled(1.2), kGold);
    breech.limb(kOak, {0, -17, 20}, {0, -18, -50}, 6.5);
    for (const Node& side : breech.bothSides())
        side.at({19, -3, -22}).yaw(90).roll(14.0F * static_cast<int>(frame)).gear(kBrass, {}, 12, 12, 1.6);
    breech.wire(kLinen, {{0, 17, -6}, {2, 23, -3}, {7, 25, 1}}, 1.2);
    if (frame <= AttackFrame::Ready) breech.ball(kFlame, {7, 25, 1}, 2);
}

}  // namespace

void heldBombard(const Node& view, AttackFrame frame) {
    const Node breech = kicked(view.at({34, 30, 60}).yaw(18).pitch(19), frame, 12);
    handMortar(breech, frame);
    const Node hand = breech.at({-8, -18, -44}).stretched({-1, 1, 1}).roll(-50).pitch(90);
    fist(hand, hand.toWorld.inverse().point({-34, -10, 70}));
    const Node muzzle = breech.at({0, 2, -kMortarLength - 8});
    if (frame == AttackFrame::Fire) flash(muzzle, 32, 4);
    if (frame == AttackFrame::Recoil) smoke(muzzle, 17, 5, 2);
}

void bombardPickup(const Node& ground) {
    handMortar(cushion(ground, 31).at({20, 14, 0}).roll(-8).yaw(104).scaled(0.62), AttackFrame::Idle);
}

}  // namespace castellan::artgen::figures
