#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr float kGatlingBarrelLength = 128;

void barrels(const Node& axle) {
    for (const Node& turned : axle.around(6)) {
        turned.rod(kSteel, {0, 30, 13}, {0, kGatlingBarrelLength, 13}, 4.6, 4.2).shade([](Vec3 p) {
            return 0.08F - 0.0016F * p.y;
        });
        turned.band(kBlued, {0, kGatlingBarrelLength - 2, 13}, 4.2, 1.2);
        turned.rod(kGold, {0, 36, 13}, {0, 45, 13}, 5.8);
    }
    axle.rod(kSoot, {0, 30, 0}, {0, kGatlingBarrelLength - 8, 0}, 9);
    for (const double along : {84.0, 116.0}) {
        axle.rod(kBrass, {0, along, 0}, {0, along + 5, 0}, 18.4);
        rivets(axle.at({0, along, 0}).yaw(30), kSilver, 16, 6, 1.7);
    }
}

void rotaryGun(const Node& breech, AttackFrame frame) {
    const float turn = 15.0F * static_cast<int>(frame);
    const Node axle = breech.pitch(-90);
    barrels(axle.yaw(turn));
    axle.lathe(kBlued, {{8, -14}, {18, -9}, {22, 0}, {22, 28}, {20, 32}}).paint(kRedEnamel, [](Vec3 p) {
        return p.y > 6 && p.y < 22;
    });
    for (const double along : {5.0, 23.0}) axle.band(kGold, {0, along, 0}, 21.8, 1.3);
    rivets(axle.at({0, 0.5, 0}), kSilver, 22, 20, 1.2);
    breech.roll(turn).gear(kBrass, {0, 0, -33}, 25, 22, 2);
    const Node gauge = breech.at({0, 25, -10}).pitch(-42).scaled(0.9);
    gauge.rod(kBrass, {0, 0, -6}, {0, 0, -1}, 8);
    dial(gauge, 7, 65 - 2.6F * turn);
    for (const Node& side : breech.bothSides()) {
        side.wire(kCopper, {{6, 23, -12}, {17, 21, -12}, {27, 10, -10}, {28, 0, 6}}, 2.4);
        side.ball(kGold, {17, 21, -12}, 3.3);
    }
    breech.at({30, 10, -20}).roll(-2 * turn).gear(kGold, {}, 12, 11, 1.8);
    breech.roll(turn).gear(kGold, {0, 0, 9}, 19, 18, 1.5);
    for (int link = 0; link < 8; ++link) {
        const double along = link - turn / 60;
        const Node slot = breech.at({-23 - 6.6 * along + 0.4 * along * along, 15 - 0.66 * along * along, -12});
        cartridge(slot.pitch(-65).scaled(1.3));
        slot.pitch(-65).box(kSoot, {0, 5, 0}, {3.8, 1.5, 3.1}, 1.4);
    }
}

}  // namespace

void heldGatling(const Node& view, AttackFrame frame) {
    const bool firing = frame == AttackFrame::Fire || frame == AttackFrame::Recoil;
    const Node breech =
        kicked(view.at({frame == AttackFrame::Recoil ? 1.0 : 0.0, 22, 62}).pitch(13).scaled(1.14), frame, 3);
    rotaryGun(breech, frame);
    if (firing)
        flash(breech.at({0, 12, -kGatlingBarrelLength - 6}), frame == AttackFrame::Fire ? 28 : 24,
              static_cast<int>(frame) + 4);
}

void gatlingPickup(const Node& ground) {
    const Node breech = cushion(ground, 33).at({24, 12, 0}).yaw(100).roll(-8).scaled(0.49);
    rotaryGun(breech, AttackFrame::Idle);
    breech.wire(kGold, {{0, 0, 12}, {0, 0, 21}, {0, 20, 21}}, 2.6);
    breech.limb(kPine, {0, 20, 23}, {0, 20, 36}, 3.8);
}

}  // namespace castellan::artgen::figures
