#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {

void fist(const Node& grip, Vec3 elbow) {
    const Vec3 wrist{4, -5, 17};
    grip.add(kHide, flesh({{{8, 7, -3}, wrist + Vec3{0, 2, 0}, 5.5, 7},
                           {{8, -9, -2}, wrist - Vec3{0, 2, 0}, 5, 7},
                           {wrist, {-4, 3, 10}, 7, 6}},
                          3))
        .shade(
            [](Vec3 p) { return std::abs(p.x - 1.5F + p.y * 0.25F) < 0.5F && sine(p.y * 150) > -0.3F ? 0.25F : 0.0F; });
    grip.limb(kHide, {-5, 4, 10}, {-10, 8, 1}, 5.2, 4);
    grip.limb(kHide, {-10, 8, 1}, {-9, 7, -9}, 3.9, 3.3);
    for (const double z : {0.0, 4.5, 9.0}) grip.ball(kGold, {-10.6 + z * 0.5, 11.6 - z * 0.3, z}, 1);
    for (int lame = 0; lame < 3; ++lame) {
        grip.at({9.5 - lame * 0.8, 2.0 - lame * 1.6, 1 + lame * 5.0}).box(kLeather, {}, {4.6, 10.4 - lame, 3.2}, 3);
    }
    for (int finger = 0; finger < 4; ++finger) {
        const Node row = grip.at({0, 6.5 - 6.0 * finger, 0}).scaled(finger == 3 ? 0.9F : 1);
        row.wire(kHide, {{9, 2, -4}, {4, 1, -11}, {-5, -1, -10}, {-8, -2.5, -3}}, 3.3);
        row.ball(kBrass, {11.6, 2.4, -3}, 2);
    }
    const Node arm = grip.within(pointing(wrist, elbow, {0, 1, 0}));
    arm.lathe(kLeather, {{8.4, 0}, {9.2, 6}, {12, 17}, {11, 17.5}});
    arm.band(kBrass, {0, 3, 0}, 8.5, 1.3);
    rivets(arm.at({0, 13, 0}), kGold, 11, 12, 1.2);
    arm.rod(kSleeve, {0, 16, 0}, {0, 70, 0}, 10, 14).emboss(1, [](Vec3 p) {
        return noiseAt({p.x * 0.12, p.y * 0.3 + p.x * 0.12, p.z * 0.12});
    });
}

Node cushion(const Node& ground, float halfWidth) {
    ground.box(kBlueCloth, {0, 4, 0}, {halfWidth, 4, 14}, 3.8);
    ground.box(kGold, {0, 3.4, 0}, {halfWidth + 0.7, 0.9, 14.7});
    for (const Node& side : ground.bothSides()) side.limb(kGold, {halfWidth, 4, 14}, {halfWidth + 2, 1.5, 16}, 1.2, 2);
    return ground.at({0, 8, 0});
}

Node kicked(const Node& gun, AttackFrame frame, float strength) {
    constexpr float kKick[] = {0, -0.18, 0.35, 1, 0.35};
    const float kick = kKick[static_cast<int>(frame)] * strength;
    return gun.at({0, kick * 0.1, kick * 0.55}).pitch(kick);
}

}  // namespace castellan::artgen::figures
