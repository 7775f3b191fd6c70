#include "tools/artgen/relief/glyphs.hpp"
#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

void addBinding(Relief& wall, Material metal) {
    wall.add(box(0, 0, 64, 64) - box(4, 4, 60, 60), metal, {1.6F, 1.1F});
    addStuds(wall, repeated(circle({2, 2}, 1.3F), {12, 12}) - box(4, 4, 60, 60), metal.toned(metal.tone + 0.15F));
}

void addKeyhole(Relief& wall, Point centre) {
    wall.paint(shifted(circle({0, -2}, 2.6F) | polygon({{0, -3}, {2.4F, 5}, {-2.4F, 5}}), centre), kDarkness);
}

void addStraps(Relief& wall, Material metal) {
    for (const float y : {13.0F, 51.0F}) {
        const Shape curls = mirrored(rim(circle({13, y - 4.5F}, 3), 1.6F) | rim(circle({13, y + 4.5F}, 3), 1.6F), 32);
        wall.add(curls, metal, {1.4F, 0.8F});
        wall.add(box(2, y - 2.5F, 62, y + 2.5F) | diamond({32, y}, {7, 6}), metal, {2, 1.1F});
        addStuds(wall, repeated(circle({4, y}, 1.3F), {8, 0}) & upright(6, 58), metal.toned(metal.tone + 0.16F));
    }
    addBinding(wall, metal);
}

void drawDoor(Relief& wall) {
    addPlanks(wall, 6, kOak.toned(0.62F), Grain::Upright);
    weather(wall, 0.8F);
    addStraps(wall, kIron.toned(0.33F));
    wall.add(cog({15, 29}, 4.8F, 8), kIron, {1.6F, 1});
    wall.add(rim(circle({15, 35}, 5.2F), 2.2F), kBrass, {3.4F, 1.1F});
    addStuds(wall, circle({15, 29}, 2.4F), kBrass);
}

void drawGoldDoor(Relief& wall) {
    addPlanks(wall, 6, kRedCloth.toned(0.42F), Grain::Upright);
    weather(wall, 0.8F);
    addStraps(wall, kBrass.toned(0.44F));
    wall.add(around(diamond({41, 32}, {8.5F, 3}), kMiddle, 12), kBrass.toned(0.66F), {3, 2});
    wall.add(circle(kMiddle, 10.5F), kBrass.toned(0.74F), {4.6F, 2});
    wall.emboss(circle(kMiddle, 7.6F), {-0.8F, 1});
    addKeyhole(wall, kMiddle);
}

void drawSilverDoor(Relief& wall) {
    addPlanks(wall, 6, kBlueCloth.toned(0.36F), Grain::Upright);
    weather(wall, 0.8F);
    wall.add(mirrored(stroke({{2, 2}, kMiddle, {2, 62}}, 2.4F), 32), kSilver.toned(0.56F), {1.8F, 1.1F});
    addStuds(wall, around(circle({55, 32}, 1.3F) | circle({65, 32}, 1.3F), kMiddle, 4, 0.125F), kSilver);
    addBinding(wall, kSilver.toned(0.56F));
    wall.add(diamond(kMiddle, {16, 19}), kSilver.toned(0.78F), {4.6F, 2});
    wall.emboss(diamond(kMiddle, {11, 13}), {-0.9F, 1});
    addKeyhole(wall, kMiddle);
}

void drawIronDoor(Relief& wall) {
    wall.add(everywhere(), {Ramp::Verdigris, 0.34F, 0.16F, 0.25F}, {0});
    wall.emboss(box(8, 8, 56, 28, 3) | box(8, 36, 56, 56, 3), {-1.2F, 1.4F});
    weather(wall, 1);
    addBinding(wall, kCopper.toned(0.3F));
    wall.add(box(2, 29, 62, 35), kIron.toned(0.5F), {2.4F, 1.6F});
    wall.add(circle(kMiddle, 11), kIron.toned(0.16F), {2.6F});
    addGear(wall, kMiddle, 13, 12, 0, kBrass, 5);
}

void drawJamb(Relief& wall) {
    layStones(wall, everywhere(), courses({16, 16, 16, 16}, 1, 0, wall.seed()),
              {.stone = kGranite.toned(0.52F),
               .mortar = kGranite.toned(0.26F),
               .joint = 0.5F,
               .roughness = 0.6F,
               .variety = 0.08F});
    wall.add(upright(15, 49), kIron.toned(0.34F), {1.6F, 1.3F});
    addStuds(wall, mirrored(repeated(circle({20, 4}, 1.5F), {0, 8}), 32), kIron.toned(0.5F));
    wall.add(upright(25, 39), kBrass.toned(0.52F), {2.4F, 1.2F});
    wall.add(upright(28, 36), kIron.toned(0.08F), {-2});
    wall.add(repeated(box(30, 1, 34, 3), {0, 4}), kIron.toned(0.32F), {-1, 0.8F});
    weather(wall, 1);
}

void drawGrate(Relief& wall) {
    const Material iron = kIron.toned(0.48F);
    wall.add(repeated(upright(2, 5), {8, 0}), iron, {1, 1.4F});
    wall.add(band(-3, 3) | band(17, 21) | band(43, 47) | band(61, 67), iron, {2, 1.2F});
    addStuds(wall, repeated(circle({3.5F, 19}, 1.4F) | circle({3.5F, 45}, 1.4F), {8, 0}), kBrass);
    wall.add(repeated(diamond({3.5F, 32}, {2.8F, 4.5F}), {8, 0}), iron, {2.4F, 2.4F});
    weather(wall, 0.8F);
}

void drawExitSwitch(Relief& wall, bool on) {
    drawGranite(wall);
    const Shape plate = box(11, 5, 53, 59, 3);
    wall.add(plate, kBrass, {3.4F, 1.4F});
    wall.add(grow(plate, -2.5F), kIron.toned(0.3F), {2.6F});
    const Ramp signal = on ? Ramp::Green : Ramp::Red;
    wall.add(box(16, 10, 48, 21, 1), glowing(signal, on ? 0.5F : 0.42F), {2});
    wall.paint(shifted(smallText(U"EXIT"), {21, 10}), glowing(on ? Ramp::Green : Ramp::Fire, 1));
    wall.add(box(25, 24, 39, 55, 2), kBrass.toned(0.5F), {3.6F, 1.2F});
    wall.paint(box(30, 27, 34, 52, 1), kDarkness);
    for (const float x : {19.0F, 45.0F}) {
        wall.add(circle({x, 39}, 4.2F), kBrass, {4, 1.4F});
        wall.add(circle({x, 39}, 2.8F), {signal, on ? 0.85F : 0.6F, 0.4F}, {4.8F, 2.8F});
    }
    const float grip = on ? 51 : 28;
    wall.add(stroke({{32, 39}, {32, grip}}, 1.8F), kSilver, {6.5F, 1.8F});
    wall.add(box(27, 37, 37, 42, 1.5F), kIron.toned(0.5F), {6, 2});
    wall.add(box(23, grip - 3, 41, grip + 3, 3), {Ramp::Red, 0.64F, 0.35F}, {8.5F, 3});
}

}  // namespace

Designs doors() {
    return {{"door", drawDoor},
            {"door-gold", drawGoldDoor},
            {"door-silver", drawSilverDoor},
            {"door-iron", drawIronDoor},
            {"jamb", drawJamb},
            {"grate", drawGrate},
            {"exit-switch", [](Relief& wall) { drawExitSwitch(wall, false); }},
            {"exit-switch-on", [](Relief& wall) { drawExitSwitch(wall, true); }}};
}

}  // namespace castellan::artgen::flat
