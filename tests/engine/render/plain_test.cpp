#include <sstream>

#include "engine/core/files.hpp"
#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

/// Pixels whose colour is not within `greyLevels` of that of any pixel at or beside the same place in the other frame.
int countStrays(const Framebuffer& frame, const Framebuffer& other, int greyLevels) {
    int strays = 0;
    forEachCell(rectOf(frame.size()), [&](Pixel at) {
        bool matched = false;
        forEachCell(intersection(grown({at.x, at.y, 1, 1}, 1), rectOf(frame.size())),
                    [&](Pixel near) { matched |= std::abs(frame[at] - other[near]) <= greyLevels; });
        strays += static_cast<int>(!matched);
    });
    return strays;
}

std::string withoutIndents(const std::string& text) {
    std::istringstream lines(text);
    std::string joined;
    for (std::string line; std::getline(lines >> std::ws, line);) joined += line + '\n';
    return joined;
}

}  // namespace

TEST_CASE("the fast path differs from the plain renderer only at the edges of texels and shades") {
    const Arithmetic arithmetic = GENERATE(Arithmetic::Float, Arithmetic::Fixed);
    const bool lit = GENERATE(false, true);
    // The palette is of greys, so the next shade of a colour is at most this far from it.
    const int oneShade = lit ? 256 / kFullShade + 1 : 0;
    Rng rng{21};
    int differing = 0;
    int strays = 0;
    int pixels = 0;
    for (int trial = 0; trial < 40; ++trial) {
        const auto owned = randomScene(rng, lit);
        const Camera camera = randomCamera(owned->scene, rng);
        // An odd height would put the centre of a whole row exactly on the edge between two texels of every wall.
        const Size size{rng.between(90, 200), 2 * rng.between(35, 75)};
        const Framebuffer fast = drawn(owned->scene, camera, size, {arithmetic});
        const Framebuffer plain = drawnPlainly(owned->scene, camera, size, arithmetic);
        CAPTURE(arithmetic, lit, trial);
        // A texel smaller than a pixel may be missed altogether by one of the two.
        const int straysHere = countStrays(fast, plain, oneShade);
        CHECK(straysHere < size.width * size.height / 50);
        strays += straysHere;
        differing += countDifferences(fast, plain);
        pixels += size.width * size.height;
    }
    CHECK(strays < pixels / 400);
    CHECK(differing < pixels / (lit ? 50 : 200));
}

TEST_CASE("the first lesson draws the same walls as the whole plain renderer") {
    Rng rng{22};
    const auto owned = sceneFrom({"..#..", ".....", "#...#", "..#.."}, rng);
    Scene& scene = owned->scene;
    const IndexedImage black({1, 1}, 0);
    const PlanePair planes = scene.planes.all.front();
    scene.textures[planes.floorTexture] = scene.textures[planes.ceilingTexture] = black.view();
    for (const Arithmetic arithmetic : {Arithmetic::Float, Arithmetic::Fixed}) {
        for (int trial = 0; trial < 10; ++trial) {
            const Camera camera{centreOf({1 + trial % 3, 1}), {rng.next()}};
            const Framebuffer whole = drawnPlainly(scene, camera, {90, 60}, arithmetic);
            CHECK(countDifferences(whole, Framebuffer(whole.size())) > 500);
            // One adds up its way down a texture and the other multiplies, so they may round apart.
            CHECK(countDifferences(whole, drawnPlainly(scene, camera, {90, 60}, arithmetic, {.moreThanWalls = false})) <
                  20);
        }
    }
}

TEST_CASE("the plain renderer fills the frame from any camera, at any size, with any switches") {
    Rng rng{23};
    const auto owned = randomScene(rng, true);
    plain::Renderer renderer;
    for (int trial = 0; trial < 200; ++trial) {
        const Size size = std::array{Size{1, 1}, Size{7680, 1}, Size{2, 4320}, Size{33, 21}}[rng.below(4)];
        const Position corner{rng.between(-1, 13), rng.between(-1, 13)};
        const Camera camera{corner + Position{1, 1} * Fixed::fromRaw(rng.between(-1, 1)),
                            Angle::wholeDegrees(45 * rng.below(8)),
                            Angle::wholeDegrees(rng.chance(1, 2) ? kNarrowestFovDegrees : kWidestFovDegrees)};
        const auto on = [&] { return rng.chance(3, 4); };
        const plain::Switches switches{on(), on(), on(), on(), on(), rng.between(4, 16)};
        const Arithmetic arithmetic = trial % 2 == 0 ? Arithmetic::Float : Arithmetic::Fixed;
        Framebuffer used(size);
        for (int x = 0; x < size.width; ++x) std::fill_n(used.column(x), size.height, 99);
        renderer.draw(owned->scene, camera, arithmetic, switches, used, size);
        CAPTURE(trial);
        CHECK(countDifferences(used, drawnPlainly(owned->scene, camera, size, arithmetic, switches)) == 0);
    }
}

TEST_CASE("the code that the manual quotes is in the files that it names") {
    const Path root = SOURCE_FOLDER;
    const std::string page = readFile(root / "docs/renderer.md", kMebibyte);
    const std::string fence = "```cpp\n";
    int quotes = 0;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at), ++quotes) {
        const std::size_t name = page.rfind("<!-- ", at) + 5;
        const std::string file = page.substr(name, page.find(' ', name) - name);
        at += fence.size();
        const std::string quote = withoutIndents(page.substr(at, page.find("```", at) - at));
        CAPTURE(file, quote);
        CHECK(withoutIndents(readFile(root / file, kMebibyte)).find(quote) != std::string::npos);
    }
    CHECK(quotes >= 9);
}

}  // namespace castellan
