#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

constexpr Material kWarningPaint{Ramp::Brass, 0.74F, 0, 0.14F};

Shape stripes() {
    return {[](Point at) { return (std::abs(wrapped(at.x + at.y, 16)) - 4) * 0.7F; }};
}

void addStripedBorder(Relief& floor, float width) {
    const Shape border = box(-4, -4, 68, 68) - box(width, width, 64 - width, 64 - width);
    floor.add(border, kIron.toned(0.14F), {1.2F, 1});
    floor.paint(border & stripes(), kWarningPaint);
}

void drawLever(Relief& wall, bool pulled) {
    drawIronPlate(wall);
    wall.tint(everywhere(), 0.8F);
    const Shape plate = box(14, 5, 50, 59, 4);
    wall.add(plate, kBrass, {3.6F, 1.5F});
    wall.add(grow(plate, -2.5F), kIron.toned(0.2F), {2.6F});
    addGear(wall, {32, 36}, 10, 10, pulled ? 0.05F : 0, kCopper, 4);
    wall.paint(box(30, 19, 34, 55, 1), kDarkness);
    wall.add(circle({32, 12.5F}, 4.6F), kBrass, {4.4F, 1.4F});
    wall.add(circle({32, 12.5F}, 3.2F), glowing(pulled ? Ramp::Green : Ramp::Red, 0.85F), {5, 2.8F});
    const float grip = pulled ? 52 : 23;
    wall.add(stroke({{32, 36}, {32, grip}}, 2), kSilver, {7.5F, 2});
    wall.add(circle({32, 36}, 3.6F), kIron.toned(0.5F), {8, 2.4F});
    wall.add(circle({32, grip}, 4.8F), {Ramp::Red, 0.66F, 0.4F}, {11, 4.8F});
}

void drawPlate(Relief& floor, bool pressed) {
    floor.add(everywhere(), kGranite.toned(0.4F), {0});
    floor.add(box(5, 5, 59, 59, 2), kDarkness, {-2});
    const float top = pressed ? -1.5F : 2.6F;
    floor.add(box(7, 7, 57, 57, 2), kBrass.toned(pressed ? 0.32F : 0.52F), {top, 2});
    floor.emboss(rim(box(12, 12, 52, 52, 1), 1.6F), {-0.8F, 0.8F});
    floor.emboss(cog(kMiddle, 13, 10) - circle(kMiddle, 6), {1.2F, 1.2F});
    floor.add(circle(kMiddle, 4), glowing(pressed ? Ramp::Green : Ramp::Red, 0.7F), {top + 1, 2});
}

void drawLift(Relief& floor) {
    floor.add(everywhere(), kIron.toned(0.36F), {0});
    floor.emboss(repeated(diamond({4, 4}, {2.6F, 2.6F}), {8, 8}), {0.9F, 1});
    floor.add(box(0, 0, 64, 64) - box(6, 6, 58, 58), kBrass, {1.6F, 1.2F});
    addStuds(floor, repeated(circle({3, 3}, 1.4F), {14.5F, 14.5F}) - box(6, 6, 58, 58), kIron.toned(0.5F));
    floor.add(circle(kMiddle, 17), kIron.toned(0.2F), {1, 1});
    floor.add(polygon({{32, 18}, {42, 30}, {22, 30}}) | polygon({{32, 46}, {22, 34}, {42, 34}}), kBrass.toned(0.7F),
              {2.2F, 1.2F});
}

void drawSteamVent(Relief& floor) {
    floor.add(everywhere(), kIron.toned(0.34F), {0});
    addStripedBorder(floor, 5);
    floor.add(circle(kMiddle, 23), kCopper, {2.4F, 2});
    floor.add(circle(kMiddle, 19), kIron.toned(0.42F), {1.4F});
    floor.add(repeated(box(2, -99, 5.5F, 99), {7.5F, 0}) & circle(kMiddle, 16.5F), kDarkness, {-2});
    addStuds(floor, around(circle({53, 32}, 1.4F), kMiddle, 10), kBrass);
}

