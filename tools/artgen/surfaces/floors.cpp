#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

/// Slabs of three sizes, on a grid of 16 pixels, with no joint that runs far.
Block slabAt(Point at) {
    constexpr std::array<Rect, 7> kSlabs{
        {{0, 0, 2, 2}, {2, -1, 1, 2}, {3, 0, 1, 1}, {2, 1, 2, 2}, {1, 2, 1, 2}, {0, 2, 1, 1}, {3, 3, 2, 1}}};
    Block block{.inset = -kWallSide};
    for (int id = 0; id < std::ssize(kSlabs); ++id) {
        const Point half{kSlabs[id].width * 8.0F, kSlabs[id].height * 8.0F};
        const Point offset{wrapped(at.x - 5.5F - kSlabs[id].x * 16 - half.x, kWallSide),
                           wrapped(at.y - 5.5F - kSlabs[id].y * 16 - half.y, kWallSide)};
        const float inset = -box(-half.x, -half.y, half.x, half.y, 2.5F).distance(offset);
        if (inset > block.inset) block = {id, inset, offset};
    }
    return block;
}

void drawFlagstone(Relief& floor) {
    layStones(floor, everywhere(), slabAt,
              {.stone = {Ramp::Sand, 0.47F, 0, 0.16F},
               .mortar = {Ramp::Sand, 0.27F},
               .joint = 0.5F,
               .bevel = 1.3F,
               .roughness = 0.55F,
               .chipping = 1.3F,
               .variety = 0.1F});
}

void drawCobbles(Relief& floor) {
    layStones(floor, everywhere(), rubble(6, 6, 0.8F, floor.seed() + 4),
              {.stone = kGranite.toned(0.5F),
               .mortar = {Ramp::Sand, 0.3F},
               .joint = 0.2F,
               .bevel = 2.2F,
               .roughness = 0.4F,
               .chipping = 0.4F,
               .variety = 0.13F,
               .strays = {{Ramp::Grey, 0.5F}, {Ramp::Steel, 0.46F}}});
}

void drawMossyFlags(Relief& floor) {
    layStones(floor, everywhere(), rubble(3, 4, 0.4F, floor.seed() + 5),
              {.stone = kGranite.toned(0.42F), .mortar = {Ramp::Moss, 0.28F}, .joint = 0.4F, .roughness = 0.7F});
    growMoss(floor, everywhere(), 0.62F, 1);
}

void drawEarth(Relief& floor) {
    floor.add(everywhere(), {Ramp::Sand, 0.34F, 0, 0.25F}, {0});
    const Bond pebbles = rubble(8, 8, 1.2F, floor.seed() + 6);
    floor.within(everywhere(), [&](Point at, float, Sample& sample) {
        sample.height = 0.9F * floor.noise(at, {6, 6}, 3, 90);
        const Block pebble = pebbles(at);
        const float inset = pebble.inset - 0.3F - 5 * floor.random(pebble.id, 91);
        if (inset < 0) return;
        sample.height += std::sqrt(inset);
        sample.material.tone += 0.12F;
    });
    for (int straw = 0; straw < 14; ++straw) {
        const Point from{6 + 52 * floor.random(straw, 92), 6 + 52 * floor.random(straw, 93)};
        floor.paint(stroke({from, from + polar(floor.random(straw, 94), 6)}, 0.5F), {Ramp::Brass, 0.38F});
    }
}

void drawSnow(Relief& floor) {
    drawCobbles(floor);
    floor.within(everywhere(), [&](Point at, float, Sample& sample) {
        const float drift = 0.7F + 1.7F * floor.noise(at, {4, 4}, 3, 95);
        if (drift < sample.height) return;
        sample.material = {Ramp::Steel, 0.76F + 0.12F * saturate(drift - sample.height)};
        sample.height = drift;
    });
}

void drawFloorboards(Relief& floor) {
    addPlanks(floor, 6, kOak.toned(0.5F), Grain::Level);
    for (int plank = 0; plank < 6; ++plank) {
        const Point end{static_cast<float>(7 + plank * 29 % 52), std::round(plank * kWallSide / 6.0F)};
        floor.add(shifted(box(0, 0, 1, 10), end), kOak.toned(0.18F), {-1});
        floor.tint(shifted(mirrored(box(-3, 2, -2, 3) | box(-3, 7, -2, 8), 0.5F), end), 0.5F);
    }
}

