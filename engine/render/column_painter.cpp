#include "engine/render/column_painter.hpp"

namespace castellan {

/// The texture is laid out as many times as it repeats, so that the wall is still one column to the kernel.
void ColumnPainter::drawTallWall(int x, const WallColumn& wall, int texelCount) {
    const int height = wall.texture->height;
    const ColourIndex* texels = wall.texture->column(wall.u);
    const bool fades = wall.fade.falloff != nullptr;
    const int unshaded = fades ? texelCount - wall.rows.texelAt(wall.rows.first) : height;
    const bool ready = !fades && holds(texels, height, wall.shade);
    if (texelCount > kTallest || !(ready || isWorthShading(unshaded, wall.rows))) return drawPixelByPixel(x, wall);
    if (fades) {
        fillFading(wall, texelCount);
    } else {
        if (!ready) fill(texels, height, wall.shade);
        for (; repeatedCount_ < texelCount; repeatedCount_ *= 2)
            std::copy_n(shaded_.data(), repeatedCount_, &shaded_[repeatedCount_]);
    }
    job_.kernels.drawWall({job_.frame.column(x), wall.rows, shaded_.data()});
}

void ColumnPainter::fillFading(const WallColumn& wall, int texelCount) {
    const int height = wall.texture->height;
    const int piece = texelsPerShade(height);
    const Fixed64 perTexel = kFixed64One / height;
    const Fixed64 top =
        job_.horizon.heightAt(wall.rows.first, wall.fade.cellsPerPixel) + (wall.rows.start * perTexel >> kTexelBits);
    const auto shadeFrom = [&](int texel) {
        return wall.fade.shadeAt(Fixed::saturated((top - (2 * texel + piece) * perTexel / 2) / Fixed::kOne));
    };
    shadedTexels_ = nullptr;
    int texel = wall.rows.texelAt(wall.rows.first) / piece * piece;
    for (int repeatTop = 0, shade = shadeFrom(texel); texel < texelCount;) {
        const int first = texel;
        const int limit = std::min(repeatTop + height, texelCount);
        const ColourIndex* shades = job_.scene.shades->row(shade);
        for (const int same = shade; texel < limit && shade == same; shade = shadeFrom(texel))
            texel = std::min(texel + piece, limit);
        job_.kernels.shadeTexels(wall.texture->column(wall.u) + first - repeatTop, texel - first, shades,
                                 &shaded_[first]);
        if (texel == limit) repeatTop += height;
    }
}

void ColumnPainter::drawPixelByPixel(int x, const WallColumn& wall) const {
    const Span rows = wall.rows;
    const std::uint64_t repeat = std::uint64_t(wall.texture->height) << kTexelBits;
    const ColourIndex* texels = wall.texture->column(wall.u);
    const ColourIndex* shades = job_.scene.shades->row(wall.shade);
    const bool fades = wall.fade.falloff != nullptr;
    ColourIndex* out = job_.frame.column(x);
    std::uint64_t position = rows.start;
    for (int y = rows.first; y < rows.end; ++y) {
        if (fades) shades = job_.scene.shades->row(shadeInRow(wall.fade, job_.horizon, y));
        out[y] = shades[texels[position >> kTexelBits]];
        position += rows.step;
        if (position >= repeat) position -= repeat;
    }
}

}  // namespace castellan
