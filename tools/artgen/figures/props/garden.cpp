#include "tools/artgen/figures/props/props.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Material kNeedles{Ramp::Green, Finish::Matte, 0.14, 0.5, 0.14, kPitting};
constexpr Material kSnow{Ramp::Steel, Finish::Matte, 0.66, 1.0};

void pine(const Node& ground) {
    ground.rod(kWalnut, {}, {0, 30, 0}, 4, 3);
    for (int tier = 0; tier < 7; ++tier) {
        const double radius = 33 - 4.2 * tier;
        ground.at({0, 14 + 14.0 * tier, 0})
            .yaw(23.0F * tier)
            .lathe(kNeedles, {{radius, 0}, {radius * 0.5, 11}, {0.5, 25}})
            .flute(13, 1.6)
            .paint(kSnow, [=](Vec3 p) { return p.y > 5 + 7 * noiseAt(p * 0.22F, tier) && p.y < 11 + tier; });
    }
}

void topiary(const Node& ground) {
    ground.lathe(kGranite, {{13, 0}, {9, 5}, {17, 22}, {19, 25}});
    ground.rod(kWalnut, {0, 24, 0}, {0, 80, 0}, 2);
    for (const Corner ball : {Corner{20, 48}, Corner{14, 79}, Corner{8, 99}}) {
        ground.ball(kNeedles, {0, ball.y, 0}, ball.x)
            .emboss(1.4, [](Vec3 p) { return 1.4F * noiseAt(p * 0.5F); })
            .paint(kSnow, [=](Vec3 p) { return p.y > ball.x * 0.62F + 2 * noiseAt(p * 0.3F); });
    }
}

void grainCart(const Node& ground) {
    const Node cart = ground.yaw(-24);
    cart.box(kOak, {0, 30, 0}, {34, 9, 17}).shade([](Vec3 p) { return cosine(p.y * 60) > 0.85F ? -0.25F : 0.0F; });
    for (const double z : {-20.0, 20.0}) {
        const Node wheel = cart.at({-4, 21, z});
        wheel.ring(kWalnut, {}, 19, 2.2);
        for (int spoke = 0; spoke < 5; ++spoke) wheel.roll(36.0F * spoke).rod(kPine, {-18, 0, 0}, {18, 0, 0}, 1.2);
        cart.limb(kOak, {30, 26, z * 0.7}, {54, 3, z * 0.7}, 1.8);
    }
    for (const Vec3 sack : {Vec3{-19, 45, 2}, Vec3{2, 45, 5}, Vec3{21, 44, 0}, Vec3{-7, 57, -2}})
        cart.at(sack).roll(sack.x).egg(kLinen, {}, {13, 9, 11});
}

}  // namespace

Props garden() {
    return {still("pine", kStandingCamera, pine), still("topiary", kStandingCamera, topiary),
            still("cart", kStandingCamera, grainCart)};
}

}  // namespace castellan::artgen::figures
