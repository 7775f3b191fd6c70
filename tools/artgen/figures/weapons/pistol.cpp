#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Vec3 kMuzzle{0, 27, -84};

void revolver(const Node& grip, AttackFrame frame) {
    const Node profile = grip.yaw(90);  // x runs toward the muzzle
    profile.plate(kWalnut, smoothed({{6, 13}, {-6, 14}, {-11, 0}, {-13, -16}, {3, -17}, {2, -2}, {6, 13}}), 4.4, 2.5);
    grip.egg(kGold, {0, -15, 5}, {5.4, 3.4, 8.4});
    profile.plate(kBlued, {{-8, 10}, {-8, 17}, {-3, 23}, {1, 31}, {6, 31}, {6, 12}, {30, 12}, {30, 9}, {4, 8}}, 4.2,
                  1.4);
    profile.ring(kBrass, {13, 5, 0}, 6, 1.2);

    const auto groove = [](Vec3 p) {
        return smoothstep(0.1F, 0.8F, std::cos(6 * std::atan2(p.x, p.z))) * smoothstep(4, 6, p.y);
    };
    const Node drum = grip.at({0, 22, -7}).pitch(-90).yaw(frame >= AttackFrame::Recoil ? 30 : 0);
    drum.lathe(kBrass, {{8.5, 0}, {10.6, 1.5}, {10.6, 19}, {8.5, 21}})
        .emboss(1.6, [=](Vec3 p) { return -1.6F * groove(p); })
        .shade([=](Vec3 p) { return -0.3F * groove(p); });
    for (const Node& chamber : drum.around(6, 30)) chamber.rod(kCopper, {0, -1, 6.4}, {0, 1, 6.4}, 2.5);
    grip.box(kBlued, {0, 32.5, -17}, {2.8, 1.3, 15}, 1);
    grip.box(kBlued, {0, 22, -31}, {4.6, 11, 3}, 1.6);

    const Node barrel = grip.at({0, kMuzzle.y, 0}).pitch(-90);
    barrel.rod(kSteel, {0, 32, 0}, {0, 80, 0}, 5.2, 4.8).flute(8, 0.18);
    barrel.lathe(kGold, {{5, 77}, {6.2, 79}, {6.2, 84}});
    barrel.band(kGold, {0, 38, 0}, 5, 1.1);
    grip.limb(kCopper, {0, 19, -32}, {0, 19.5, -64}, 2.8);
    grip.box(kSilver, {0, 34.5, -80}, {0.8, 2.4, 2.4});
    for (const Node& side : grip.bothSides()) {
        side.box(kGold, {2.4, 34.4, -4}, {1.1, 1.8, 1.4}, 0.5);
        side.yaw(90).gear(kGold, {-1, 19, 4.8}, 5.8, 9, 0.9);
        side.ball(kSilver, {5.4, 19, 1}, 1.6);
    }
    const bool cocked = frame != AttackFrame::Fire && frame != AttackFrame::Recoil;
    grip.at({0, 20, 3})
        .pitch(cocked ? 24 : -12)
        .yaw(90)
        .plate(kSteel, {{2, 0}, {3, 11}, {0, 13}, {-7, 15}, {-7, 12.5}, {-2.5, 9}, {-3, 0}}, 1.9);
}

}  // namespace

void heldPistol(const Node& view, AttackFrame frame) {
    const Node grip = kicked(view.at({26, 43, 62}).yaw(19).pitch(3).roll(-5).scaled(0.98), frame, 12);
    revolver(grip, frame);
    fist(grip.at({0, -1, 3}), {20, -32, 58});
    if (frame == AttackFrame::Fire) flash(grip.at(kMuzzle + Vec3{0, 2, -8}), 22, 0);
    if (frame == AttackFrame::Recoil) sparks(grip.at(kMuzzle + Vec3{0, 0, -8}), 12, 30, 7, 2);
}

void pistolPickup(const Node& ground) {
    revolver(cushion(ground, 26).at({21, 5, 0}).roll(12).yaw(84).scaled(0.6), AttackFrame::Idle);
}

}  // namespace castellan::artgen::figures
