#pragma once

#include "engine/render/passes.hpp"

namespace castellan {

/// Draws texture columns. It shades a texel once for all of its pixels, and for neighbouring columns that repeat it.
class ColumnPainter {
public:
    explicit ColumnPainter(const FrameJob& job) : job_(job) {}

    ColumnJob columnJob(int x, const ImageView& image, int u, int shade, Span rows) {
        ColumnJob column{
            .out = job_.frame.column(x), .rows = rows, .texels = image.column(u), .pitch = job_.frame.pitch()};
        if (shade == kFullShade) return column;
        if (column.texels != shadedTexels_ || shade != shade_ || image.height != shadedCount_) {
            const ColourIndex* shades = job_.scene.shades->row(shade);
            const bool fewPixels = image.height > kTexelsWorthAPixel * (rows.end - rows.first);
            if (fewPixels || image.height > kTallest) {
                column.shades = shades;
                return column;
            }
            job_.kernels.shadeTexels(column.texels, image.height, shades, shaded_.data());
            shadedTexels_ = column.texels;
            shadedCount_ = image.height;
            shade_ = shade;
        }
        column.texels = shaded_.data();
        return column;
    }

    ColumnJob columnJob(int x, const WallColumn& wall) {
        return columnJob(x, *wall.texture, wall.u, wall.shade, wall.rows);
    }

private:
    static constexpr int kTallest = 1024;
    static constexpr int kTexelsWorthAPixel = 2;

    const FrameJob& job_;
    const ColourIndex* shadedTexels_ = nullptr;
    int shadedCount_ = 0;
    int shade_ = kFullShade;
    alignas(Framebuffer::kAlignment) std::array<ColourIndex, kTallest + IndexedImage::kSpareBytes> shaded_;
};

}  // namespace castellan
