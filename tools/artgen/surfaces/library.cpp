#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

/// Cornice, dado and skirting, which run on from one wall of the family to the next.
void addWainscot(Relief& wall) {
    addBoard(wall, band(44, 64), kWalnut, {0}, Grain::Level, 1);
    for (int panel = 0; panel < 2; ++panel)
        addPanel(wall, box(panel * 32 + 4, 49, panel * 32 + 28, 58), kWalnut, panel);
    addBoard(wall, band(-4, 4) | band(42, 46) | band(60, 68), kWalnut.toned(0.52F), {2.2F, 1.5F}, Grain::Level, 2);
    wall.add(band(4, 5), kBrass.toned(0.62F), {2});
}

void drawPanelling(Relief& wall) {
    addBoard(wall, everywhere(), kWalnut.toned(0.37F), {0}, Grain::Upright, 3);
    for (int panel = 0; panel < 2; ++panel)
        addPanel(wall, box(panel * 32 + 4, 9, panel * 32 + 28, 39), kWalnut.toned(0.5F), panel + 4);
    addWainscot(wall);
}

void drawDamask(Relief& wall) {
    const Material silk{Ramp::Verdigris, 0.3F, 0, 0.14F};
    wall.add(everywhere(), silk, {0});
    const Shape flower = mirrored(diamond({8, 8}, {2.2F, 6}) | circle({4.4F, 8}, 1.6F) | box(5, 10, 11, 11), 8);
    wall.paint(repeated(flower, {16, 20}) | shifted(repeated(flower, {16, 20}), {8, 10}), silk.toned(0.44F));
    wall.paint(repeated(box(7, 17, 9, 19), {16, 20}), kBrass.toned(0.55F));
    addWainscot(wall);
}

void addFrame(Relief& wall, const Shape& canvas, Material paint) {
    wall.add(grow(canvas, 4), kBrass, {5, 1.5F});
    wall.emboss(rim(grow(canvas, 1.5F), 1), {-0.7F, 0.5F});
    wall.add(canvas, paint, {3.4F});
}

void drawPortrait(Relief& wall) {
    const Shape canvas = box(17, 11, 47, 47);
    addFrame(wall, canvas, {Ramp::Verdigris, 0.16F, 0, 0.4F});
    wall.tint(circle({32, 25}, 15), 2.4F, 13);
    wall.add(ellipse({32, 49}, {14, 14}) & canvas, kRedCloth, {4.4F, 2});
    wall.paint(stroke({{25, 38}, {38, 47}}, 1.5F) & canvas, kBlueCloth.toned(0.6F));
    wall.add(mirrored(ellipse({22, 39}, {4, 2.2F}), 32), kBrass, {5, 1.6F});
    wall.add(box(28, 32, 36, 38, 1), kIron, {4.6F, 2});
    wall.add(box(26, 18, 38, 35, 5), kSilver.toned(0.62F), {6, 4});
    wall.paint(box(27, 24, 37, 27) | (repeated(box(1, 29, 2, 33), {2, 0}) & upright(29, 36)), kDarkness);
    wall.paint(mirrored(box(28, 25, 31, 26), 32), glowing(Ramp::Fire, 0.75F));
    wall.add(polygon({{26, 22}, {24.5F, 14}, {29, 18}, {32, 12.5F}, {35, 18}, {39.5F, 14}, {38, 22}}),
             kBrass.toned(0.7F), {6.6F, 1});
    addStuds(wall, mirrored(circle({14.5F, 8.5F}, 2.6F) | circle({14.5F, 49.5F}, 2.6F), 32), kBrass.toned(0.7F));
}