void drawParquet(Relief& floor) {
    floor.add(everywhere(), kOak.toned(0.3F), {-0.5F});
    forEachCell({0, 0, 4, 4}, [&](Cell square) {
        const bool level = (square.x + square.y) % 2 == 0;
        for (int strip = 0; strip < 3; ++strip) {
            const float from = std::round(strip * 16 / 3.0F);
            const float to = std::round((strip + 1) * 16 / 3.0F) - 0.7F;
            const Shape shape = level ? box(0, from, 15.3F, to) : box(from, 0, to, 15.3F);
            addBoard(floor, shifted(shape, {square.x * 16.0F, square.y * 16.0F}), kOak.toned(level ? 0.58F : 0.49F),
                     {0, 0.5F}, level ? Grain::Level : Grain::Upright, (square.y * 4 + square.x) * 3 + strip);
        }
    });
}

void drawMarble(Relief& floor) {
    floor.add(everywhere(), {Ramp::Sand, 0.58F, 0, 0.1F}, {0});
    const Shape dark = repeated(diamond({16, 16}, {16, 16}), {32, 32});
    floor.paint(dark, {Ramp::Stone, 0.34F, 0, 0.2F});
    floor.within(everywhere(), [&](Point at, float, Sample& sample) {
        const bool isDark = sample.material.ramp == Ramp::Stone;
        const float vein = smoothstep(0.08F, 0, std::abs(floor.noise(at, {3, 4}, 3, isDark ? 96 : 97)));
        sample.material.tone += vein * (isDark ? 0.09F : -0.08F);
    });
    floor.emboss(rim(dark, 1.6F), {-0.4F, 0.8F});
}

void drawCarpet(Relief& floor) {
    const Material gold{Ramp::Brass, 0.42F};
    floor.add(everywhere(), kRedCloth.toned(0.36F), {0});
    const Shape lozenge = diamond(kMiddle, {32, 32});
    floor.tint(everywhere() - lozenge, 0.76F);
    floor.paint(rim(lozenge, 1.5F), gold);
    floor.tint(rim(grow(lozenge, -4), 2), 0.7F);
    floor.paint(circle(kMiddle, 8), kBlueCloth.toned(0.28F));
    floor.paint((cog(kMiddle, 10, 12) - circle(kMiddle, 6.5F)) | diamond(kMiddle, {3, 3}), gold);
    floor.paint(shifted(repeated(around(ellipse({37, 32}, {4, 2}), kMiddle, 4), {64, 64}), kMiddle), gold);
    floor.within(everywhere(), [&](Point at, float, Sample& sample) {
        sample.material.tone *= 1 + 0.09F * floor.noise(at, {64, 32}, 1, 98);
    });
}

void drawTreadPlate(Relief& floor) {
    floor.add(everywhere(), kIron.toned(0.14F), {-1});
    floor.add(box(1, 1, 64, 64), {Ramp::Stone, 0.36F, 0.14F, 0.22F}, {0, 1.2F});
    const Shape treads = repeated(stroke({{2, 2}, {6, 6}}, 1.1F) | stroke({{10, 10}, {14, 14}}, 1.1F) |
                                      stroke({{14, 2}, {10, 6}}, 1.1F) | stroke({{6, 10}, {2, 14}}, 1.1F),
                                  {16, 16}) &
                         box(8, 8, 56, 56);
    floor.emboss(treads, {1.1F, 1.1F});
    floor.tint(treads, 1.15F);
    addStuds(floor, repeated(circle({4, 4}, 1.5F), {14, 14}) - box(7, 7, 57, 57), kIron.toned(0.48F));
}

void drawGrille(Relief& floor) {
    floor.within(everywhere(), [&](Point at, float, Sample& sample) {
        sample = {glowing(Ramp::Fire, 0.22F + 0.4F * floor.noise(at, {4, 4}, 3, 99)), -2, 0, true};
    });
    const Shape holes = repeated(box(2, 2, 6, 6, 0.8F), {8, 8}) & box(8, 8, 56, 56);
    floor.add(box(0, 0, 64, 64) - holes, kIron.toned(0.28F), {0, 1});
    floor.add(box(0, 0, 64, 64) - box(7, 7, 57, 57), kIron.toned(0.38F), {0.8F, 1.2F});
    floor.castFirelight(kMiddle, 30, 0.5F);
    addStuds(floor, around(circle({72, 32}, 1.6F), kMiddle, 4, 0.125F), kBrass);
}

