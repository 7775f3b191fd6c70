#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

constexpr Material kDampStone{Ramp::Steel, 0.5F, 0.06F, 0.2F};
constexpr Material kBone{Ramp::Sand, 0.8F};

void drawDungeon(Relief& wall) {
    layStones(wall, everywhere(), rubble(4, 6, 0.8F, wall.seed()),
              {.stone = kDampStone,
               .mortar = {Ramp::Moss, 0.24F},
               .joint = 0.3F,
               .bevel = 3,
               .roughness = 1.1F,
               .chipping = 0.7F,
               .variety = 0.2F,
               .strays = {{Ramp::Grey, 0.52F}, {Ramp::Sand, 0.44F}, {Ramp::Grey, 0.46F}}});
    weather(wall, 1);
    growMoss(wall, everywhere(), 0.35F, 1);
}

void addBars(Relief& wall, const Shape& opening, const Shape& rails) {
    wall.add(repeated(upright(3, 5), {8, 0}) & opening, kIron.toned(0.46F), {0, 1.1F});
    wall.add(rails & opening, kCopper.toned(0.24F), {0.6F, 1});
}

void drawCell(Relief& wall) {
    const Shape opening = roundArch(14, 12, 50, 48);
    frameWithStones(wall, opening, {32, 30}, 6, kDampStone.toned(0.56F));
    wall.tint(opening, 0.3F);
    wall.emboss(opening, {-4, 0});
    wall.paint((ellipse({32, 34}, {6, 7}) | ellipse({32, 49}, {13, 9})) & opening, kDarkness);
    wall.paint(mirrored(polygon({{28, 32}, {31, 33}, {31, 35}, {28, 34}}), 32), glowing(Ramp::Fire, 0.7F));
    addBars(wall, opening, band(22, 25) | band(41, 44));
    wall.add(box(7, 48, 57, 54, 1), kDampStone.toned(0.56F), {3.6F, 1.5F});
}

void drawChains(Relief& wall) {
    wall.tint(ellipse({32, 33}, {27, 30}), 0.72F, 10);
    for (const auto& [x, links] : {std::pair{19.0F, 7}, std::pair{45.0F, 5}}) {
        wall.add(box(x - 5, 6, x + 5, 15, 1.5F), kOak.toned(0.42F), {2, 1.2F});
        addStuds(wall, circle({x, 10}, 2.2F), kIron.toned(0.5F));
        addChain(wall, {x, 11}, links, 4);
        const Point cuff{x, 17.5F + links * 4};
        wall.add(rim(circle(cuff, 4.6F), 2.6F), kIron.toned(0.62F), {5, 1.3F});
        wall.add(box(x - 2, cuff.y + 3, x + 2, cuff.y + 8, 1), kBrass.toned(0.5F), {6, 1.2F});
    }
}

void drawDrain(Relief& wall) {
    const Point centre{32, 30};
    const Shape opening = circle(centre, 13);
    growMoss(wall, ellipse({32, 50}, {27, 24}), 1.2F, 12);
    wall.add(circle(centre, 20), kDampStone.toned(0.2F), {0});
    wall.add(circle(centre, 19) - opening - around(band(29.5F, 30.5F), centre, 12), kDampStone.toned(0.58F),
             {2.4F, 1.4F});
    wall.add(opening, kDampStone.toned(0.22F), {-3});
    wall.paint(circle({31, 28.5F}, 10), kDarkness);
    wall.within(polygon({{23, 38}, {41, 38}, {37, 45}, {36, 64}, {28, 64}, {27, 45}}),
                [&](Point at, float inset, Sample& sample) {
                    sample.material = glowing(
                        Ramp::Verdigris, 0.3F + 0.08F * std::min(inset, 2.0F) + 0.3F * wall.noise(at, {44, 5}, 2, 57));
                });
    wall.add(repeated(upright(1, 3), {6, 0}) & opening, kCopper.toned(0.3F), {0.5F, 1.1F});
}

void addSkull(Relief& wall, Point centre) {
    const auto placed = [centre](const Shape& half) { return shifted(mirrored(half, 0), centre); };
    wall.add(placed(box(-3, 2, 3, 7, 1)), kBone.toned(0.7F), {0, 1.5F});
    wall.add(placed(ellipse({0, -1}, {5.4F, 5.2F})), kBone, {1.4F, 3.5F});
    wall.tint(placed(circle({-2.4F, 0.2F}, 1.6F) | box(-1, 2, 1, 4)), 0.12F);
    wall.tint(placed(box(-2, 5, -1, 7)), 0.4F);
}

void drawOssuary(Relief& wall) {
    const Shape niche = roundArch(14, 15, 50, 48);
    frameWithStones(wall, niche, {32, 33}, 5, kDampStone.toned(0.55F));
    wall.tint(niche, 0.42F);
    wall.emboss(niche, {-4, 0});
    for (const Point centre : {Point{26, 31}, Point{21, 41}, Point{32, 41}}) addSkull(wall, centre);
    wall.add(box(41, 36, 45, 48, 0.8F), kParchment, {0, 2});
    wall.castFirelight({43, 32}, 19, 1);
    wall.paint(ellipse({43, 32}, {2, 4.2F}), glowing(Ramp::Fire, 0.62F));
    wall.paint(ellipse({43, 33}, {1.1F, 2.4F}), glowing(Ramp::Fire, 1));
    wall.add(box(8, 48, 56, 53, 1), kDampStone.toned(0.56F), {3.6F, 1.5F});
}

/// A mark in the wall's own stone is lost among the rubble, so this one is bone.
void drawInlaidMark(Relief& wall) {
    const Point centre{27, 26};
    cutMasonsMark(wall, centre);
    wall.tint(circle(centre, 6.8F), 0.6F);
    wall.paint(masonsMark(centre), kBone);
}

}  // namespace

void drawRock(Relief& wall) {
    layStones(wall, everywhere(), rubble(3, 4, 0.3F, wall.seed() + 2),
              {.stone = {Ramp::Sand, 0.46F, 0, 0.22F},
               .mortar = {Ramp::Sand, 0.2F},
               .joint = -0.3F,
               .bevel = 4.5F,
               .roughness = 2,
               .chipping = 1.6F});
}

Family dungeon() {
    return {"dungeon",
            {"dungeon", drawDungeon},
            {{"dungeon-moss", [](Relief& wall) { growMoss(wall, upright(0, kWallSide), 0.85F, 9); }},
             {"dungeon-cell", drawCell},
             {"dungeon-chains", drawChains},
             {"dungeon-drain", drawDrain},
             {"dungeon-ossuary", drawOssuary},
             {"dungeon-secret", drawInlaidMark}},
            {{"rock", drawRock}},
            {Ramp::Verdigris, 0.26F}};
}

}  // namespace castellan::artgen::flat
