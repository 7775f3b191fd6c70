#include "tools/artgen/figures/props/props.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Vec3 kMiddle{0, 64, 0};

void impactSparks(const Node& ground, int frame) {
    const Node centre = ground.at(kMiddle - Vec3{0, 1.2 * frame * frame, 0}).scaled(1.9);
    if (frame < 2) flash(centre, 13 - 5 * frame, frame);
    sparks(centre, 8 + 3 * frame, 17 + 3 * frame, 13 - 2 * frame, 4);
    if (frame > 0) centre.at({3.0 + 4 * frame, 6, 0}).yaw(25 * frame).gear(kGold, {}, 3.2, 6, 0.6);
}

void dust(const Node& ground, int frame) {
    constexpr float kPuffRadii[] = {1.6, 3, 2.5, 1.3};
    const Node centre = ground.at(kMiddle + Vec3{0, frame * 3.0, 0}).scaled(2.2);
    smoke(centre, 3 + 2.8F * frame, kPuffRadii[frame], 1, kDust);
    if (frame == 0) flash(centre.at({0, 0, 6}), 7, 0);
    if (frame < 3) sparks(centre, 7 + 4 * frame, 11 + 5 * frame, 7 - frame, 2, kDust);
}

void bolt(const Node& ground, int frame) {
    const Node centre = ground.at(kMiddle).scaled(1.6);
    flash(centre, 26, frame, kBlueGlow);
    centre.roll(frame * 11.25F).gear(kRedGlow, {0, 0, 3}, 9, 8, 1.4).shade([](Vec3) { return -0.4F; });
    sparks(centre, 19, 27, 6, frame);
}

void flyingBomb(const Node& ground, int frame) {
    const Node tumbling = ground.at(kMiddle).roll(-90.0F * frame).scaled(1.7);
    bomb(tumbling);
    flash(tumbling.at({5, 21, 0}), 8, frame);
}

void flyingFlask(const Node& ground, int frame) {
    flask(ground.at(kMiddle).roll(25 - 90.0F * frame).scaled(1.9));
    sparks(ground.at(kMiddle), 30, 46, 7, frame, kGreenGlow);
}

void splash(const Node& ground, int frame) {
    const Node centre = ground.at(kMiddle - Vec3{0, 2.0 * frame, 0});
    if (frame < 2) flash(centre, 36 - 12 * frame, frame, kGreenGlow);
    if (frame > 0) smoke(centre, 10 + 7 * frame, 13 - 3 * frame, 4, kGreenGlow);
    sparks(centre, 22 + 6 * frame, 38 + 5 * frame, 16 - 3 * frame, 3, kGreenGlow);
}

void slag(const Node& ground, int frame) {
    const Node centre = ground.at(kMiddle);
    smoke(centre, 12, 16, frame, kEmber);
    flame(centre.at({0, 4, -14}), 22, 48, frame);
    sparks(centre, 30, 44, 8, frame);
}

void blast(const Node& ground, int frame) {
    const Node centre = ground.at(kMiddle).scaled(1.2);
    if (frame == 0) flash(centre.at({0, 0, 12}), 28, 2);
    if (frame < 3) smoke(centre.at({0, 0, 8}), 8 + 7 * frame, frame == 1 ? 15 : 9, 2, kEmber);
    if (frame == 1) flash(centre.at({0, 0, 26}), 20, 4);
    if (frame > 1) smoke(centre.at({0, 3.0 * frame, -4}), 9 * frame, 28 - 7 * frame, 3);
    sparks(centre, 24 + 5 * frame, 36 + 5 * frame, 14 - 2 * frame, 5);
}

void fireball(const Node& ground, int frame) {
    constexpr float kFireRadii[] = {10, 17, 17, 12, 6, 0};
    constexpr float kSmokeRadii[] = {0, 0, 11, 14, 11, 6};
    const Node centre = ground.at(kMiddle + Vec3{0, 2.0 * frame - 6, 0});
    if (frame < 3) flash(centre.at({0, 0, 30}), frame == 1 ? 44 : 30, frame + 2);
    for (const int variant : {2, 5}) {
        if (kFireRadii[frame] > 0)
            smoke(centre.at({0, 0, 8}), std::min(30, 12 + 9 * frame) * (variant == 2 ? 1 : 0.6F), kFireRadii[frame],
                  variant, kEmber);
        if (kSmokeRadii[frame] > 0) smoke(centre.at({0, 4, -8}), 24 + 2.5F * frame, kSmokeRadii[frame], variant + 1);
    }
    if (frame < 4) sparks(centre, 30 + 5 * frame, 46 + 3 * frame, 20 - 3 * frame, 6);
}

void steam(const Node& ground, int frame) {
    constexpr Material kSteam{Ramp::Grey, Finish::Vapour, 0.78, 1.0, 0.06, kTarnish};
    const int top = std::min(6, 2 + 2 * frame);
    for (int puff = std::max(0, 2 * frame - 9); puff <= top; ++puff) {
        const float thinning = frame > 4 ? 0.4F * (frame - 4) : 0;
        smoke(ground.at({0, 7.0 + 15 * puff, 0}), 3 + 2.6F * puff, (5.5F + puff) * (1 - thinning * 0.8F), frame + puff,
              kSteam);
    }
}

void arrival(const Node& ground, int frame) {
    const Node centre = ground.at(kMiddle).stretched({1, 1.35, 1});
    if (frame < 3) flash(centre, frame == 0 ? 26 : 44 - 12 * frame, frame, kBlueGlow);
    sparks(centre, 12 + 6 * frame, 28 + 4 * frame, 26 - 4 * frame, 3 + frame, kBlueGlow);
}

}  // namespace

Props effects() {
    return {{"sparks", kMidairCamera, impactSparks, 4},
            {"dust", kMidairCamera, dust, 4},
            {"bolt", kMidairCamera, bolt, 4},
            {"blast", kMidairCamera, blast, 4},
            {"fireball", kMidairCamera, fireball, 6},
            {"steam", kMidairCamera, steam, 7},
            {"arrival", kMidairCamera, arrival, 5},
            {"bomb", kMidairCamera, flyingBomb, 4},
            {"flask", kMidairCamera, flyingFlask, 4},
            {"splash", kMidairCamera, splash, 4},
            {"slag", kMidairCamera, slag, 4}};
}

}  // namespace castellan::artgen::figures
