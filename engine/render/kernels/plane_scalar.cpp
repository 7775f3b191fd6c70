#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

/// One coordinate of a row, on its way across the strip.
class Coordinate {
public:
    Coordinate(const PlaneAxis& axis, int row, int column)
        : place_(axis.at(row, column)),
          step_(axis.perColumn[row]),
          texel_(place_ >> kFineBits),
          way_(static_cast<std::int32_t>(step_) < 0 ? -1 : 1),
          period_(static_cast<int>(std::min<std::uint32_t>(axis.period[row], kAfterTheStrip))) {
        const std::uint32_t room = (way_ < 0 ? place_ : ~place_) % (1 << kFineBits);
        if (room < axis.reach[row]) crossing_ = static_cast<int>((room + 1) * axis.period[row] >> kFineBits);
    }

    /// To the next column, which is reached at time `now`.
    void advance(int now, bool byTexel) {
        place_ += step_;
        if (!byTexel) {
            texel_ = place_ >> kFineBits;
        } else if (crossing_ < now) {
            texel_ += way_;
            crossing_ += period_;
        }
    }

    /// With its cell.
    std::uint16_t texel() const { return static_cast<std::uint16_t>(texel_); }
    int inCell() const { return static_cast<int>(texel_ % BakedPictures::kSide); }
    /// For a picture that is not baked.
    int texelAmong(int count) const { return static_cast<int>(place_ << (32 - kPlaneBits) >> (32 - 18)) * count >> 18; }

private:
    std::uint32_t place_;
    std::uint32_t step_;
    std::uint32_t texel_;
    int way_;
    int period_;
    int crossing_ = kAfterTheStrip;  ///< When it next leaves its texel.
};

/// The job is a copy, since a byte store could alias the caller's.
void drawRow(const PlaneJob job, int row, bool byTexel) {
    Coordinate x(job.rows->x, row, job.left + job.firstColumn);
    Coordinate y(job.rows->y, row, job.left + job.firstColumn);
    const int visibility = job.rows->visibility[row];
    const int bias = job.rows->bias[row];
    Cell known{-1, -1};
    CellLight light(0);
    ImageView image;
    int table = BakedPictures::kNotBaked;
    for (int column = job.firstColumn, now = kOneColumn; column < job.endColumn; ++column, now += kOneColumn) {
        if (row >= job.outline->first[column] && row < job.outline->end[column]) {
            const Cell under{x.texel() >> BakedPictures::kSideBits, y.texel() >> BakedPictures::kSideBits};
            if (std::exchange(known, under) != under) {
                const Cell cell = job.cellOf(x.texel(), y.texel());
                light = job.lightOf(cell);
                table = job.baked->firstTableOf(job.textureOf(cell));
                image =
                    table == BakedPictures::kNotBaked ? job.textures[job.textureOf(cell)] : job.baked->unshaded(table);
            }
            const Pixel texel{x.inCell(), y.inCell()};
            const ColourIndex colour =
                image[table == BakedPictures::kNotBaked ? Pixel{x.texelAmong(image.width), y.texelAmong(image.height)}
                                                        : texel];
            job.canvas.column(column)[row] = job.shades->row(light.shadeAt(texel, visibility, bias))[colour];
        }
        x.advance(now, byTexel);
        y.advance(now, byTexel);
    }
}

}  // namespace

/// Row by row, as a row stays in one cell for many pixels.
void drawPlane(const PlaneJob& job) {
    for (int row = job.bounds.first; row < job.bounds.end; ++row)
        drawRow(job, row, job.beatOf(row & -kBlockRows).has_value());
}

}  // namespace castellan::scalar
