#include "engine/core/system.hpp"
#include "tests/support/catch.hpp"
#include "tools/artgen/surfaces/designs.hpp"

namespace castellan::artgen::flat {
namespace {

RgbaImage texture(const std::string& name) {
    return readImage(builtInFolder() / "textures" / (name + ".png"));
}

RgbaImage transposed(const RgbaImage& image) {
    RgbaImage result({image.height(), image.width()});
    forEachCell(rectOf(image.size()), [&](Pixel at) { result[{at.y, at.x}] = image[at]; });
    return result;
}

/// How much column x differs from the next, which for the last column is the first.
int stepAfter(const RgbaImage& image, int x) {
    int sum = 0;
    for (int y = 0; y < image.height(); ++y) {
        const Rgb a = image[{x, y}].colour;
        const Rgb b = image[{(x + 1) % image.width(), y}].colour;
        sum += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
    }
    return sum;
}

/// The join may fall on a mortar joint, so it is held to the sharpest step inside the picture, with a margin.
bool tilesAcross(const RgbaImage& image) {
    int sharpest = 0;
    for (int x = 0; x + 1 < image.width(); ++x) sharpest = std::max(sharpest, stepAfter(image, x));
    return stepAfter(image, image.width() - 1) <= sharpest * 5 / 4;
}

int differingPixels(const RgbaImage& a, const RgbaImage& b, Rect area = rectOf(kWallSize)) {
    int count = 0;
    forEachCell(area, [&](Pixel at) { count += a[at] != b[at]; });
    return count;
}

std::vector<Family> families() {
    return {gatehouse(), dungeon(), greatHall(), library(), foundry()};
}

TEST_CASE("a gradient does not pass for a tile") {
    RgbaImage gradient(kWallSize);
    forEachCell(rectOf(kWallSize), [&](Pixel at) { gradient[at].colour.g = static_cast<std::uint8_t>(at.x); });
    CHECK_FALSE(tilesAcross(gradient));
    CHECK(tilesAcross(transposed(gradient)));
}

TEST_CASE("walls, floors and ceilings tile both ways") {
    std::vector<std::string> names;
    for (const Family& family : families()) {
        names.push_back("walls/" + family.plain.name);
        for (const Design& design : family.companions) names.push_back("walls/" + design.name);
    }
    for (const Design& design : upperWalls()) names.push_back("walls/" + design.name);
    for (const Design& design : floors()) names.push_back("floors/" + design.name);
    for (const Design& design : ceilings()) names.push_back("floors/" + design.name);
    for (const std::string& name : names) {
        CAPTURE(name);
        const RgbaImage image = texture(name);
        CHECK(image.size() == kWallSize);
        CHECK(tilesAcross(image));
        CHECK(tilesAcross(transposed(image)));
    }
}

TEST_CASE("the sky joins behind the viewer") {
    for (const std::string sky : {"mountains", "night", "storm", "dawn"}) CHECK(tilesAcross(texture("skies/" + sky)));
}

TEST_CASE("a landmark stands out from its plain wall, and has the same edges") {
    for (const Family& family : families()) {
        const RgbaImage plain = texture("walls/" + family.plain.name);
        for (const Design& design : family.landmarks) {
            CAPTURE(design.name);
            const RgbaImage landmark = texture("walls/" + design.name);
            CHECK(differingPixels(plain, landmark, {0, 0, 1, kWallSide}) <= 4);
            CHECK(differingPixels(plain, landmark, {kWallSide - 1, 0, 1, kWallSide}) <= 4);
            const int percent = 100 * differingPixels(plain, landmark) / (kWallSide * kWallSide);
            CHECK((design.name.ends_with("-secret") ? percent >= 1 && percent < 5 : percent > 15));
        }
    }
}

TEST_CASE("the dungeon's secret mark is brighter than any stone around it") {
    const auto brightPixels = [](const RgbaImage& image) {
        return std::ranges::count_if(image.values(), [](Rgba pixel) { return pixel.colour.r > 170; });
    };
    CHECK(brightPixels(texture("walls/dungeon")) < 10);
    CHECK(brightPixels(texture("walls/dungeon-secret")) > 40);
}

TEST_CASE("blocks carry on across the wall's edge, whatever the seed") {
    const Seed seed = GENERATE(range(1U, 9U));
    for (const Bond& bond : {courses({20, 24, 20}, 3, 0.5F, seed), rubble(4, 6, 0.8F, seed)}) {
        for (int row = 0; row < kWallSide; row += 3) {
            const float y = row + 0.4F;
            CHECK(bond({0.01F, y}).inset == Approx(bond({kWallSide - 0.01F, y}).inset).margin(0.1));
        }
    }
}

TEST_CASE("an animation ends where it began, and moves between") {
    const auto drawMoving = GENERATE(&drawFire, &drawFurnace, &drawGears);
    const auto frameAt = [&](float phase) {
        Relief wall(kWallSize, 7);
        drawMoving(wall, phase);
        return wall.picture();
    };
    CHECK(differingPixels(frameAt(0), frameAt(1)) < 20);
    CHECK(differingPixels(frameAt(0), frameAt(0.4F)) > kWallSide * kWallSide / 20);
}

TEST_CASE("the seed decides the stonework") {
    const auto graniteFrom = [](Seed seed) {
        Relief wall(kWallSize, seed);
        drawGranite(wall);
        return wall.picture();
    };
    CHECK(differingPixels(graniteFrom(3), graniteFrom(3)) == 0);
    CHECK(differingPixels(graniteFrom(3), graniteFrom(4)) > 2000);
}

TEST_CASE("only the grate can be seen through") {
    for (const Design& design : doors()) {
        CAPTURE(design.name);
        const RgbaImage image = texture("walls/" + design.name);
        int clear = 0;
        for (const Rgba pixel : image.values()) clear += pixel.alpha == kClear;
        CHECK((design.name == "grate" ? clear > kWallSide * kWallSide / 3 : clear == 0));
    }
}

}  // namespace
}  // namespace castellan::artgen::flat
