#include "engine/render/props/raster.hpp"

#include "engine/core/grid.hpp"
#include "engine/core/rng.hpp"
#include "tests/engine/render/greys.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("a triangle covers the centres inside it and on its top and left edges, so shared edges are drawn once") {
    constexpr Rect kArea{0, 0, 12, 12};
    const IndexedImage white({1, 1}, 1);
    Rng rng{6};
    for (int round = 0; round < 600; ++round) {
        // Most corners fall on centres and edges of pixels, where ties are.
        const int grain = round % 3 == 0 ? 1 : 8;
        const int reach = round % 10 == 0 ? kGuardBand * 16 : 250;
        std::array<ScreenVertex, 3> corners;
        for (ScreenVertex& corner : corners) {
            corner = {Vec2<int>{rng.between(-reach, reach) / grain, rng.between(-reach, reach) / grain} * grain,
                      1,
                      {0, 0, kFullShade, 128, 128, 128}};
        }
        PropLayer layer;
        layer.makeRoomFor(kArea.height);
        layer.cover(kArea, {});
        rasterise(layer, chooseKernels(round % 2 == 0), {white.view(), {}, greys().colours.get(), &greys().shades},
                  {&corners[0], &corners[1], &corners[2]});
        if (windingOf(corners[0].at, corners[1].at, corners[2].at) < 0) std::swap(corners[0], corners[1]);
        int wrong = 0;
        forEachCell(kArea, [&](Pixel at) {
            bool covered = true;
            for (int edge = 0; edge < 3; ++edge) {
                const Vec2<int> from = corners[edge].at;
                const Vec2<int> to = corners[(edge + 1) % 3].at;
                const std::int64_t side = windingOf(from, to, at * 16 + Pixel{8, 8});
                const bool topOrLeft = to.y < from.y || (to.y == from.y && to.x > from.x);
                covered &= side > 0 || (side == 0 && topOrLeft);
            }
            wrong += covered != (layer[at] != 0);
        });
        CHECK(wrong == 0);
    }
}

TEST_CASE("a one-colour triangle shows only the shades between those of its corners, however thin it is") {
    constexpr Rect kArea{0, 0, 32, 200};
    const IndexedImage texel({1, 1}, 255);
    PropSurface surface{texel.view(), {}, greys().colours.get(), &greys().shades};
    for (int shade = 0; shade < kShadeCount; ++shade) surface.baseShades[shade] = greys().shades.row(shade)[255];
    Rng rng{8};
    for (int round = 0; round < 1000; ++round) {
        std::array<ScreenVertex, 3> corners;
        const int darkest = rng.between(1, 12);
        const int brightest = darkest + rng.between(1, 19);
        for (ScreenVertex& corner : corners) {
            const int shade = rng.chance(1, 2) ? darkest : brightest;
            corner = {Vec2<int>{rng.between(-20, 80), rng.between(-20, 400)} * 8,
                      1.0F / rng.between(1, 30),
                      {0, 0, shade + (shade == darkest ? -0.5F : 0.5F)},
                      static_cast<std::uint8_t>(shade)};
        }
        if (round % 2 == 0) corners[2].at = (corners[0].at + corners[1].at) / 2 + Vec2<int>{0, 1};
        PropLayer layer;
        layer.makeRoomFor(kArea.height);
        layer.cover(kArea, {});
        rasterise(layer, chooseKernels(true), surface, {&corners[0], &corners[1], &corners[2]});
        int wrong = 0;
        forEachCell(kArea, [&](Pixel at) {
            const int grey = layer[at] & 255;
            wrong +=
                layer[at] != 0 && (grey < surface.baseShades[darkest - 1] || grey > surface.baseShades[brightest + 1]);
        });
        CHECK(wrong == 0);
    }
}

}  // namespace castellan
