#include "tools/artgen/figures/props/props.hpp"
#include "tools/artgen/figures/weapons/weapons.hpp"

namespace castellan::artgen::figures {
namespace {

void rounds(const Node& node, int count) {
    for (int i = 0; i < count; ++i) cartridge(node.at({(i - (count - 1) / 2.0) * 4.8, 0, 0}));
}

void ammoSmall(const Node& ground) {
    rounds(ground.scaled(1.5), 3);
    ground.box(kSteel, {0, 3.6, 0}, {11.8, 2.2, 4});
}

void ammo(const Node& ground) {
    const Node tin = ground.yaw(-14).scaled(1.1);
    rounds(tin.at({0, 9, 0}).scaled(1.25), 4);
    tin.box(kGreenEnamel, {0, 7.5, 0}, {14, 7.5, 5.5}, 1);
    tin.box(kBrass, {0, 14, 0}, {14.6, 1.2, 6.1});
    cartridge(tin.at({-7.5, 6.5, 5.2}).roll(-90));
}

void ammoCrate(const Node& ground) {
    const Node chest = ground.yaw(-16);
    chest.box(kGreenEnamel, {0, 10, 0}, {23, 10, 12}, 1);
    chest.at({0, 20, -12}).pitch(-14).box(kGreenEnamel, {0, 9, 0}, {23, 9, 1.5});
    for (const double z : {-5.0, 5.0}) rounds(chest.at({0, 15 - z * 0.3, z}).scaled(1.15), 7);
    for (const Node& side : chest.bothSides()) side.box(kBrass, {21, 10, 0}, {2.6, 10.6, 12.6});
    cartridge(chest.at({-11, 9.5, 11}).roll(-90).scaled(1.5));
}

void shellPouch(const Node& ground) {
    for (const double x : {-13.5, -4.5, 4.5, 13.5}) shotShell(ground.at({x, 0, -std::abs(x) / 4}).scaled(1.45));
    ground.box(kHide, {0, 11, -1}, {19, 2.2, 6.4}, 2);
}

void shellBox(const Node& ground) {
    const Node box = ground.yaw(-14);
    box.box(kPine, {0, 8, 0}, {21, 8, 10}, 1);
    for (const double z : {-5.0, 4.0}) {
        for (int i = -2; i <= 2; ++i) shotShell(box.at({i * 7.8, 9 - z * 0.4, z}).scaled(1.2));
    }
    shotShell(box.at({-10, 8, 9}).roll(-90).scaled(1.4));
}

void bombBasket(const Node& ground) {
    ground.stretched({1, 1, 0.7}).lathe(kOak, {{19, 0}, {24, 11}}).flute(22, 0.7);
    ground.stretched({1, 1, 0.7}).band(kGold, {0, 11, 0}, 23.6, 1.5);
    for (const Vec3 at : {Vec3{-10, 15, 3}, Vec3{10, 15, 3}, Vec3{0, 25, -5}})
        bomb(ground.at(at).roll(-2 * at.x).scaled(0.85));
}

void loaf(const Node& node) {
    const auto score = [](Vec3 p) { return p.y > 5 ? smoothstep(0.55F, 0.9F, cosine((p.x + p.y * 0.6F) * 42)) : 0; };
    node.add(kCrust, flesh({{{-9, 6, 0}, {9, 6, 0}, 7.5, 7.5}}, 1))
        .emboss(1, [=](Vec3 p) { return -score(p); })
        .paint(kParchment, [=](Vec3 p) { return score(p) > 0.3F; });
}

void bread(const Node& ground) {
    ground.stretched({1, 1, 0.7}).lathe(kPorcelain, {{15, 0}, {21, 2.5}, {20, 3}, {15, 1.5}});
    loaf(ground.at({0, 2, 0}).yaw(10).pitch(25).scaled(1.1));
}

void meal(const Node& ground) {
    ground.stretched({1, 1, 0.7}).lathe(kSilver, {{18, 0}, {26, 3}, {25, 4}, {18, 2}});
    ground.egg(kRoast, {-2, 11, -2}, {15, 11, 10});
    for (const double z : {8.0, -9.0}) {
        ground.limb(kRoast, {0, 9, z}, {12, 16 - z * 0.3, z}, 6, 2.4);
        ground.limb(kPorcelain, {12, 16 - z * 0.3, z}, {18, 20 - z * 0.3, z}, 1.3);
        for (const double y : {-1.2, 1.2}) ground.ball(kPorcelain, {19 - y, 20.5 - z * 0.3 + y, z}, 1.9);
    }
    for (const Node& side : ground.stretched({1, 1, 0.7}).around(11)) side.egg(kLeaf, {0, 4.5, 19}, {4.4, 2.2, 4});
    ground.ball(kRedEnamel, {-15, 7.5, 9}, 3.8);
    ground.ball(kRedEnamel, {14, 6.5, 10}, 3);
}

void medkit(const Node& ground) {
    const Node bag = ground.yaw(-15);
    bag.box(kPorcelain, {0, 13, 0}, {19, 13, 7}, 2.5).paint(kGreenEnamel, [](Vec3 p) {
        return std::min(std::abs(p.x), std::abs(p.y)) < 3 && std::max(std::abs(p.x), std::abs(p.y)) < 9;
    });
    for (const Node& side : bag.bothSides()) {
        side.box(kHide, {14, 13, 0}, {1.8, 13.5, 7.5}, 1.6);
        side.box(kGold, {14, 19, 7.5}, {2.4, 2.2, 0.8});
        side.wire(kHide, {{7, 26, 0}, {5.5, 31, 0}, {0, 31.5, 0}}, 1.5);
    }
}

void extraLife(const Node& ground) {
    ground.lathe(kGold, {{12, 0}, {11, 2.5}, {3, 5}, {2, 12}});
    const Node heart = ground.at({0, 27, 0});
    heart.gear(kGold, {0, 1, -4}, 20, 14, 1.2);
    heart.stretched({1, 1, 0.65})
        .add(kRedEnamel, flesh({{{-6.4, 5, 6}, {0, -11, 6}, 7.6, 1.6}, {{6.4, 5, 6}, {0, -11, 6}, 7.6, 1.6}}, 1))
        .shade([](Vec3) { return 0.1F; });
    flash(heart.at({-8, 9, 12}), 5, 1);
}

void breastplate(const Node& ground) {
    const Node chest = ground.yaw(-12).stretched({1, 1, 0.62});
    chest.lathe(kSilver, smoothed({{15, 0}, {12, 6}, {13, 12}, {18, 24}, {17, 33}, {8, 38}}))
        .carve(sphere(7.5), {0, 39, 3});
    chest.band(kBrass, {0, 7, 0}, 12.6, 1.8);
    chest.band(kBrass, {0, 37, 0}, 8.4, 1.4);
    for (const Node& side : chest.bothSides()) side.egg(kBrass, {17, 31, 0}, {6.5, 4.6, 10});
    towerBadge(ground.yaw(-12).at({0, 22, 11}).scaled(1.1), kGold);
}

void powderKeg(const Node& ground) {
    ground.lathe(kRedEnamel, smoothed({{16, 0}, {22, 14}, {22, 36}, {16, 50}})).shade([](Vec3 p) {
        return std::cos(17 * std::atan2(p.x, p.z)) > 0.8F ? -0.2F : 0.0F;
    });
    for (const Node& end : {ground, ground.at({0, 50, 0}).stretched({1, -1, 1})}) {
        end.rod(kIron, {0, 2, 0}, {0, 5.5, 0}, 17.4, 18.9);
        end.rod(kIron, {0, 10, 0}, {0, 13, 0}, 20.7, 21.5);
    }
    ground.at({0, 25, 21.4}).plate(kGold, {{0, -10}, {10, 0}, {0, 10}, {-10, 0}}, 1.2);
    ground.ball(kSoot, {0, 24, 21.6}, 4.4);
    ground.rod(kSoot, {1, 26, 23}, {3.4, 31, 23}, 1.1);
    ground.rod(kBrass, {0, 50, 0}, {0, 53, 0}, 4);
    ground.wire(kLinen, {{0, 53, 0}, {1, 59, 0}, {6, 62, 0}, {11, 60, 0}}, 1.2);
}

}  // namespace

Props supplies() {
    return {still("ammo", kPickupCamera, ammo),
            still("ammo-small", kPickupCamera, ammoSmall),
            still("ammo-crate", kPickupCamera, ammoCrate),
            still("shell-pouch", kPickupCamera, shellPouch),
            still("shell-box", kPickupCamera, shellBox),
            still("bomb-basket", kPickupCamera, bombBasket),
            still("breastplate", kPickupCamera, breastplate),
            still("powder-keg", kPickupCamera, powderKeg),
            still("bread", kPickupCamera, bread),
            still("meal", kPickupCamera, meal),
            still("medkit", kPickupCamera, medkit),
            still("extra-life", kPickupCamera, extraLife),
            still("pistol-pickup", kPickupCamera, pistolPickup),
            still("repeater-pickup", kPickupCamera, repeaterPickup),
            still("gatling-pickup", kPickupCamera, gatlingPickup),
            still("scattergun-pickup", kPickupCamera, scattergunPickup),
            still("bombard-pickup", kPickupCamera, bombardPickup)};
}

}  // namespace castellan::artgen::figures