void drawMap(Relief& wall) {
    const Shape sheet = box(9, 11, 55, 45);
    wall.add(sheet, kParchment, {3.4F});
    const Shape island = ellipse({29, 27}, {15, 10}) | circle({42, 21}, 6);
    wall.within(grow(sheet, -2), [&](Point at, float, Sample& sample) {
        const float offshore = island.distance(at) + 6 * wall.noise(at, {8, 8}, 2, 61);
        if (offshore > 0)
            sample.material = offshore < 1 ? kOak.toned(0.5F) : Material{Ramp::Steel, offshore < 3 ? 0.8F : 0.7F};
    });
    for (const Point top : {Point{23, 22}, Point{29, 20}, Point{34, 24}}) {
        wall.paint(shifted(polygon({{0, 0}, {3.5F, 5}, {-3.5F, 5}}), top), kParchment.toned(0.68F));
        wall.paint(shifted(polygon({{0, 0}, {3.5F, 5}, {0.5F, 5}}), top), kParchment.toned(0.4F));
    }
    wall.paint(stroke({{19, 30}, {26, 32}, {36, 31}, {41, 25}}, 0.6F) & repeated(upright(0, 2), {3, 0}), kRedCloth);
    wall.paint(around(box(42.5F, 20.8F, 45.5F, 22.2F), {42.5F, 21.5F}, 4, 0.125F), kRedCloth.toned(0.65F));
    wall.paint(around(diamond({47.5F, 37.5F}, {5, 1.4F}), {47.5F, 37.5F}, 4), kBlueCloth.toned(0.25F));
    wall.tint(sheet - grow(sheet, -1), 0.75F);
    wall.add(box(7, 8, 57, 12, 1.5F) | box(7, 44, 57, 48, 1.5F), kParchment.toned(0.72F), {5, 2});
    wall.add(mirrored(circle({6, 10}, 2) | circle({6, 46}, 2), 32), kBrass, {5, 2});
}

void addBook(Relief& wall, const Shape& spine, float foot, int book) {
    constexpr std::array<Material, 8> kBindings{{{Ramp::Red, 0.45F},
                                                 {Ramp::Blue, 0.4F},
                                                 {Ramp::Green, 0.38F},
                                                 {Ramp::Wood, 0.62F},
                                                 {Ramp::Sand, 0.68F},
                                                 {Ramp::Brick, 0.48F},
                                                 {Ramp::Verdigris, 0.38F},
                                                 {Ramp::Red, 0.34F}}};
    wall.add(spine, kBindings[static_cast<int>(wall.random(book / 2, 62) * kBindings.size())], {-0.5F, 1.6F});
    wall.tint(spine, 0.9F + 0.2F * wall.random(book, 63));
    const float title = foot - 7 - book / 2 % 2;
    const Shape gilding =
        book / 2 % 3 == 0 ? band(title - 1, title + 2) : band(title - 1, title) | band(foot - 3, foot - 2);
    wall.paint(gilding & spine, {Ramp::Brass, 0.52F});
    wall.tint(spine - shifted(spine, {-1, 0}), 0.55F);
}

void drawBookcase(Relief& wall) {
    wall.add(everywhere(), kWalnut.toned(0.16F), {-4});
    int book = 0;
    for (const float foot : {17.0F, 31.0F, 45.0F, 59.0F}) {
        for (float left = 3; left < 59; ++book) {
            const float width = std::min(61 - left, 3 + std::floor(wall.random(book / 2, 64) * 2.4F));
            const float top = foot - 9 - std::floor(wall.random(book / 2, 65) * 3);
            const bool leans = wall.random(book, 66) < 0.1F && left < 52;
            const float lean = leans ? 3 : 0;
            addBook(wall, polygon({{left, top}, {left + width, top}, {left + width + lean, foot}, {left + lean, foot}}),
                    foot, book);
            left += width + 1.5F * lean - 0.5F * leans;
        }
        addBoard(wall, band(foot, foot + 2), kWalnut.toned(0.54F), {0.4F, 0.8F}, Grain::Level, book);
    }
    addBoard(wall, upright(-3, 3) | upright(61, 67), kWalnut.toned(0.46F), {1, 1.4F}, Grain::Upright, 7);
    addBoard(wall, band(-4, 4) | band(60, 68), kWalnut.toned(0.46F), {1.6F, 1.5F}, Grain::Level, 2);
    wall.add(band(4, 5), kBrass.toned(0.62F), {1});
}

void drawSecretBookcase(Relief& wall) {
    drawBookcase(wall);
    wall.add(polygon({{35, 20}, {40, 19}, {43, 32}, {38, 33}}), {Ramp::Violet, 0.5F}, {3.5F, 1.6F});
    wall.paint(circle({39, 25.5F}, 1.6F), kBrass.toned(0.8F));
}

}  // namespace

Family library() {
    return {
        "library",
        {"panelling", drawPanelling},
        {{"panelling-portrait", drawPortrait}, {"panelling-map", drawMap}, secretWall("panelling-secret", {48, 24})},
        {{"bookcase", drawBookcase}, {"bookcase-secret", drawSecretBookcase}, {"damask", drawDamask}},
        {Ramp::Green, 0.28F}};
}

}  // namespace castellan::artgen::flat
