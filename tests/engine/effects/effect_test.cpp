#include <hwy/targets.h>

#include <cmath>
#include <numbers>

#include "engine/core/grid.hpp"
#include "engine/core/rng.hpp"
#include "engine/effects/effect_painter.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

constexpr double kPi = std::numbers::pi;

/// Each entry is the grey of its own index.
std::shared_ptr<const EffectColours> greys() {
    static const auto kColours = [] {
        Palette palette;
        for (int index = 0; index < kPaletteSize; ++index) palette.colours[index] = rgb(index * 0x010101);
        return std::make_shared<const EffectColours>(palette);
    }();
    return kColours;
}

IndexedImage noise(Size size) {
    Rng rng{3};
    IndexedImage image(size);
    forEachCell(rectOf(size), [&](Pixel at) { image[at] = static_cast<ColourIndex>(rng.next()); });
    return image;
}

/// As docs/textures.md gives them.
EffectPoint formula(Effect effect, double x, double y) {
    const double r = std::hypot(x, y);
    const double a = std::atan2(y, x);
    if (effect == Effect::Tunnel) return {{1.5 * a / kPi, 0.5 / r}, std::clamp(1.25 - 1 / (6 * r), 0.0, 1.0)};
    if (effect == Effect::Flower) {
        const double s = std::abs(std::cos(3 * a));
        return {{1.5 * a / kPi, std::log(r / (1 + s)) / 2}, std::min(1.0, 8 * r) * (1 + s) / 2};
    }
    const double folded = std::acos(std::cos(6 * a)) / 6;
    return {{r * std::cos(folded), r * std::sin(folded)}, 1};
}

int differingPixels(const Framebuffer& a, const Framebuffer& b) {
    int count = 0;
    forEachCell(rectOf(a.size()), [&](Pixel at) { count += a[at] != b[at]; });
    return count;
}

}  // namespace

TEST_CASE("each effect shows the texel that its formula names, displaced, cross-faded and shaded") {
    const Effect effect = GENERATE(Effect::Tunnel, Effect::Flower, Effect::Kaleidoscope);
    const int step = GENERATE(0, 2, 7);
    const IndexedImage texture = noise({256, 256});
    const EffectFrame layers{{texture.view().texels, {200, 17}},
                             {texture.view().texels, {3, 250}},
                             step > 0 ? greys()->blends.mixes(step) : nullptr,
                             greys()->shades.row(0)};
    Framebuffer frame({90, 62});
    paintEffectVector(frame, makeEffectTable(effect, frame.size(), kFullShade), layers);

    Framebuffer expected(frame.size());
    forEachCell(rectOf(frame.size()), [&](Pixel at) {
        const EffectPoint point = formula(effect, (at.x + 0.5 - 45) / 31, (at.y + 0.5 - 31) / 31);
        const auto texel = [&](int u, int v) {
            return texture.view()[{static_cast<int>(std::lround(point.uv.x * 256) + u) & 255,
                                   static_cast<int>(std::lround(point.uv.y * 256) + v) & 255}];
        };
        const double mixed = std::round((texel(200, 17) * (8 - step) + texel(3, 250) * step) / 8.0);
        expected[at] = greys()->shades.row(static_cast<int>(std::lround(point.light * 32)))[std::lround(mixed)];
    });
    CHECK(differingPixels(frame, expected) == 0);
}

TEST_CASE("every vector target paints the same bytes as the scalar twin") {
    Rng rng{4};
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (int round = 0; round < 12; ++round) {
            EffectPainter painter(static_cast<Effect>(round % 3), greys(), rng.between(1, kShadeCount - 1));
            painter.setTexture(noise({rng.between(1, 300), rng.between(1, 300)}).view());
            const Size size{rng.between(1, 40), round == 0 ? kLargestFrame.height : rng.between(1, 500)};
            const Microseconds time = rng.below(100) * kSecond + (round % 2 == 0 ? 0 : kSecond / 2);
            Framebuffer vector(size);
            Framebuffer scalar(size);
            for (int second = 0; second < 5; ++second) {
                painter.paint(vector, time + second * kSecond);
                painter.paint(scalar, time + second * kSecond, false);
                CAPTURE(hwy::TargetName(target), round);
                CHECK(differingPixels(vector, scalar) == 0);
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("an effect moves, and has no jump where one layer takes over from the other") {
    IndexedImage smooth({256, 256});
    forEachCell(rectOf(smooth.size()), [&](Pixel at) {
        smooth[at] = static_cast<ColourIndex>(std::abs(at.x - 128) + std::abs(at.y - 128) / 2);
    });
    EffectPainter painter(Effect::Kaleidoscope, greys());
    painter.setTexture(smooth.view());
    Framebuffer frame({16, 16});
    std::vector<int> seen;
    for (Microseconds time = 0; time < 11 * kSecond; time += kSecond / 50) {
        painter.paint(frame, time);
        seen.push_back(frame[{3, 5}]);
    }
    for (std::size_t index = 1; index < seen.size(); ++index)
        CHECK(std::abs(seen[index] - seen[index - 1]) <= 192 / 8 + 2);
    CHECK(*std::max_element(seen.begin(), seen.end()) - *std::min_element(seen.begin(), seen.end()) > 60);
}

}  // namespace castellan
