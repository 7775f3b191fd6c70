#include "tools/artgen/surfaces/designs.hpp"

// What tall rooms are built of. Each of these repeats upward without a seam.
namespace castellan::artgen::flat {
namespace {

void drawAshlar(Relief& wall) {
    layStones(wall, everywhere(), courses({16, 16, 16, 16}, 2, 0.1F, wall.seed()),
              {.stone = kSandstone,
               .mortar = kSandstone.toned(0.46F),
               .joint = 0.5F,
               .bevel = 1.2F,
               .roughness = 0.45F,
               .chipping = 0.7F,
               .variety = 0.08F});
}

/// Two blind arches on slender shafts.
void addArcade(Relief& wall, Material stone) {
    const Shape bays = repeated(pointedArch(5, 9, 27, 56), {32, 0});
    wall.add(grow(bays, 3), stone, {2, 1.4F});
    wall.add(bays, stone.toned(stone.tone * 0.52F), {-4});
    wall.add(repeated(box(-2, 27, 2, 56) | box(30, 27, 34, 56), {32, 0}), stone, {4, 2});
    wall.add(repeated(box(-5, 24, 5, 28, 1) | box(27, 24, 37, 28, 1), {32, 0}), kBrass, {5, 1.2F});
    wall.add(band(56, 61), stone, {4, 1.4F});
}

void drawAshlarArcade(Relief& wall) {
    drawAshlar(wall);
    addArcade(wall, kDressedStone);
}

void drawStoneArcade(Relief& wall) {
    drawGranite(wall);
    addArcade(wall, kGranite.toned(0.68F));
}

void drawColumn(Relief& wall) {
    wall.add(everywhere(), kDressedStone, {2});
    wall.emboss(repeated(upright(2, 9), {kWallSide / 6.0F, 0}), {-2.6F, 3.5F});
    wall.tint(band(31.5F, 32.5F), 0.78F);
}

void drawGreatWindow(Relief& wall) {
    const Shape lights = repeated(upright(4, 28), {32, 0});
    wall.add(everywhere(), kDressedStone.toned(0.56F), {2});
    const Bond panes = rubble(12, 12, 0.1F, wall.seed());
    wall.within(lights, [&](Point at, float inset, Sample& sample) {
        const Block pane = panes(at);
        const float lozenge = std::abs(wrapped(at.x - 16, 32)) / 9 + std::abs(wrapped(at.y - 16, 32)) / 14;
        const Ramp glass = lozenge < 0.42F ? Ramp::Fire : lozenge < 0.95F || inset < 2 ? Ramp::Red : Ramp::Blue;
        const bool isLead = pane.inset < 0.35F || std::abs(lozenge - 1) < 0.06F;
        sample.material = glowing(glass, isLead ? 0.2F : 0.6F + 0.3F * wall.random(pane.id, 61));
        sample.height = -1;
    });
}

void drawTapestry(Relief& wall) {
    drawAshlar(wall);
    const Shape cloth = upright(9, 55);
    wall.add(cloth, kRedCloth, {4});
    wall.paint(mirrored(upright(12, 14), 32) | badge({32, 32}, 1.15F) | repeated(diamond({32, 2}, {4, 5}), {0, 60}),
               kBrass.toned(0.7F));
    wall.within(cloth, [](Point at, float, Sample& sample) {
        sample.height += 1.1F * std::sin(at.x * 0.55F);
        sample.material.shine = 0;
    });
}

void drawTruss(Relief& wall) {
    layStones(wall, everywhere(), courses(std::vector(8, 8), 4, 0.1F, wall.seed() + 1),
              {.stone = {Ramp::Brick, 0.36F, 0.04F, 0.3F}, .mortar = {Ramp::Grey, 0.14F}, .joint = 0.5F});
    wall.add(mirrored(stroke({{0, 0}, {32, 32}, {0, 64}}, 2.4F), 32), kIron.toned(0.36F), {3, 1.2F});
    wall.add(upright(-4, 4) | upright(60, 68) | band(-3, 3) | band(61, 67), kIron.toned(0.42F), {4, 1.2F});
    wall.add(diamond(kMiddle, {9, 9}), kIron.toned(0.42F), {4.4F, 1});
    addStuds(wall, around(circle({36.5F, 32}, 1.4F), kMiddle, 4), kBrass);
}

void drawGlazing(Relief& wall) {
    wall.add(everywhere(), kIron.toned(0.26F), {2});
    wall.within(repeated(box(1.5F, 1.5F, 14.5F, 14.5F), {16, 16}), [&](Point at, float, Sample& sample) {
        const float pane = wall.random(static_cast<int>(at.x / 16) + 4 * static_cast<int>(at.y / 16), 62);
        sample.material = glowing(Ramp::Blue, 0.42F + 0.16F * pane + 0.07F * wall.noise(at, {40, 3}, 1, 63));
        sample.height = 0;
    });
}

void drawBattlement(Relief& panel) {
    const Shape merlon = box(12, 8, 52, 70) - box(30.5F, 16, 33.5F, 34) - box(26, 22, 38, 25);
    layStones(panel, merlon | band(42, 70), courses({11, 10, 11, 10, 11, 11}, 3, 0.4F, panel.seed()),
              {.stone = kGranite, .mortar = kGranite.toned(0.3F), .joint = 0.5F});
    panel.add(box(10, 5, 54, 10, 1) | (band(39, 43) - upright(12, 52)), {Ramp::Steel, 0.9F, 0, 0.05F}, {3, 2});
}

void drawGalleryArch(Relief& panel) {
    const Shape opening = roundArch(5, 6, 59, 70);
    panel.add(box(-4, -4, 68, 68) - opening, kSandstone, {0});
    panel.add((grow(opening, 3.5F) - opening) & band(0, 64), kDressedStone, {2.4F, 1.4F});
    panel.add(mirrored(box(-4, 29, 7, 33, 1), 32), kBrass, {4, 1.2F});
    const Shape baluster = ellipse({4.5F, 55}, {2.6F, 4.5F}) | box(3.3F, 44, 5.7F, 62);
    panel.add(repeated(baluster, {9.14F, 0}), kDressedStone, {2, 2.4F});
    panel.add(band(42, 46) | band(61, 66), kDressedStone, {3.4F, 1.4F});
}

void drawRailing(Relief& panel) {
    const Material iron = kIron.toned(0.42F);
    panel.add(repeated(rim(circle({8, 53}, 6.4F), 1.6F), {16, 0}) | band(61, 66), iron, {1.4F, 1});
    panel.add(mirrored(box(-2, 38, 2, 66), 32), iron, {2.4F, 1.6F});
    panel.add(band(42, 45.5F) | mirrored(circle({0, 37}, 3), 32), kBrass, {3, 1.8F});
}

}  // namespace

Designs upperWalls() {
    return {{"ashlar", drawAshlar},
            {"ashlar-arcade", drawAshlarArcade},
            {"stone-arcade", drawStoneArcade},
            {"column", drawColumn},
            {"great-window", drawGreatWindow},
            {"tapestry", drawTapestry},
            {"truss", drawTruss},
            {"glazing", drawGlazing}};
}

Designs parapets() {
    return {{"battlement", drawBattlement}, {"gallery-arch", drawGalleryArch}, {"railing", drawRailing}};
}

}  // namespace castellan::artgen::flat
