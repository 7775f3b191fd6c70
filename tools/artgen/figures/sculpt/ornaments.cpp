#include "tools/artgen/figures/sculpt/ornaments.hpp"

#include "tools/artgen/toolkit/noise.hpp"

namespace castellan::artgen::figures {
namespace {

Node facingViewer(const Node& node) {
    return Node{node.model}.at(node.toWorld.origin).scaled(length(node.toWorld.y));
}

}  // namespace

void rivets(const Node& node, const Material& material, float radius, int count, float size) {
    for (const Node& turned : node.around(count)) turned.ball(material, {0, 0, radius}, size);
}

void coil(const Node& node, const Material& material, float radius, float height, int turns, float thickness) {
    for (int turn = 0; turn < turns; ++turn) {
        node.at({0, height * (turn + 0.5) / turns, 0}).roll(12).band(material, {}, radius, thickness);
    }
}

void chain(const Node& node, const Material& material, float drop, float link) {
    const float pitch = link * 2.1F;
    for (int i = 0; i * pitch < drop; ++i) {
        const Node place = node.at({0, -(i + 0.5) * pitch, 0}).yaw(i % 2 == 0 ? 10 : 85);
        place.stretched({1, 1.45, 1}).ring(material, {}, link * 0.85F, link * 0.34F);
    }
}

void windingKey(const Node& node, float turnDegrees) {
    node.rod(kIron, {}, {0, 2.5, 0}, 3);
    node.rod(kGold, {}, {0, 11, 0}, 1.4);
    for (const Node& wing : node.yaw(turnDegrees).bothSides()) wing.ring(kGold, {4.8, 11, 0}, 3.6, 1.4);
}

void dial(const Node& node, float radius, float handDegrees) {
    node.rod(kParchment, {0, 0, -1.5}, {0, 0, 0.5}, radius);
    node.ring(kGold, {}, radius, 0.6F + radius * 0.1F);
    node.roll(handDegrees).limb(kSoot, {0, 0, 0.6}, {0, radius * 0.7, 0.6}, 0.7, 0.5);
    if (radius < 6) return;
    node.roll(handDegrees + 115).limb(kSoot, {0, 0, 0.6}, {0, radius * 0.45, 0.6}, 0.8, 0.6);
    rivets(node.at({0, 0, 0.3}).pitch(90), kSoot, radius * 0.72F, 12, 0.65);
}

void towerBadge(const Node& node, const Material& material) {
    const Outline half{{1.2, -5}, {4, -5},  {2.8, -3},  {2.8, 1.2}, {4.2, 2},
                       {4.2, 5},  {2.4, 5}, {2.4, 3.2}, {1, 3.2},   {1, 5}};
    node.plate(material, symmetric(half), 0.6, 0.4).carve(capsule(3, 1.1, 1.1), {0, -5, 0});
}

void cartridge(const Node& node) {
    node.lathe(kGold, {{2.5, 0}, {2.5, 0.8}, {2.1, 1}, {2.1, 9}, {1.7, 10}});
    node.lathe(kCopper, {{1.7, 10}, {1.5, 12.5}, {0.3, 15}});
}

void shotShell(const Node& node) {
    node.lathe(kGold, {{3.5, 0}, {3.5, 0.9}, {3.1, 1.1}, {3.1, 4.5}});
    node.lathe(kRedEnamel, {{3, 4.5}, {3, 13}, {2, 14}});
}

void bomb(const Node& node) {
    node.ball(kBlued, {}, 12);
    node.band(kGold, {}, 11.7, 1.3);
    node.rod(kBrass, {0, 10, 0}, {0, 15, 0}, 3.6);
    node.wire(kLinen, {{0, 15, 0}, {1, 19, 0}, {5, 21, 0}}, 1.1);
}

void flask(const Node& node) {
    node.ball(kGreenGlow, {}, 12).shade([](Vec3 p) { return 0.018F * (p.y - p.x) - 0.12F; });
    node.rod(kPorcelain, {0, 10, 0}, {0, 21, 0}, 3.8);
    node.rod(kCopper, {0, 20, 0}, {0, 25, 0}, 4.8);
}

void flame(const Node& node, float radius, float height, int variant) {
    const Node front = facingViewer(node);
    const auto tongue = [&](float shift, float width, float tall, float lean) {
        const Outline outline{{shift + lean, tall},
                              {shift + width * 0.15, tall * 0.68},
                              {shift + width * 1.2, tall * 0.25},
                              {shift * 0.6 + width * 0.6, -1},
                              {shift * 0.6 - width * 0.6, -1},
                              {shift - width * 1.2, tall * 0.28},
                              {shift - width * 0.55, tall * 0.66},
                              {shift + lean, tall}};
        front.plate(kFlame, smoothed(outline), 0.3, 0.01).shade([=](Vec3 p) {
            const float out = length(p.x / radius, (p.y - height * 0.16F) / (height * 0.75F));
            return 0.14F - 0.68F * out + 0.12F * noiseAt({p.x * 0.45, p.y * 0.16, 0}, variant);
        });
    };
    const float sway = 0.6F * sine(30 + 90.0F * variant);
    tongue(0, radius * 0.8F, height * (0.92F + 0.12F * cosine(180.0F * variant)), sway * radius);
    if (radius < 4) return;
    tongue(-radius * 0.55F, radius * 0.5F, height * (0.64F + 0.36F * sway), -radius * 0.2F);
    tongue(radius * 0.55F, radius * 0.5F, height * (0.66F - 0.36F * sway), radius * 0.25F);
}

void flash(const Node& node, float radius, int variant, const Material& glow) {
    const auto heat = [=](Vec3 p) {
        constexpr int kRays = 13;
        const float along = (std::atan2(p.y, p.x) / kRadiansPerDegree + 180) * kRays / 360;
        const int ray = static_cast<int>(along);
        const float spike = 1 - 2 * std::abs(along - ray - 0.5F);
        const float edge =
            0.5F + spike * spike * (ray % 2 == 0 ? 0.68F : 0.3F) * (0.5F + 0.5F * hashNoise(ray, variant, 1));
        const float out = length(p.x, p.y) / radius;
        return 1 - out / edge + 0.13F * noiseAt(p * (7 / radius), variant);
    };
    const auto sheet = [=](Vec3 p) { return std::max(std::abs(p.z) - 0.2F, heat(p) > 0 ? -1.0F : 1.0F); };
    const Node front = facingViewer(node);
    front.add(glow, {sheet, {-1.2 * radius, -1.2 * radius, -0.2}, {1.2 * radius, 1.2 * radius, 0.2}})
        .shade(
            [=](Vec3 p) { return (1.25F - glow.dark) * (0.8F * heat(p) - 0.3F * length(p.x, p.y) / radius - 0.24F); });
    front.lamp({0, 0, radius * 0.3}, radius * 2.2F, rampColour(glow.ramp, 0.7F) * 0.8F);
}

void sparks(const Node& node, float nearest, float furthest, int count, int variant, const Material& glow) {
    for (int i = 0; i < count; ++i) {
        const Node ray = facingViewer(node).roll(360.0F * (i + hashNoise(i, variant, 2)) / count);
        const float out = nearest + (furthest - nearest) * hashNoise(i, variant, 3);
        ray.limb(glow, {0, out * 0.72, 0}, {0, out, 0}, 0.4, 0.95).shade([](Vec3) { return 0.12F; });
    }
}

void smoke(const Node& node, float spread, float puffRadius, int variant, const Material& material) {
    constexpr int kPuffs = 9;
    std::vector<Bone> puffs;
    for (int i = 0; i < kPuffs; ++i) {
        const Transform ray = rolled(360.0F * (i + hashNoise(i, variant, 4)) / kPuffs);
        const Vec3 centre = ray.point({0, spread * (0.3 + 0.7 * hashNoise(i, variant, 5)), 0});
        const float size = puffRadius * (0.65F + 0.5F * hashNoise(i, variant, 6));
        puffs.push_back({centre, ray.direction({spread * 0.3, 0, 0}) + centre, size, size * 0.5F});
    }
    const float lumps = puffRadius * 0.45F;
    facingViewer(node).add(material, flesh(puffs, 1.5F)).emboss(lumps, [=](Vec3 p) {
        return lumps * noiseAt(p * (1.8F / puffRadius), variant);
    });
}

}  // namespace castellan::artgen::figures
