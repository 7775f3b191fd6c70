#pragma once

#include "engine/render/passes.hpp"

namespace castellan {

inline int shadeInRow(const Fade& fade, const Horizon& horizon, int row) {
    return fade.shadeAt(Fixed::saturated(horizon.heightAt(row, fade.cellsPerPixel) / Fixed::kOne));
}

/// Draws texture columns. It shades a texel once for all of its pixels, and for neighbouring columns that repeat it.
class ColumnPainter {
public:
    explicit ColumnPainter(const FrameJob& job) : job_(job) {}

    /// The rows must end within the image.
    ColumnJob columnJob(int x, const ImageView& image, int u, int shade, Span rows) {
        ColumnJob column{
            .out = job_.frame.column(x), .rows = rows, .texels = image.column(u), .pitch = job_.frame.pitch()};
        if (shade == kFullShade) return column;
        if (!holds(column.texels, image.height, shade)) {
            if (!isWorthShading(image.height, rows)) {
                column.shades = job_.scene.shades->row(shade);
                return column;
            }
            fill(column.texels, image.height, shade);
        }
        column.texels = shaded_.data();
        return column;
    }

    void drawWall(int x, const WallColumn& wall) {
        const Span& rows = wall.rows;
        if (rows.first >= rows.end) return;
        const int texelCount = texelsReached(rows);
        if (texelCount > wall.texture->height || wall.fade.falloff != nullptr) return drawTallWall(x, wall, texelCount);
        job_.kernels.drawWall(columnJob(x, *wall.texture, wall.u, wall.shade, rows));
    }

    /// The texels of a wall or a grate whose light fades, shaded and laid out as often as they repeat. Null if there
    /// are so many that it is quicker to shade its pixels.
    const ColourIndex* fadedTexels(const WallColumn& wall);

private:
    /// All that fadedTexels depends on. Neighbouring columns often have the same.
    struct Faded {
        const ColourIndex* texels = nullptr;
        const Falloff* falloff = nullptr;
        int lit = 0;
        int unlit = 0;
        int visibility = 0;
        int bias = 0;
        Fixed top;

        friend bool operator==(const Faded&, const Faded&) = default;
    };

    static int texelsReached(const Span& rows) {
        const std::uint64_t last = rows.start + std::uint64_t{rows.step} * (rows.end - rows.first - 1);
        return static_cast<int>(last >> kTexelBits) + 1;
    }

    static constexpr int kTallest = 1024;
    static constexpr int kTexelsWorthAPixel = 2;

    static bool isWorthShading(int texelCount, const Span& rows) {
        return texelCount <= std::min(kTallest, kTexelsWorthAPixel * (rows.end - rows.first));
    }

    bool holds(const ColourIndex* texels, int count, int shade) const {
        return texels == shadedTexels_ && shade == shade_ && count == shadedCount_;
    }

    void fill(const ColourIndex* texels, int count, int shade) {
        job_.kernels.shadeTexels(texels, count, job_.scene.shades->row(shade), shaded_.data());
        shadedTexels_ = texels;
        faded_ = {};
        shadedCount_ = repeatedCount_ = count;
        shade_ = shade;
    }

    /// For one whose texture repeats, or whose light fades. It reaches `texelCount` texels from its texture's top.
    [[gnu::noinline]] void drawTallWall(int x, const WallColumn& wall, int texelCount);
    void fillFading(const WallColumn& wall, Fixed top, int first, int end);
    void drawPixelByPixel(int x, const WallColumn& wall) const;

    const FrameJob& job_;
    const ColourIndex* shadedTexels_ = nullptr;
    int shadedCount_ = 0;
    int repeatedCount_ = 0;
    int shade_ = kFullShade;
    Faded faded_;
    RowRange fadedRange_{};  ///< The texels that are ready.
    alignas(Framebuffer::kAlignment) std::array<ColourIndex, 2 * kTallest + IndexedImage::kSpareBytes> shaded_;
};

}  // namespace castellan