void drawHazardStripes(Relief& floor) {
    floor.add(everywhere(), kIron.toned(0.3F), {0});
    floor.emboss(repeated(diamond({8, 8}, {5, 5}), {16, 16}), {-1.2F, 3});
    addStripedBorder(floor, 9);
    weather(floor, 0.5F);
}

void drawCrusher(Relief& ceiling) {
    ceiling.add(everywhere(), kIron.toned(0.26F), {0});
    ceiling.add(repeated(box(1, 1, 15, 15), {16, 16}), kSilver.toned(0.5F), {6, 7});
    addStripedBorder(ceiling, 4);
}

void drawCrusherSide(Relief& wall) {
    wall.add(everywhere(), kIron.toned(0.3F), {0});
    wall.add(mirrored(upright(10, 20), 32), kSilver.toned(0.6F), {4, 5});
    wall.add(band(26, 38), kIron.toned(0.14F), {5, 1.2F});
    wall.paint(band(27, 37) & stripes(), kWarningPaint);
    addStuds(wall, repeated(circle({4, 3}, 1.5F) | circle({4, 61}, 1.5F), {8, 0}), kIron.toned(0.5F));
}

}  // namespace

Designs machineWalls() {
    return {{"lever", [](Relief& wall) { drawLever(wall, false); }},
            {"lever-on", [](Relief& wall) { drawLever(wall, true); }},
            {"piston", drawCrusherSide}};
}

Designs machineFloors() {
    return {{"plate", [](Relief& floor) { drawPlate(floor, false); }},
            {"plate-down", [](Relief& floor) { drawPlate(floor, true); }},
            {"lift", drawLift},
            {"steam-vent", drawSteamVent},
            {"hazard-stripes", drawHazardStripes},
            {"crusher", drawCrusher}};
}

void drawConveyor(Relief& floor, float phase, Point way) {
    constexpr float kSlat = 16;
    const auto along = [=](Point at) { return dot(at - kMiddle, way) - phase * 2 * kSlat; };
    const auto across = [=](Point at) { return std::abs(dot(at - kMiddle, Point{way.y, way.x})); };
    floor.add(everywhere(), kIron.toned(0.08F), {-1});
    floor.add({[=](Point at) { return std::abs(wrapped(along(at), kSlat)) - 7.4F; }}, {Ramp::Steel, 0.3F, 0.15F, 0},
              {0, 1.4F});
    floor.paint({[=](Point at) {
                    return std::max(std::abs(wrapped(along(at) + 0.6F * across(at) - 5, 2 * kSlat)) - 2.6F,
                                    across(at) - 17);
                }},
                kWarningPaint.toned(0.62F));
    floor.add({[=](Point at) { return 27 - across(at); }}, kBrass.toned(0.44F), {2.4F, 1.4F});
}

void drawTeleporter(Relief& floor, float phase) {
    floor.add(everywhere(), kIron.toned(0.26F), {0});
    floor.add(cog(kMiddle, 28, 16), kBrass, {2.6F, 1.6F});
    floor.within(circle(kMiddle, 22), [&](Point at, float inset, Sample& sample) {
        const Point offset = at - kMiddle;
        const float swirl = std::sin(3 * std::atan2(offset.y, offset.x) + 0.42F * inset - kTurn * phase);
        sample.material = glowing(Ramp::Blue, 0.5F + 0.022F * inset + 0.17F * swirl);
        sample.height = 0;
    });
}

void drawMolten(Relief& floor, float phase) {
    floor.within(everywhere(), [&](Point at, float, Sample& sample) {
        const Point sway{std::sin(kTurn * (phase + at.y / 32)), std::cos(kTurn * (phase + at.x / 32))};
        const float crust = floor.noise(at + sway * 1.6F, {4, 4}, 3, 120);
        const float pulse = std::sin(kTurn * (phase + 2 * floor.noise(at, {2, 2}, 1, 121)));
        sample = {glowing(Ramp::Fire, 0.24F + 0.56F * smoothstep(0.42F, 0, std::abs(crust)) + 0.06F * pulse), 0, 0,
                  true};
    });
}

}  // namespace castellan::artgen::flat
