#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr float kRepeaterBarrelLength = 112;

void carbine(const Node& breech, AttackFrame frame) {
    const float turn = 9.0F * static_cast<int>(frame);
    breech.yaw(90).plate(kPine, {{0, 4}, {-14, 1}, {-50, 3}, {-52, -19}, {-44, -19}, {-14, -10}, {0, -9}}, 5.4, 3);
    breech.box(kSteel, {0, 0, -20}, {8, 9, 22}, 2.6);
    breech.box(kBlued, {0, 0, 1}, {8.6, 9.6, 2.4}, 2);
    breech.limb(kWalnut, {0, -8, -8}, {0, -24, 0}, 4.6);
    for (const Node& side : breech.bothSides()) {
        side.box(kBrass, {7.8, -0.5, -20}, {0.9, 6.4, 17});
        side.at({9.4, 0, -12}).yaw(90).roll(turn).gear(kGold, {}, 8, 10, 1.1);
        side.at({9.4, 1, -25}).yaw(90).roll(-turn).gear(kSilver, {}, 6, 8, 1.1);
        side.ball(kCopper, {10, 0, -12}, 2);
    }
    breech.ring(kGold, {0, 13.5, -1}, 3, 0.9);

    const Node pan = breech.at({0, 9, -25}).yaw(turn).scaled(0.85);
    pan.lathe(kBlued, {{17, 0}, {19, 1}, {19, 6}, {17.6, 6}, {17, 4}, {5, 4}});
    pan.band(kBrass, {0, 6, 0}, 18.2, 1.2);
    for (const Node& slot : pan.around(14)) cartridge(slot.at({0, 4.8, 17}).pitch(-90).scaled(0.8));
    pan.lathe(kSteel, {{5, 4}, {4.6, 7.5}, {1.5, 9}});

    const Node barrel = breech.at({0, 2, 0}).pitch(-90);
    barrel.rod(kSoot, {0, 42, 0}, {0, 94, 0}, 5.4);
    for (int fin = 0; fin < 6; ++fin) barrel.band(kCopper, {0, 46 + 8.0 * fin, 0}, 6.6, 1.7);
    barrel.limb(kSteel, {0, 42, 8}, {0, 92, 8}, 1.3);
    barrel.lathe(kGold, {{8.4, 91}, {8.4, 96}, {4, 101}});
    barrel.lathe(kSteel, {{3.4, 98}, {3.4, 106}, {5, 108}, {5, kRepeaterBarrelLength}});
    breech.box(kSilver, {0, 12, -94}, {0.9, 3, 2.2});
    breech.limb(kOak, {0, -7, -44}, {0, -6, -80}, 6.6, 5.4);
}

}  // namespace

void heldRepeater(const Node& view, AttackFrame frame) {
    const Node breech = kicked(view.at({37, 42, 72}).yaw(20).pitch(12).scaled(1.04), frame, 4.5);
    carbine(breech, frame);
    const Node hand = breech.at({-1, -10, -62}).stretched({-1, 1, 1}).roll(-62).pitch(90).scaled(0.95);
    fist(hand, hand.toWorld.inverse().point({-30, -6, 70}));
    const Node muzzle = breech.at({0, 3, -kRepeaterBarrelLength - 6});
    if (frame == AttackFrame::Fire) flash(muzzle, 24, 3);
    if (frame >= AttackFrame::Recoil)
        cartridge(breech.at(frame == AttackFrame::Recoil ? Vec3{16, 22, -26} : Vec3{26, 18, -22}).roll(-50));
}

void repeaterPickup(const Node& ground) {
    const Node gun = ground.at({17, 23, 0}).roll(-12).scaled(0.58);
    carbine(gun.pitch(14).yaw(86), AttackFrame::Idle);
    gun.at({-26, -4, 3}).stretched({1, 0.42, 1}).ring(kRedCloth, {}, 54, 5).cut({0, 0, -1}, 0);
}

}  // namespace castellan::artgen::figures
