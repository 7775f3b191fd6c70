#include "engine/render/column_painter.hpp"

namespace castellan {
namespace {

/// Light that fades with height keeps one shade for this many texels: a sixteenth of a cell.
constexpr int texelsPerShade(int textureHeight) {
    return std::max(textureHeight / 16, 1);
}

}  // namespace

/// The texture is laid out as many times as it repeats, so that the wall is still one column to the kernel.
void ColumnPainter::drawTallWall(int x, const WallColumn& wall, int texelCount) {
    if (wall.fade.falloff != nullptr) {
        if (fadedTexels(wall) == nullptr) return drawPixelByPixel(x, wall);
    } else {
        const int height = wall.texture->height;
        const ColourIndex* texels = wall.texture->column(wall.u);
        const bool ready = holds(texels, height, wall.shade);
        if (texelCount > kTallest || !(ready || isWorthShading(height, wall.rows))) return drawPixelByPixel(x, wall);
        if (!ready) fill(texels, height, wall.shade);
        for (; repeatedCount_ < texelCount; repeatedCount_ *= 2)
            std::copy_n(shaded_.data(), repeatedCount_, &shaded_[repeatedCount_]);
    }
    job_.kernels.drawWall({job_.frame.column(x), wall.rows, shaded_.data()});
}

const ColourIndex* ColumnPainter::fadedTexels(const WallColumn& wall) {
    const Span& rows = wall.rows;
    const Fade& fade = wall.fade;
    const int height = wall.texture->height;
    const int first = rows.texelAt(rows.first);
    const int end = texelsReached(rows);
    if (end > kTallest || !isWorthShading(end - first, rows)) return nullptr;

    // The height of the first texel's top. It is rounded, so that every column of a face finds the same.
    constexpr Fixed64 kRounding = kFixed64One / 64;
    const Fixed64 top = job_.horizon.heightAt(rows.first, fade.cellsPerPixel) +
                        (Fixed64{rows.start / static_cast<std::uint32_t>(height)} << (kFixed64Bits - kTexelBits));
    const Faded wanted{wall.texture->column(wall.u),
                       fade.falloff,
                       fade.lit,
                       fade.unlit,
                       fade.fog.visibility,
                       fade.fog.bias,
                       Fixed::saturated(((top + kRounding / 2) & -kRounding) >> Fixed::kFractionBits)};
    if (wanted != faded_ || first < fadedRange_.first || end > fadedRange_.end) {
        // A little more than is needed, for the next columns.
        const int piece = texelsPerShade(height);
        fadedRange_ = {std::max(first / piece - 1, 0) * piece, end + piece};
        fillFading(wall, wanted.top, fadedRange_.first, fadedRange_.end);
        faded_ = wanted;
        shadedTexels_ = nullptr;
    }
    return shaded_.data();
}

void ColumnPainter::fillFading(const WallColumn& wall, Fixed top, int first, int end) {
    const Fade fade = wall.fade;
    const int height = wall.texture->height;
    const int piece = texelsPerShade(height);
    const Fixed perPiece = Fixed::ratio(piece, height);
    const ColourIndex* texels = wall.texture->column(wall.u);
    const ColourIndex* shadeTable = job_.scene.shades->row(0);
    const auto rowAt = [&](Fixed z) { return shadeTable + std::ptrdiff_t{fade.shadeAt(z)} * kPaletteSize; };
    for (int repeatTop = 0; repeatTop < end; repeatTop += height, top -= 1) {
        const int from = std::max(first - repeatTop, 0);
        const int to = std::min(end - repeatTop, height);
        ColourIndex* out = &shaded_[repeatTop];
        Fixed z = top - Fixed::ratio(2 * from + piece, 2 * height);
        const Fixed lowest = z - perPiece * ((to - from - 1) / piece);
        const ColourIndex* brightest = rowAt(std::clamp(fade.falloff->low, lowest, z));
        if (rowAt(z) == brightest && rowAt(lowest) == brightest) {
            job_.kernels.shadeTexels(texels + from, to - from, brightest, out + from);
            continue;
        }
        for (int texel = from; texel < to; z -= perPiece) {
            const ColourIndex* shades = rowAt(z);
            if (piece == 4) {
#pragma GCC unroll 4
                for (int i = 0; i < 4; ++i, ++texel) out[texel] = shades[texels[texel]];
            } else {
                for (const int last = std::min(texel + piece, to); texel < last; ++texel)
                    out[texel] = shades[texels[texel]];
            }
        }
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
