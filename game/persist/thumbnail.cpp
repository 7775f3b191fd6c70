#include <algorithm>

#include "game/persist/save.hpp"

namespace castellan {
namespace {

Rgb averageOf(ImageView picture, const Palette& palette, Rect area) {
    std::array<int, 3> sum{};
    forEachCell(area, [&](Pixel at) {
        const Rgb colour = palette[picture[at]];
        sum = {sum[0] + colour.r, sum[1] + colour.g, sum[2] + colour.b};
    });
    const auto mean = [&](int total) { return static_cast<std::uint8_t>(total / (area.width * area.height)); };
    return {mean(sum[0]), mean(sum[1]), mean(sum[2])};
}

}  // namespace

Thumbnail thumbnailOf(ImageView picture, const Palette& palette) {
    const auto [columns, rows] = kThumbnailSize;
    const int width = std::min(picture.width, picture.height * columns / rows);
    const int height = width * rows / columns;
    if (height == 0) return {};
    const ImageView middle = picture.part({(picture.width - width) / 2, (picture.height - height) / 2, width, height});
    const Size block{std::max(1, width / columns), std::max(1, height / rows)};
    Thumbnail thumbnail(kThumbnailSize);
    forEachCell(rectOf(kThumbnailSize), [&](Pixel at) {
        const Pixel corner{at.x * width / kThumbnailSize.width, at.y * height / kThumbnailSize.height};
        thumbnail[at] = averageOf(middle, palette, {corner.x, corner.y, block.width, block.height});
    });
    return thumbnail;
}

}  // namespace castellan
