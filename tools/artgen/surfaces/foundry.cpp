#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

void addPipe(Relief& wall, float x, float radius, Material metal, std::initializer_list<float> flanges) {
    wall.add(upright(x - radius, x + radius), metal, {3 + radius, radius});
    for (const float y : flanges) {
        wall.add(box(x - radius - 1, y - 2, x + radius + 1, y + 2, 0.8F), kBrass, {4 + radius, 1.2F});
        wall.emboss(box(x - radius - 1, y - 9, x + radius + 1, y + 9) & band(y - 2, y + 2),
                    {radius * 0.5F, radius + 1});
    }
}

void drawPipes(Relief& wall) {
    wall.tint(upright(4, 60), 0.6F, 3);
    addPipe(wall, 13, 5, kCopper, {12, 52});
    addPipe(wall, 24, 2, kIron.toned(0.52F), {22, 44});
    addPipe(wall, 54, 3, {Ramp::Verdigris, 0.46F, 0.25F, 0.3F}, {8, 40});
    addPipe(wall, 39, 6, kCopper, {15, 49});
    const Point hub{39, 32};
    wall.add(circle(hub, 8), kIron.toned(0.2F), {9, 2});
    wall.add(rim(circle(hub, 8.5F), 3) | (around(band(31, 33), hub, 5, 0.05F) & circle(hub, 8)),
             {Ramp::Red, 0.6F, 0.3F}, {12, 1.5F});
    addStuds(wall, circle(hub, 2.4F), kBrass);
}

void drawVent(Relief& wall) {
    const Shape opening = box(15, 15, 49, 47, 2);
    wall.add(grow(opening, 5), kIron.toned(0.36F), {3.2F, 1.4F});
    wall.within(opening, [&](Point at, float inset, Sample& sample) {
        const float slat = wrapped(at.y - 18, 6);
        sample.height = 1 + 0.5F * slat;
        sample.material = kIron.toned(0.24F);
        sample.firelight = smoothstep(0, -2, slat);
        if (slat > 1 || slat < -3)
            sample.material = glowing(Ramp::Fire, (0.2F + at.y * 0.011F) * (0.3F + 0.7F * smoothstep(0, 9, inset + 2)));
    });
    addStuds(wall, mirrored(circle({13, 13}, 1.5F) | circle({13, 31}, 1.5F) | circle({13, 49}, 1.5F), 32), kBrass);
    wall.tint(ellipse({32, 7}, {20, 9}), 0.55F, 8);
}

void drawGauges(Relief& wall) {
    addPipe(wall, 21, 2, kCopper, {4, 59});
    addPipe(wall, 43, 2, kCopper, {4, 59});
    wall.add(box(8, 9, 56, 54, 3), {Ramp::Verdigris, 0.32F, 0.2F, 0.3F}, {6.5F, 1.6F});
    for (const auto& [centre, reading] : {std::pair{Point{21, 23}, 0.62F}, std::pair{Point{43, 23}, 0.92F}}) {
        addDial(wall, centre, 9, 8.5F);
        wall.paint(stroke({centre, centre + polar(reading, 6)}, 0.75F), kRedCloth.toned(0.6F));
        wall.paint(circle(centre, 1.4F), kIron);
    }
    for (int lamp = 0; lamp < 3; ++lamp) {
        const Point centre{16.0F + lamp * 8, 43};
        wall.add(circle(centre, 3.6F), kBrass, {8, 1.4F});
        wall.add(circle(centre, 2.4F), {std::array{Ramp::Green, Ramp::Fire, Ramp::Red}[lamp], 0.7F, 0.4F},
                 {8.6F, 2.4F});
    }
    wall.add(box(39, 37, 52, 49, 1), kBrass.toned(0.5F), {7.4F, 1});
    wall.paint(repeated(box(41, 0, 50, 1), {0, 3}) & band(39, 47), kDarkness);
}

}  // namespace

void drawIronPlate(Relief& wall) {
    wall.add(everywhere(), kIron.toned(0.12F), {-1.5F});
    forEachCell({0, 0, 2, 2}, [&](Cell plate) {
        const Material metal{Ramp::Steel, 0.44F + 0.06F * wall.random(plate.x, plate.y), 0.14F, 0.1F};
        const Shape shape = shifted(box(1, 1, 32, 32, 1), {plate.x * 32.0F, plate.y * 32.0F});
        wall.add(shape, metal, {0, 1.7F});
        wall.emboss(grow(shape, -5), {1.1F, 12});
    });
    wall.within(everywhere(), [&](Point at, float, Sample& sample) {
        sample.material.tone *= 1 + 0.05F * wall.noise(at, {5, 60}, 1, 70);
        const float seam = smoothstep(7, 0, std::min(std::abs(wrapped(at.x, 32)), std::abs(wrapped(at.y - 1, 32))));
        const float rust = 0.6F * wall.noise(at, {7, 3}, 2, 71) + 0.3F * wall.noise(at, {40, 16}, 1, 72) + 0.45F * seam;
        sample.material.tone *= 1 - 0.2F * saturate(rust);
        if (rust > 0.42F) sample.material.ramp = rust > 0.6F ? Ramp::Wood : Ramp::Sand;
    });
    const Shape rivets = repeated(circle({4.5F, 4.5F}, 1.5F), {8, 8}) - repeated(box(8, 8, 25, 25), {32, 32});
    addStuds(wall, rivets, kIron.toned(0.52F));
    weather(wall, 0.9F);
}

void drawFirebrick(Relief& wall) {
    layStones(wall, everywhere(), courses(std::vector(8, 8), 4, 0.1F, wall.seed() + 1),
              {.stone = {Ramp::Brick, 0.42F, 0.04F, 0.3F},
               .mortar = {Ramp::Grey, 0.16F},
               .joint = 0.5F,
               .bevel = 1.3F,
               .roughness = 0.7F,
               .variety = 0.28F});
    wall.add(band(-5, 6) | band(56, 69), kIron.toned(0.38F), {2, 1.2F});
    addStuds(wall, repeated(circle({4, 2.5F}, 1.5F) | circle({4, 60.5F}, 1.5F), {8, 0}), kIron.toned(0.52F));
    weather(wall, 1);
}

Family foundry() {
    return {"foundry",
            {"iron-plate", drawIronPlate},
            {{"iron-vent", drawVent},
             {"iron-gauges", drawGauges},
             {"pipes", drawPipes},
             secretWall("iron-plate-secret", {16.5F, 48.5F})},
            {{"firebrick", drawFirebrick}},
            {Ramp::Grey, 0.14F}};
}

}  // namespace castellan::artgen::flat
