#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

void drawSandstone(Relief& wall) {
    layStones(wall, everywhere(), courses({10, 11, 11, 11, 11, 10}, 3, 0.1F, wall.seed()),
              {.stone = kSandstone,
               .mortar = kSandstone.toned(0.46F),
               .joint = 0.5F,
               .bevel = 1.2F,
               .roughness = 0.45F,
               .chipping = 0.7F,
               .variety = 0.07F});
    wall.add(band(0, 9), kRedCloth.toned(0.38F), {0.5F});
    wall.add(repeated(diamond({4, 4.5F}, {3, 2.6F}), {8, 0}), kBrass, {1.5F, 1.2F});
    wall.add(band(-2, 1) | band(8, 11), kDressedStone.toned(0.72F), {2.2F, 1.3F});
    wall.add(band(54, 66), kSandstone.toned(0.52F), {1.2F});
    wall.emboss(repeated(box(2, 57, 14, 62), {16, 0}), {-1, 1});
    wall.add(band(52, 55), kDressedStone.toned(0.72F), {2.6F, 1.4F});
    weather(wall, 0.5F);
}

void drawStainedGlass(Relief& wall) {
    const Shape opening = pointedArch(18, 7, 46, 52);
    frameWithStones(wall, opening, {32, 31}, 4.5F, kDressedStone);
    const Point rose{32, 27};
    const Bond panes = rubble(12, 10, 0.1F, wall.seed());
    wall.within(opening, [&](Point at, float inset, Sample& sample) {
        const Block pane = panes(at);
        const float light = 0.25F * wall.random(pane.id, 60) - (pane.inset < 0.4F ? 0.3F : 0);
        const Ramp glass = inset < 3 ? Ramp::Red : at.y > 42 + 0.3F * std::abs(at.x - 32) ? Ramp::Green : Ramp::Blue;
        sample.material = glowing(glass, 0.56F + light);
        sample.height = -1;
    });
    const Shape petals = around(ellipse(rose + Point{6.4F, 0}, {3.8F, 2.2F}), rose, 8);
    wall.paint(grow(petals, 1) | rim(grow(opening, -3), 0.9F) | box(31, 30, 33, 52), glowing(Ramp::Stone, 0.12F));
    wall.within(petals, [&](Point at, float, Sample& sample) {
        sample.material = glowing(Ramp::Fire, 1.15F - length(at - rose) * 0.055F);
    });
    wall.paint(circle(rose, 2.2F), glowing(Ramp::Red, 0.8F));
    wall.add(box(11, 51, 53, 56, 1), kDressedStone, {4, 1.4F});
}

void drawClock(Relief& wall) {
    const Point centre{32, 26};
    wall.add(box(23, 30, 41, 62, 2), kWalnut, {4, 1.6F});
    wall.add(box(26, 42, 38, 59, 1), kWalnut.toned(0.14F), {2});
    wall.add(stroke({{32, 42}, {33.5F, 53}}, 0.8F) | circle({33.5F, 54}, 3.4F), kBrass.toned(0.7F), {4, 2.4F});
    wall.add(cog(centre, 19.5F, 20), kCopper, {4.6F, 1.3F});
    addDial(wall, centre, 15.5F, 6);
    wall.tint(rim(circle(centre, 7), 0.8F), 0.8F);
    wall.add(stroke({centre + polar(0.58F, 7), centre}, 1.1F) | stroke({centre, centre + polar(0.91F, 11)}, 0.8F),
             kIron.toned(0.1F), {6.2F});
    addStuds(wall, circle(centre, 1.9F), kBrass);
}

void drawPillar(Relief& wall) {
    const Shape shaft = box(21, 0, 43, 64);
    wall.add(shaft, kDressedStone, {7, 9});
    wall.emboss(repeated(box(1, 15, 3.4F, 52, 1.2F), {4, 0}) & upright(24, 40), {-0.8F, 1.2F});
    wall.add(polygon({{16, 3}, {48, 3}, {43, 12}, {21, 12}}), kBrass, {7.5F, 3});
    wall.emboss(repeated(ellipse({2, 8}, {1.5F, 3.4F}), {4, 0}) & upright(20, 44), {1, 1.4F});
    wall.add(mirrored(circle({18, 7}, 3.6F), 32), kBrass, {8.5F, 2});
    wall.emboss(mirrored(rim(circle({18, 7}, 1.7F), 1), 32), {-1, 0.6F});
    wall.add(box(20, 11, 44, 14, 1.5F) | box(19, 53, 45, 57, 2), kBrass, {8, 1.8F});
    wall.add(box(14, -2, 50, 3) | box(16, 57, 48, 66), kDressedStone.toned(0.72F), {8.5F, 1.4F});
}

void drawSconce(Relief& wall) {
    wall.tint(circle({32, 25}, 26), 1.2F, 22);
    wall.add(diamond({32, 39}, {6, 11}), kBrass.toned(0.42F), {2.5F, 2});
    wall.add(rim(ellipse({32, 33}, {12, 8}), 2) & band(33, 64), kBrass.toned(0.5F), {5, 1});
    wall.add(box(31, 29, 33, 42) | circle({32, 42}, 2.6F), kBrass, {5.5F, 1.6F});
    for (const Point cup : {Point{20, 33}, Point{32, 29}, Point{44, 33}}) {
        wall.add(shifted(box(-2, -8, 2, 0), cup), kRedCloth.toned(0.62F), {5, 2});
        wall.add(shifted(box(-4, -1, 4, 1.5F, 1), cup), kBrass, {6, 1.2F});
        wall.paint(ellipse(cup - Point{0, 12}, {2.2F, 4.2F}), glowing(Ramp::Fire, 0.55F));
        wall.paint(ellipse(cup - Point{0, 11}, {1.2F, 2.6F}), glowing(Ramp::Fire, 1));
    }
}

}  // namespace

Family greatHall() {
    return {"great-hall",
            {"sandstone", drawSandstone},
            {{"sandstone-banner", [](Relief& wall) { hangBanner(wall, kBlueCloth); }},
             {"sandstone-window", drawStainedGlass},
             {"sandstone-clock", drawClock},
             {"sandstone-pillar", drawPillar},
             {"sandstone-sconce", drawSconce},
             secretWall("sandstone-secret", {27, 37})},
            {},
            kBlueCloth.toned(0.34F)};
}

}  // namespace castellan::artgen::flat
