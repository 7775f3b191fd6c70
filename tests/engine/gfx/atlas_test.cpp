#include "engine/gfx/atlas.hpp"

#include "engine/core/problem.hpp"
#include "engine/core/rng.hpp"
#include "engine/gfx/colour_mapper.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("a tag plays its frames in its order, each for its own duration, and loops") {
    struct Case {
        AtlasTag tag;
        std::vector<int> frames;
    };
    const std::vector<Case> cases{
        {{"", 1, 4, PlayOrder::Forward}, {1, 2, 3, 4}},
        {{"", 1, 4, PlayOrder::Reverse}, {4, 3, 2, 1}},
        {{"", 1, 4, PlayOrder::PingPong}, {1, 2, 3, 4, 3, 2}},
        {{"", 1, 4, PlayOrder::PingPongReverse}, {4, 3, 2, 1, 2, 3}},
        {{"", 2, 3, PlayOrder::PingPong}, {2, 3}},
        {{"", 5, 5, PlayOrder::PingPong}, {5}},
    };
    std::vector<AtlasFrame> frames;
    for (const int duration : {7, 3, 1, 5, 2, 4}) frames.push_back({{0, 0, 1, 1}, duration});
    const Atlas atlas(IndexedImage({1, 1}), frames, {});
    for (const Case& each : cases) {
        Microseconds time = 0;
        for (int step = 0; step < 20; ++step) {
            const int expected = each.frames[step % each.frames.size()];
            CHECK(each.tag.frameAtStep(step) == expected);
            for (const Microseconds end = time + frames[expected].duration; time < end; ++time) {
                CHECK(atlas.frameAtTime(each.tag, time) == expected);
            }
        }
    }
    CHECK(atlas.frameAtTime(atlas.allFrames(), -1) == 5);
}

TEST_CASE("packed frames lie apart, inside a near-square") {
    Rng rng{1};
    for (int round = 0; round < 30; ++round) {
        const Size size{rng.between(20, 40), rng.between(20, 40)};
        const std::vector<Size> sizes(rng.between(9, 60), size);
        const Packing packing = packFrames(sizes);
        CHECK(packing.size.width < 2 * packing.size.height);
        CHECK(packing.size.height < 2 * packing.size.width);
        int faults = 0;
        for (const Rect& area : packing.areas) {
            faults += intersection(area, rectOf(packing.size)).size() != size;
            for (const Rect& other : packing.areas) faults += &area != &other && !intersection(area, other).empty();
        }
        CHECK(faults == 0);
    }
}

TEST_CASE("frames may fill the largest atlas, but no more") {
    CHECK(packFrames(std::vector<Size>(64, {1024, 1024})).size == Size{8192, 8192});
    CHECK_THROWS_AS(packFrames(std::vector<Size>(65, {1024, 1024})), InputError);
    CHECK(packFrames(std::vector<Size>(16, {1000, 3000})).size == Size{8000, 6000});
}

TEST_CASE("the colour mapper agrees with a search of the whole palette") {
    Rng rng{2};
    for (const int count : {1, 16, 256}) {
        std::vector<Rgb> colours(count);
        for (Rgb& colour : colours) colour = rgb(rng.next() & 0xf0f0f0);
        const Palette palette = paletteOf(colours);
        ColourMapper mapper(palette);
        int differing = 0;
        for (int round = 0; round < 5000; ++round) {
            const Rgb colour = rgb(rng.next());
            differing += mapper.nearest(colour) != nearestColour(palette, colour);
        }
        CHECK(differing == 0);
    }
}

TEST_CASE("alpha under 128 is clear, and a clear texel keeps its colour") {
    ColourMapper mapper(paletteOf(std::vector{rgb(0), rgb(0xff0000)}));
    RgbaImage image({2, 1}, {rgb(0xff0000), 128});
    image[{1, 0}].alpha = 127;
    const IndexedImage indexed = mapper.indexed(image);
    CHECK(indexed.view().isOpaque({0, 0}));
    CHECK_FALSE(indexed.view().isOpaque({1, 0}));
    CHECK(indexed.view()[{1, 0}] == 1);
}

}  // namespace castellan
