#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

Shape hearthOpening() {
    return roundArch(9, 11, 55, 58);
}

/// The noise repeats after `rise` cells and scrolls by just that in a loop, so the last frame leads into the first.
void burn(Relief& wall, const Shape& area, Point base, Point reach, float phase, int rise) {
    wall.within(area, [&](Point at, float, Sample& sample) {
        const float up = (base.y - at.y) / reach.y;
        const float sway =
            valueNoise({at.x / 11, at.y / 13 + phase * rise / 2}, {16, rise / 2}, wall.seed() + 3) - 0.5F;
        const float x = at.x + 11 * sway * up;
        const float tongue = fractalNoise({x / 4.6F, at.y / 14 + phase * rise}, {32, rise}, 2, wall.seed()) - 0.5F;
        const float aside = (x - base.x) / reach.x;
        const float heat = 1.02F - up - 0.75F * aside * aside + tongue * (0.45F + 1.1F * up);
        if (heat > 0.14F) sample.material = glowing(Ramp::Fire, heat * 1.05F);
    });
}

float flicker(const Relief& wall, float phase, int beats) {
    return valueNoise({phase * beats, 0}, {beats, 1}, wall.seed());
}

}  // namespace

void drawHearth(Relief& wall) {
    drawGranite(wall);
    frameWithStones(wall, hearthOpening(), {32, 34}, 6, kGranite.toned(0.62F));
    layStones(
        wall, hearthOpening(), courses({5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 9}, 6, 0.1F, wall.seed()),
        {.stone = {Ramp::Brick, 0.16F}, .mortar = {Ramp::Brick, 0.04F}, .joint = 0.5F, .bevel = 1, .roughness = 0.4F});
    wall.emboss(hearthOpening(), {-4, 0});
    wall.tint(ellipse({32, 12}, {20, 14}), 0.5F, 12);
    wall.add(box(2, 58, 62, 66, 1), kGranite.toned(0.5F), {3, 1.4F});
}

void drawFire(Relief& wall, float phase) {
    wall.castFirelight({32, 46}, 31, 0.9F + 0.4F * flicker(wall, phase, 30));
    burn(wall, hearthOpening(), {32, 55}, {19, 37}, phase, 20);
    for (int spark = 0; spark < 5; ++spark) {
        const float age = wrapped(phase * (4 + spark % 2) + wall.random(spark, 80), 1) + 0.5F;
        const Point at{20 + 6.0F * spark + 3 * std::sin(age * 9 + spark), 46 - 36 * age};
        wall.paint(circle(at, 0.7F) & hearthOpening(), glowing(Ramp::Fire, 1 - 0.6F * age));
    }
    const Shape logs = stroke({{17, 55}, {40, 51}}, 2.6F) | stroke({{29, 55}, {47, 54}}, 2.6F);
    wall.add(logs, kOak.toned(0.2F), {0, 2.4F});
    wall.within(logs, [&](Point at, float, Sample& sample) {
        const float ember = wall.noise(at, {14, 36}, 1, 81);
        if (ember > 0.35F) sample.material = glowing(Ramp::Fire, ember * (0.5F + 0.3F * flicker(wall, phase, 12)));
    });
    wall.add(mirrored(box(14, 48, 16, 58) | circle({15, 47}, 2.2F), 32) | box(14, 56, 50, 58), kIron.toned(0.2F),
             {2, 1.2F});
}

void drawFurnace(Relief& wall, float phase) {
    const Shape mouth = roundArch(15, 15, 49, 48);
    wall.add(grow(mouth, 6), kIron.toned(0.3F), {3.5F, 1.6F});
    addStuds(wall,
             (around(circle({52, 32}, 1.4F), kMiddle, 14) & band(0, 34)) |
                 mirrored(circle({12, 41}, 1.4F) | circle({12, 50}, 1.4F), 32),
             kBrass);
    wall.add(mouth, glowing(Ramp::Fire, 0.04F), {0});
    burn(wall, mouth, {32, 49}, {26, 34}, phase, 6);
    wall.add((repeated(upright(3, 5), {8, 0}) | band(42, 44)) & mouth, kIron.toned(0.1F), {2, 1});
    wall.castFirelight({32, 38}, 30, 0.9F + 0.3F * flicker(wall, phase, 8));
}

void drawWater(Relief& floor, float phase) {
    floor.within(everywhere(), [&](Point at, float, Sample& sample) {
        const Point sway{std::sin(kTurn * (phase + at.y / 32)), std::cos(kTurn * (phase + at.x / 64))};
        const float ripple = smoothstep(0.2F, 0, std::abs(floor.noise(at + sway * 2.2F, {4, 5}, 2, 122)));
        sample = {glowing(Ramp::Verdigris, 0.3F + 0.2F * ripple), 0, 0, true};
    });
}

void drawGearCase(Relief& wall) {
    drawIronPlate(wall);
    wall.tint(everywhere(), 0.42F);
    wall.emboss(everywhere(), {-3, 0});
}

void drawGears(Relief& wall, float phase) {
    struct Wheel {
        Point centre;
        int teeth;
        float turns;
    };
    constexpr float kRadiusPerTooth = 1.05F;
    const auto meshed = [](const Wheel& driver, float bearing, int teeth) {
        const float rolled = (driver.turns - bearing) * driver.teeth;
        return Wheel{driver.centre + polar(bearing, (driver.teeth + teeth) * kRadiusPerTooth), teeth,
                     bearing + 0.5F + (0.5F - rolled) / teeth};
    };
    // Six teeth pass in a loop, which brings every wheel's spokes back to where others were.
    const Wheel great{{23, 24}, 18, phase * 6 / 18};
    const Wheel second = meshed(great, 0.105F, 12);
    const Wheel third = meshed(second, 0.437F, 8);
    const Wheel fourth = meshed(great, -0.05F, 8);
    addGear(wall, {50, 30}, 22, 24, -phase / 6, kIron.toned(0.27F), -1);
    addGear(wall, {10, 54}, 14, 12, phase / 6, kIron.toned(0.27F), -1);
    for (const auto& [wheel, metal] :
         {std::pair{great, kBrass}, {second, kCopper}, {third, kSilver.toned(0.6F)}, {fourth, kSilver.toned(0.6F)}}) {
        addGear(wall, wheel.centre, wheel.teeth * kRadiusPerTooth, wheel.teeth, wheel.turns, metal, 2.5F);
    }
    const Shape window = box(3, 3, 61, 61, 4);
    wall.add(box(-3, -3, 67, 67) - window, kIron.toned(0.42F), {5, 1.3F});
}

}  // namespace castellan::artgen::flat
