#include "tools/artgen/interface/pictures.hpp"
#include "tools/artgen/relief/fittings.hpp"

namespace castellan::artgen::flat {
namespace {

constexpr Size kIconSize{12, 12};

}  // namespace

RgbaImage outlined(const RgbaImage& image) {
    RgbaImage result = image;
    forEachCell(rectOf(image.size()), [&](Pixel at) {
        if (image[at].alpha != kClear) return;
        for (const Pixel way : {Pixel{1, 0}, Pixel{-1, 0}, Pixel{0, 1}, Pixel{0, -1}}) {
            if (image.contains(at + way) && image[at + way].alpha != kClear)
                result[at] = {rampEntry(Ramp::Stone, 0), kOpaque};
        }
    });
    return result;
}

RgbaImage statusBar(Seed seed) {
    Relief bar({320, 32}, seed);
    bar.add(everywhere(), {Ramp::Stone, 0.29F, 0, 0.04F}, {0});
    bar.within(everywhere(), [&](Point at, float, Sample& sample) {
        sample.material.tone *= 1.15F - 0.01F * at.y + 0.2F * bar.noise(at, {20, 32}, 2, 1);
    });
    bar.add(band(0, 2), kBrass.toned(0.62F), {1.2F, 1});
    bar.add(band(31, 33), kBrass.toned(0.36F), {1, 0});
    return bar.picture();
}

RgbaImage healthIcon(Seed seed) {
    Relief icon(kIconSize, seed);
    icon.add(mirrored(circle({3.7F, 4}, 2.8F) | polygon({{1.4F, 5.6F}, {6, 3.4F}, {9, 6}, {6, 11.2F}}), 6),
             {Ramp::Red, 0.72F, 0.3F, 0}, {2, 2.2F});
    return outlined(icon.picture());
}

RgbaImage ammoIcon(Seed seed) {
    Relief icon(kIconSize, seed);
    for (const float left : {1.0F, 7.0F}) {
        icon.add(ellipse({left + 2, 5.5F}, {1.9F, 4.6F}), kSilver.toned(0.7F), {2, 2});
        icon.add(box(left, 5, left + 4, 11), kBrass.toned(0.74F), {2, 1.6F});
    }
    icon.tint(band(9, 10), 0.65F);
    return outlined(icon.picture());
}

RgbaImage scoreIcon(Seed seed) {
    Relief icon(kIconSize, seed);
    icon.add(polygon({{1, 11}, {0.8F, 1.5F}, {3.8F, 5.5F}, {6, 0.4F}, {8.2F, 5.5F}, {11.2F, 1.5F}, {11, 11}}),
             kBrass.toned(0.78F), {1, 1});
    icon.tint(band(9, 10), 0.65F);
    icon.paint(box(5, 6, 7, 8), kRedCloth.toned(0.7F));
    return outlined(icon.picture());
}

RgbaImage windowIcon(Seed seed) {
    Relief icon(kWallSize, seed);
    icon.add(circle(kMiddle, 23), kRedCloth, {0});
    icon.tint(circle({28, 26}, 22), 1.25F, 20);
    icon.add(badge(kMiddle, 2.4F), kBrass.toned(0.7F), {3, 2});
    return outlined(icon.picture());
}

}  // namespace castellan::artgen::flat
