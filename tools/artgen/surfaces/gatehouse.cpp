#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

void drawWindow(Relief& wall) {
    const Shape splay = roundArch(20, 12, 44, 50);
    const Shape opening = roundArch(24, 16, 40, 47);
    frameWithStones(wall, splay, {32, 24}, 6, kGranite.toned(0.68F));
    wall.add(splay, kGranite.toned(0.55F), {1});
    wall.emboss(splay, {-5, 6});
    const Shape peak = polygon({{20, 44}, {26, 37}, {28, 39}, {35, 30}, {44, 42}, {44, 50}, {20, 50}});
    wall.within(opening, [&](Point at, float, Sample& sample) {
        sample.material = glowing(Ramp::Violet, 0.3F + (at.y - 14) / 36);
        if (peak.distance(at) > 0) return;
        const bool sunlit = at.x < 35 + 3 * wall.noise(at, {4, 20}, 1, 50);
        sample.material = glowing(at.y < 37 ? Ramp::Stone : Ramp::Violet, (sunlit ? 1 : 0.6F) - (at.y < 37 ? 0
                                                                                                 : sunlit  ? 0.58F
                                                                                                           : 0.36F));
    });
    wall.paint(circle({30, 22}, 3) - circle({31.6F, 21}, 2.6F), glowing(Ramp::Sand, 1));
    wall.add(box(12, 49, 52, 55, 1), kGranite.toned(0.68F), {4, 1.5F});
}

/// From outside, with a lamp behind it.
void drawLitWindow(Relief& wall) {
    const Shape opening = pointedArch(22, 11, 42, 50);
    frameWithStones(wall, opening, {32, 28}, 6, kGranite.toned(0.7F));
    wall.castFirelight({32, 34}, 25, 0.9F);
    wall.within(opening, [](Point at, float, Sample& sample) {
        sample.material = glowing(Ramp::Fire, 1.02F - 0.018F * length(at - Point{32, 42}));
        sample.height = -2;
    });
    wall.add((upright(31, 33) | band(30, 32)) & opening, kIron.toned(0.14F), {0});
    wall.add(box(15, 49, 49, 54, 1), kGranite.toned(0.7F), {4, 1.5F});
}

void drawShield(Relief& wall) {
    for (const float side : {-1.0F, 1.0F}) {
        const auto along = [side](float share) { return Point{32 + side * (20 - 42 * share), 54 - 47 * share}; };
        const Point across{2.2F * side, -2};
        wall.add(polygon({along(0.14F) + across, along(0.92F) + across, along(1.03F), along(0.92F) - across,
                          along(0.14F) - across}),
                 kSilver, {3, 3});
        wall.add(stroke({along(0), along(0.14F)}, 1.4F), kRedCloth, {3, 1.4F});
        wall.add(stroke({along(0.14F) + across * 2, along(0.14F) - across * 2}, 1.3F) | circle(along(0), 2.2F), kBrass,
                 {4, 1.4F});
    }
    const Shape shield = shifted(Shape{[arch = pointedArch(17, 0, 47, 37)](Point at) {
                                     return arch.distance({at.x, -at.y});
                                 }},
                                 {0, 51});
    wall.add(shield, kBrass, {6, 1.4F});
    wall.add(grow(shield, -2), kBlueCloth, {5.5F});
    wall.paint(grow(shield, -2) & upright(32, 64), kRedCloth);
    wall.emboss(grow(shield, -2), {2, 12});
    wall.add(badge({32, 28.5F}, 0.85F), kBrass.toned(0.74F), {8, 0.5F});
}

void drawIvy(Relief& wall) {
    std::vector<Point> leaves;
    for (int vine = 0; vine < 5; ++vine) {
        std::vector<Point> stem;
        const int reach = 9 + static_cast<int>(wall.random(vine, 51) * 6);
        for (int step = 0; step < reach; ++step) {
            stem.push_back({32 + (vine - 2) * (2 + 2.3F * std::sqrt(static_cast<float>(step))) +
                                3 * std::sin(step * 0.9F + vine * 2),
                            62 - step * 4.1F});
            if (step > 1) leaves.push_back(stem.back() + polar(wall.random(vine * 20 + step, 52), 3));
        }
        wall.add(stroke(stem, 0.9F), kOak.toned(0.4F), {1.5F, 0.9F});
    }
    for (int leaf = 0; leaf < std::ssize(leaves); ++leaf) {
        const Shape outline = polygon({{0, -1.8F}, {2, -3}, {3.5F, -0.6F}, {0, 4}, {-3.5F, -0.6F}, {-2, -3}});
        const float nearness = wall.random(leaf, 53);
        wall.add(shifted(outline, leaves[leaf]),
                 {nearness > 0.6F ? Ramp::Moss : Ramp::Green, 0.3F + 0.36F * nearness, 0.12F},
                 {2.5F + 2.5F * nearness, 2});
    }
}

