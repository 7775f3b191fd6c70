#include "tools/artgen/figures/props/props.hpp"

namespace castellan::artgen::figures {
namespace {

/// Dark lines between boards that lie side by side along x.
Field seams(float boardWidth) {
    return [=](Vec3 p) {
        return cosine(p.x * 360 / boardWidth) > 0.86F ? -0.26F : 0.06F * noiseAt({std::floor(p.x / boardWidth), 0, 0});
    };
}

void turnedLeg(const Node& foot, float height) {
    foot.stretched({1, height / 32, 1})
        .lathe(kWalnut, {{2.6, 0}, {1.7, 3}, {2.2, 12}, {3.6, 20}, {1.8, 24}, {3, 26}, {3, 32}});
}

void barrel(const Node& ground) {
    ground.lathe(kOak, smoothed({{16, 0}, {21, 15}, {21, 37}, {16, 52}}))
        .carve(cone(9, 14, 14), {0, 50, 0})
        .shade([](Vec3 p) { return std::cos(17 * std::atan2(p.x, p.z)) > 0.8F ? -0.24F : 0.0F; });
    for (const Node& end : {ground, ground.at({0, 52, 0}).stretched({1, -1, 1})}) {
        end.rod(kSteel, {0, 3, 0}, {0, 6.5, 0}, 17.7, 18.9);
        end.rod(kSteel, {0, 15, 0}, {0, 18.5, 0}, 20.9, 21.4);
        rivets(end.at({0, 16.7, 0}), kSilver, 21.1, 14);
    }
    ground.rod(kBrass, {0, 26, 20}, {0, 26, 23}, 2.4);
}

void crate(const Node& ground) {
    for (const Node& face : ground.at({0, 23, 0}).around(4, 24)) {
        face.box(kOak, {0, 0, 10}, {21, 22, 11}).shade(seams(8.4));
        face.roll(45).box(kPine, {0, 0, 21}, {3, 27, 1.4});
        for (const Node& side : face.bothSides()) {
            side.box(kPine, {20, 0, 21}, {3, 23, 2});
            for (const double y : {-20.0, 20.0}) side.box(kSteel, {19.6, y, 21.6}, {3.8, 3.6, 1.9});
        }
        for (const Node& edge : face.roll(90).bothSides()) edge.box(kPine, {20, 0, 21}, {3, 22, 1.8});
    }
}

void table(const Node& ground) {
    const Node top = ground.yaw(10);
    top.at({0, 36, 0}).roll(90).box(kOak, {}, {2, 38, 19}, 1);
    top.box(kWalnut, {0, 31, 0}, {33, 3, 15});
    top.box(kRedCloth, {0, 32, 0}, {12, 6.6, 19.7}).paint(kGold, [](Vec3 p) { return std::abs(p.x) > 10 || p.y < -5; });
    for (const Node& side : top.bothSides()) {
        for (const double z : {-13.0, 13.0}) turnedLeg(side.at({31, 0, z}), 32);
    }
    const Node jug = top.at({-23, 38, 0});
    jug.lathe(kClay, smoothed({{3.5, 0}, {7.5, 5}, {2.5, 12}, {4, 16}}));
    jug.ring(kClay, {-5.5, 9, 0}, 3.4, 1);
    top.rod(kSteel, {24, 38, 4}, {24, 47, 4}, 3.8, 3.2);
    top.ring(kSteel, {28, 42.5, 4}, 2.4, 0.8);
    top.at({2, 38, 0}).lathe(kGold, {{5, 0}, {1.2, 3}, {1.2, 7}, {3, 9}});
    top.rod(kLinen, {2, 47, 0}, {2, 56, 0}, 1.6);
    flame(top.at({2, 57, 0}), 2.6, 8, 0);
}

void chair(const Node& ground) {
    const Node seat = ground.yaw(-28);
    seat.box(kOak, {0, 22, 0}, {14, 2, 13});
    seat.box(kRedCloth, {0, 25, 0.5}, {12, 2.6, 11.5}, 2.5);
    seat.at({0, 33, -11}).plate(kOak, symmetric({{12, 0}, {12, 25}, {6, 28}, {0, 34}}), 1.5);
    seat.box(kRedCloth, {0, 46, -9.6}, {8.5, 10.5, 1.8}, 1.7);
    towerBadge(seat.at({0, 46, -7.6}), kGold);
    for (const Node& side : seat.bothSides()) {
        turnedLeg(side.at({12, 0, 11}), 35);
        side.box(kWalnut, {12, 30, -11}, {2, 30, 2});
        side.ball(kGold, {12, 62, -11}, 2.7);
        side.limb(kOak, {12, 36, -11}, {12, 35.5, 12}, 1.8, 2.5);
    }
}

void book(const Node& node, const Material& cover, float width) {
    node.box(cover, {0, 3, 0}, {width, 3, 9}, 0.9).paint(kGold, [=](Vec3 p) {
        return std::abs(std::abs(p.x) - width * 0.6F) < 0.8F;
    });
    node.box(kParchment, {0, 3, -0.8}, {width + 0.2, 1.8, 8.6}, 0.3);
}

void openBook(const Node& node) {
    node.box(kRedEnamel, {}, {17, 0.9, 12});
    for (const Node& side : node.bothSides()) {
        side.roll(7).box(kParchment, {7.8, 1.4, 0}, {7.6, 1.5, 10.6}, 1.4).shade([](Vec3 p) {
            return std::abs(p.x) < 5 && std::abs(p.z) < 8 && cosine(p.z * 100) > 0.3F ? -0.4F : 0.0F;
        });
    }
}

void books(const Node& ground) {
    const Material* covers[] = {&kBlueEnamel, &kRedEnamel, &kGreenEnamel, &kHide, &kRedEnamel};
    for (int i = 0; i < 5; ++i)
        book(ground.at({-12 + sine(i * 140) * 2, i * 6.0, -4}).yaw(i % 2 == 0 ? 16 : 105 + 20 * i), *covers[i],
             13 - i * 0.6F);
    openBook(ground.at({13, 8, 10}).yaw(-18).pitch(42).scaled(0.85));
}

void lectern(const Node& ground) {
    ground.lathe(kWalnut, {{15, 0}, {14, 4}, {6, 7}, {3.4, 12}, {5.6, 22}, {3, 30}, {3, 42}, {7, 48}});
    for (const double y : {11.0, 31.0}) ground.band(kGold, {0, y, 0}, 3.6, 1.4);
    const Node desk = ground.at({0, 53, 2}).yaw(-12).pitch(48);
    desk.box(kOak, {0, -2, 0}, {20, 1.6, 14});
    desk.box(kBrass, {0, 0, 13.5}, {20, 2, 1});
    openBook(desk);
    ground.box(kRedCloth, {-2, 37, 13}, {1.5, 7, 0.5});
}

void globe(const Node& ground) {
    for (const Node& leg : ground.around(3, 60))
        leg.add(kWalnut, flesh({{{0, 17, 0}, {0, 9, 11}, 3, 2.4}, {{0, 9, 11}, {0, 2, 16}, 2.4, 2}}, 1));
    turnedLeg(ground.at({0, 12, 0}).stretched({1.3, 1, 1.3}), 17);
    const Node axis = ground.at({0, 49, 0}).roll(-22);
    axis.ball(kBlueEnamel, {}, 17)
        .paint(kPorcelain, [](Vec3 p) { return std::abs(p.y) > 15.4F; })
        .paint(kLeaf, [](Vec3 p) { return noiseAt(p * 0.13, 3) + 0.3F * noiseAt(p * 0.4) > 0.1F; });
    axis.ring(kGold, {}, 20, 1.4).cut({-1, 0, 0}, 2);
    axis.limb(kGold, {0, -22, 0}, {0, 23, 0}, 1.3);
}

void plant(const Node& ground) {
    ground.lathe(kClay, {{9, 0}, {8, 3}, {13, 13}, {13.5, 20}, {15.5, 21}, {15.5, 25}})
        .carve(cone(5, 13, 13), {0, 23, 0});
    const Outline leaf = symmetric(smoothed({{0, 0}, {6.5, 6}, {4.5, 16}, {0, 24}}));
    for (int i = 0; i < 20; ++i) {
        const Node stalk = ground.at({0, 22, 0}).yaw(i * 137.5F).pitch(5 + i * 2.2F);
        const double reach = 38 - i * 1.3;
        stalk.limb(kLeaf, {}, {0, reach, 0}, 0.8);
        stalk.at({0, reach - 1, 0}).pitch(12 + i * 3.5F).yaw(25).plate(kLeaf, leaf, 1, 5).shade([](Vec3 p) {
            return std::abs(p.x) < 0.6F ? 0.2F : 0.0F;
        });
    }
}

}  // namespace

Props furniture() {
    return {still("barrel", kLowThingCamera, barrel), still("crate", kStandingCamera, crate),
            still("table", kLowThingCamera, table),   still("chair", kStandingCamera, chair),
            still("books", kLowThingCamera, books),   still("lectern", kStandingCamera, lectern),
            still("globe", kStandingCamera, globe),   still("plant", kStandingCamera, plant)};
}

}  // namespace castellan::artgen::figures
