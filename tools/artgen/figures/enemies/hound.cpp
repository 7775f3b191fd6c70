#include "tools/artgen/figures/enemies/skeleton.hpp"

namespace castellan::artgen::figures {
namespace {

struct Stance {
    Vec3 body;
    float rear = 0;  ///< Degrees that the front is raised.
    float roll = 0;
    float gape = 0;
};

Stance stanceAt(Keyframe keyframe) {
    constexpr Stance kWindup[] = {{{0, 24, -3}, -12, 0, 18}, {{0, 20, -6}, -16, 0, 30}};
    constexpr Stance kAttack[] = {{{0, 40, 14}, 24, 0, 72}, {{0, 35, 14}, 8, 6, 4}};
    constexpr Stance kDeath[] = {{{0, 36, 0}, 32, -10, 50},
                                 {{0, 32, 0}, 18, 25, 45},
                                 {{0, 24, 0}, 4, 70, 35},
                                 {{0, 15, 0}, 0, 125, 30},
                                 {{0, 10, 0}, 0, 155, 34}};
    switch (keyframe.action) {
        case Action::Walk: return {{0, 30 + 2.0 * (keyframe.frame % 2), 0}, 3 * footfall(keyframe.frame).z, 0, 30};
        case Action::Windup: return kWindup[keyframe.frame];
        case Action::Attack: return kAttack[keyframe.frame];
        case Action::Pain: return {{2, 31, -3}, 16, -14, 40};
        case Action::Death: return kDeath[keyframe.frame];
        default: return {{0, 31, 0}, 3, 0, 24};
    }
}

void jaw(const Node& hinge, const Material& material, float width) {
    hinge.box(material, {0, 2, 7}, {width, 2.3, 8}, 1.8);
    for (const Node& side : hinge.bothSides()) {
        side.rod(kPorcelain, {width - 1.3, 0.5, 13}, {width - 1.3, -4.2, 13.4}, 1.2, 0.3);
        for (const double z : {4.0, 7.0, 10.0})
            side.rod(kPorcelain, {width - 0.8, 0.5, z}, {width - 0.8, -2.2, z}, 1, 0.3);
    }
}

void houndHead(const Node& skull, Keyframe keyframe, float gape) {
    skull.egg(kCopper, {0, 2, 0}, {8, 7, 8});
    skull.egg(keyframe.lit(kRedGlow), {0, -3, 4}, {3.4, 3, 4});
    const Node upper = skull.at({0, -1.5, 3}).pitch(-gape * 0.3F);
    jaw(upper, kCopper, 4.4);
    upper.ball(kSoot, {0, 3.6, 14.4}, 2);
    jaw(skull.at({0, -3.5, 1.5}).pitch(gape * 0.7F).roll(180), kSteel, 3.7);
    for (const Node& side : skull.bothSides()) {
        const Node eye = side.at({4, 4.6, 5.8}).roll(22);
        eye.egg(kSoot, {}, {3.2, 2.2, 1.8});
        eye.egg(keyframe.lit(kFlame), {0, 0, 1}, {2.2, 1.3, 1.4});
        side.at({5, 6, -2})
            .roll(-14)
            .yaw(25)
            .plate(kCopper, {{-3.2, 0}, {3.4, -1}, {0.6, 13}}, 1.4, 1.6)
            .paint(kSoot, [](Vec3 p) { return p.z > 0 && std::abs(p.x - 0.3F) < 1.6F - p.y * 0.17F; });
        side.yaw(90).gear(kGold, {0, -1.5, 7.4}, 3.6, 7);
    }
}

void trunk(const Node& body, Keyframe keyframe) {
    body.egg(kCopper, {0, 0, 9}, {10.5, 12, 14}).shade([](Vec3 p) { return cosine(p.z * 75) > 0.8F ? -0.25F : 0.0F; });
    body.gear(kGold, {0, -4, 22}, 5.5, 9);
    coil(body.at({0, 2, -15}).pitch(90), kSteel, 4.6, 13, 4, 1.3);
    body.egg(kCopper, {0, 2, -18}, {8, 7.5, 8});
    const Node collar = body.at({0, 7, 19}).pitch(55);
    collar.rod(kRedEnamel, {0, -1, 0}, {0, 4, 0}, 8.6);
    for (const Node& spike : collar.around(9, 20)) spike.rod(kSilver, {0, 1.5, 8}, {0, 1.5, 14}, 1.8, 0.3);
    windingKey(body.at({0, 10, 3}).pitch(-12).scaled(0.9), keyframe.turn());
    const Node tail =
        body.at({0, 6, -24}).roll(14 * footfall(keyframe.frame).z).pitch(keyframe.isWrecked() ? -75 : -35);
    coil(tail, kBrass, 1.6, 14, 5, 0.8);
    tail.rod(kSilver, {0, 14, 0}, {0, 21, 0}, 2.4, 0.3);
}

void houndLeg(const Node& side, Vec3 hip, Vec3 paw, float bend) {
    const Vec3 knee = jointBetween(hip, paw, 14.5, {0.1, 0, bend});
    side.limb(kCopper, hip, knee, 5, 2.6);
    side.at(hip).yaw(90).gear(kGold, {0, 0, 4.6}, 5, 9);
    side.ball(kBrass, knee, 2.9);
    side.limb(kSteel, knee, paw, 2, 1.6);
    side.egg(kCopper, paw + Vec3{0, 0, 1.5}, {3.6, 2.6, 4.6});
    for (const double x : {-2.2, 0.0, 2.2})
        side.rod(kSilver, paw + Vec3{x, 0, 4}, paw + Vec3{x * 1.3, -2, 8.5}, 1.1, 0.3);
}

}  // namespace

void hound(const Node& ground, Keyframe keyframe) {
    const Stance stance = stanceAt(keyframe);
    const bool dying = keyframe.action == Action::Death;
    const Node turned = ground.yaw(dying ? -30 - 13 * keyframe.frame : 0).stretched({1.2, 1.06, 1.04}).at({0, 0, -6});
    const Node body = turned.at(stance.body).roll(stance.roll).pitch(-stance.rear);
    trunk(body, keyframe);
    houndHead(
        body.at({0, keyframe.isWrecked() ? 2.0 : 13.0, 26}).pitch(stance.rear * (dying ? 0 : 1.0F) + 2).scaled(1.2),
        keyframe, stance.gape);

    const Transform floorToBody = body.toWorld.inverse() * turned.toWorld;
    int phase = keyframe.frame;
    for (const Node& side : body.bothSides()) {
        for (const bool front : {true, false}) {
            const double z = front ? 13 : -19;
            Vec3 paw{11, 2.6, z + stance.body.z * 0.6};
            if (keyframe.action == Action::Walk) paw = paw + footfall(phase + (front ? 0 : 2)) * 11;
            paw = floorToBody.point(paw);
            paw.x = keyframe.action == Action::Windup ? 15 : 11;
            if (dying || (front && stance.rear > 7))
                paw = {dying ? 9.0 : 18.0, keyframe.isWrecked() ? -19.0 : -24.0, z + (front ? 9 : -7)};
            houndLeg(side, {8, -1, z}, paw, front ? -1 : 1);
        }
        phase += 2;
    }
    shedParts(ground, keyframe, {0, 42, 24});
}

}  // namespace castellan::artgen::figures