void drawHedge(Relief& wall) {
    layStones(wall, everywhere(), rubble(12, 12, 0.4F, wall.seed()),
              {.stone = {Ramp::Green, 0.56F, 0.1F},
               .mortar = {Ramp::Green, 0.3F},
               .joint = 0.1F,
               .bevel = 2,
               .variety = 0.4F,
               .strays = {{Ramp::Moss, 0.5F}}});
}

void drawBrick(Relief& wall) {
    layStones(wall, everywhere(), courses(std::vector(8, 8), 4, 0.06F, wall.seed()),
              {.stone = {Ramp::Brick, 0.53F, 0, 0.2F},
               .mortar = {Ramp::Sand, 0.36F},
               .joint = 0.5F,
               .bevel = 1.1F,
               .roughness = 0.5F,
               .chipping = 0.8F,
               .variety = 0.2F});
    weather(wall, 1);
}

void drawConcrete(Relief& wall) {
    layStones(wall, everywhere(), courses({32, 32}, 1, 0, wall.seed()),
              {.stone = {Ramp::Grey, 0.6F, 0, 0.1F},
               .mortar = {Ramp::Grey, 0.34F},
               .joint = 0.5F,
               .bevel = 1.2F,
               .roughness = 0.3F,
               .variety = 0.04F});
    wall.emboss(repeated(band(7, 8), {0, 8}), {-0.3F, 0.6F});
    wall.tint(repeated(band(7, 8), {0, 8}), 0.94F);
    wall.tint(repeated(ellipse({8, 19}, {2.2F, 9}), {32, 32}), 0.84F, 2);
    const Shape tieHoles = repeated(circle({8, 12}, 2.1F), {32, 32});
    wall.emboss(tieHoles, {-2, 1.5F});
    wall.tint(tieHoles, 0.7F);

    weather(wall, 1);
}

void drawWood(Relief& wall) {
    addPlanks(wall, 6, kOak, Grain::Upright);
    for (const float top : {8.0F, 49.0F}) {
        addBoard(wall, band(top, top + 7), kOak.toned(0.48F), {2.2F, 1.2F}, Grain::Level, static_cast<int>(top));
        addStuds(wall, repeated(circle({5, top + 3.5F}, 1.4F), {kWallSide / 6.0F, 0}), kIron.toned(0.42F));
    }
    weather(wall, 0.8F);
}

void drawTimber(Relief& wall) {
    wall.add(everywhere(), kParchment, {0});
    wall.within(everywhere(), [&](Point at, float, Sample& sample) {
        sample.material = kParchment.toned(0.76F + 0.07F * wall.noise(at, {4, 4}, 4, 55));
        sample.height = 0.55F * wall.noise(at, {9, 12}, 3, 56);
    });

    const Material beam = kOak.toned(0.46F);
    addBoard(wall, mirrored(stroke({{30, 30}, {6, 3}}, 2.6F), 32), beam, {2.6F, 1}, Grain::Upright, 1);
    addBoard(wall, band(39, 45), beam, {2.8F, 1.2F}, Grain::Level, 4);
    addBoard(wall, upright(28, 36) | upright(-4, 4) | upright(60, 68), beam, {3.2F, 1.2F}, Grain::Upright, 2);
    addBoard(wall, band(-5, 5) | band(59, 69), beam, {3.6F, 1.2F}, Grain::Level, 3);
    addStuds(wall, circle({32, 9}, 1.4F) | circle({32, 29}, 1.4F) | circle({32, 42}, 1.4F), kIron.toned(0.4F));
    weather(wall, 0.8F);
}

}  // namespace

void drawGranite(Relief& wall) {
    layStones(wall, everywhere(), courses({11, 10, 11, 10, 11, 11}, 3, 0.4F, wall.seed()),
              {.stone = kGranite, .mortar = kGranite.toned(0.3F), .joint = 0.5F});
    weather(wall, 1);
}

Family gatehouse() {
    return {"gatehouse",
            {"granite", drawGranite},
            {{"granite-banner", [](Relief& wall) { hangBanner(wall, kRedCloth); }},
             {"granite-window", drawWindow},
             {"granite-lit", drawLitWindow},
             {"granite-shield", drawShield},
             {"granite-ivy", drawIvy},
             secretWall("granite-secret", {38, 37})},
            {{"brick", drawBrick},
             {"concrete", drawConcrete},
             {"wood", drawWood},
             {"timber", drawTimber},
             {"hedge", drawHedge}},
            kRedCloth.toned(0.42F)};
}

}  // namespace castellan::artgen::flat