void drawBeams(Relief& ceiling) {
    addPlanks(ceiling, 8, kOak.toned(0.38F), Grain::Upright);
    addBoard(ceiling, band(24, 40), kOak.toned(0.48F), {5, 2.4F}, Grain::Level, 9);
    ceiling.add(box(28, 23, 36, 41), kIron, {5.8F, 1.2F});
    addStuds(ceiling, circle({32, 28}, 1.5F) | circle({32, 36}, 1.5F), kIron.toned(0.45F));
}

void drawVault(Relief& ceiling) {
    layStones(ceiling, everywhere(), courses(std::vector(8, 8), 4, 0.3F, ceiling.seed()),
              {.stone = kGranite.toned(0.35F),
               .mortar = kGranite.toned(0.2F),
               .joint = 0.5F,
               .bevel = 1,
               .roughness = 0.5F,
               .variety = 0.1F});
    const Shape ribs = stroke({{-8, -8}, {72, 72}}, 3.4F) | stroke({{72, -8}, {-8, 72}}, 3.4F);
    ceiling.tint(grow(ribs, 7), 0.8F, 7);
    ceiling.add(ribs, kGranite.toned(0.44F), {3.5F, 1.6F});
    ceiling.tint(ribs & rim(repeated(diamond({16, 16}, {8, 8}), {32, 32}), 1), 0.5F);
    ceiling.add(cog(kMiddle, 7, 8), kGranite.toned(0.54F), {5, 1.5F});
    addStuds(ceiling, circle(kMiddle, 3), kIron);
}

void drawCoffers(Relief& ceiling) {
    addBoard(ceiling, everywhere(), kWalnut.toned(0.33F), {2}, Grain::Level, 1);
    const Shape field = box(8, 8, 56, 56);
    ceiling.add(grow(field, 2), kWalnut.toned(0.48F), {3, 1.4F});
    ceiling.add(grow(field, -1), kBrass.toned(0.5F), {1.2F, 1});
    ceiling.add(grow(field, -3), {Ramp::Blue, 0.2F, 0, 0.2F}, {-1.5F});
    ceiling.add(around(diamond(kMiddle, {9, 3.4F}), kMiddle, 4, 0.125F), kBrass.toned(0.48F), {0, 1.6F});
    ceiling.add(around(diamond(kMiddle, {14, 3.6F}), kMiddle, 4), kBrass, {0.8F, 2});
    addStuds(ceiling, around(circle({52, 32}, 1.4F), kMiddle, 4, 0.125F), kBrass);
}

void drawGirders(Relief& ceiling) {
    drawIronPlate(ceiling);
    ceiling.tint(everywhere(), 0.68F);
    ceiling.add(upright(10, 16), kCopper.toned(0.26F), {3.5F, 3});
    ceiling.add(band(24, 40), kIron.toned(0.32F), {5, 1.2F});
    ceiling.emboss(band(30, 34), {1, 1});
    addStuds(ceiling, repeated(circle({4, 27}, 1.3F) | circle({4, 37}, 1.3F), {8, 0}), kIron.toned(0.45F));
}

void drawStars(Relief& ceiling) {
    ceiling.add(everywhere(), {Ramp::Blue, 0.27F, 0, 0.12F}, {0});
    for (const Point at : {Point{16, 16}, Point{48, 48}})
        ceiling.add(diamond(at, {8, 2.4F}) | diamond(at, {2.4F, 8}), glowing(Ramp::Brass, 0.86F), {0});
    for (const Point at : {Point{45, 12}, Point{55, 27}, Point{9, 42}, Point{24, 54}, Point{33, 31}})
        ceiling.add(circle(at, 1.3F), glowing(Ramp::Steel, 0.9F), {0});
}

void drawCoal(Relief& floor) {
    layStones(floor, everywhere(), rubble(9, 9, 0.3F, floor.seed()),
              {.stone = {Ramp::Stone, 0.3F, 0.3F}, .mortar = {Ramp::Stone, 0.08F}, .joint = 0.2F, .bevel = 3});
}

}  // namespace

Designs floors() {
    return {{"flagstone", drawFlagstone},
            {"cobbles", drawCobbles},
            {"mossy-flags", drawMossyFlags},
            {"earth", drawEarth},
            {"snow", drawSnow},
            {"floorboards", drawFloorboards},
            {"parquet", drawParquet},
            {"marble", drawMarble},
            {"carpet", drawCarpet},
            {"tread-plate", drawTreadPlate},
            {"grille", drawGrille},
            {"coal", drawCoal}};
}

Designs ceilings() {
    return {{"beams", drawBeams},
            {"vault", drawVault},
            {"coffers", drawCoffers},
            {"girders", drawGirders},
            {"stars", drawStars}};
}

}  // namespace castellan::artgen::flat
