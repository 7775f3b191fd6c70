#include "engine/platform/placement.hpp"

#include "engine/core/rng.hpp"
#include "engine/gfx/framebuffer.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

TEST_CASE("the resolution runs from 320 x 200 to native") {
    CHECK(frameSizeFor({1280, 800}, 200) == Size{320, 200});
    CHECK(frameSizeFor({1920, 1080}, 200) == Size{384, 216});
    CHECK(frameSizeFor({3840, 2160}, 1080) == Size{1920, 1080});
    CHECK(frameSizeFor({1366, 768}, 0) == Size{1366, 768});
    CHECK(frameSizeFor({1366, 768}, 4320) == Size{1366, 768});
}

TEST_CASE("a frame covers any window with equal square pixels") {
    Rng rng{1};
    for (int round = 0; round < 2000; ++round) {
        const Size window{rng.between(320, 9000), rng.between(200, 5000)};
        const Size frame = frameSizeFor(window, rng.chance(1, 3) ? 0 : rng.between(200, 1200));
        if (window.width < 640 && window.height > kLargestFrame.height) continue;
        if (window.height < 400 && window.width > kLargestFrame.width) continue;
        const Rect place = placeFrame(frame, window);
        const int pixel = place.width / frame.width;
        CAPTURE(window.width, window.height, frame.width, frame.height);
        REQUIRE((frame.width <= kLargestFrame.width && frame.height <= kLargestFrame.height));
        REQUIRE(place == Rect{0, 0, frame.width * pixel, frame.height * pixel});
        REQUIRE((place.width >= window.width && place.width < window.width + pixel));
        REQUIRE((place.height >= window.height && place.height < window.height + pixel));
    }
}

TEST_CASE("a tiny window still gets a frame that holds the menus") {
    CHECK(frameSizeFor({1, 1}, 0) == kSmallestFrame);
    CHECK(placeFrame(kSmallestFrame, {160, 100}) == Rect{0, 0, 160, 100});
}

TEST_CASE("a frame of another shape gets bars, and the pointer allows for them") {
    CHECK(placeFrame({320, 200}, {1000, 400}) == Rect{180, 0, 640, 400});
    CHECK(framePixelAt({180, 0}, {320, 200}, {1000, 400}) == Pixel{0, 0});
    CHECK(framePixelAt({819, 399}, {320, 200}, {1000, 400}) == Pixel{319, 199});
    CHECK(framePixelAt({179, 0}, {320, 200}, {1000, 400}) == Pixel{-1, 0});
}
