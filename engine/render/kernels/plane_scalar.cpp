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
          way_(axis.way[row]),
          period_(axis.shortPeriod[row]) {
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

    /// With its piece.
    std::uint16_t texel() const { return static_cast<std::uint16_t>(texel_); }
    int inPiece() const { return static_cast<int>(texel_ % BakedPictures::kSide); }
    /// For a picture that is not baked.
    int texelAmong(int count, int pieceBits) const {
        return static_cast<int>(place_ << (32 - kPlaneBits - pieceBits) >> (32 - 18)) * count >> 18;
    }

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
    const PlaneRows& rows = job.blockOf(row);
    const int inBlock = row % kBlockRows;
    Coordinate x(rows.x, inBlock, job.left + job.firstColumn);
    Coordinate y(rows.y, inBlock, job.left + job.firstColumn);
    const int visibility = rows.visibility[inBlock];
    const int bias = rows.bias[inBlock];
    Cell known{-1, -1};
    Piece piece;
    ImageView image;
    const int pieceBits = job.baked->pieceBits();
    for (int column = job.firstColumn, now = kOneColumn; column < job.endColumn; ++column, now += kOneColumn) {
        if (row >= job.outline->first[column] && row < job.outline->end[column]) {
            const Cell under{x.texel() >> BakedPictures::kSideBits, y.texel() >> BakedPictures::kSideBits};
            if (std::exchange(known, under) != under) {
                piece = job.pieceAt(x.texel(), y.texel());
                image = piece.isBaked() ? job.baked->unshaded(piece.firstTable) : job.textures[piece.texture];
            }
            const Pixel texel{x.inPiece(), y.inPiece()};
            const int shade = piece.light.shadeAt(texel, visibility, bias);
            ColourIndex* out = job.canvas.column(column);
            if (job.mirror) {
                const int address =
                    (piece.firstTable + shade) * BakedPictures::kTableBytes + texel.x * BakedPictures::kSide + texel.y;
                const auto [ceiling, floor] = std::bit_cast<std::array<ColourIndex, 2>>(job.mirror->tables[address]);
                out[row] = ceiling;
                out[job.mirror->axis - row] = floor;
            } else {
                const Pixel inImage = piece.isBaked() ? texel
                                                      : Pixel{x.texelAmong(image.width, pieceBits),
                                                              y.texelAmong(image.height, pieceBits)};
                out[row] = job.shades->row(shade)[image[inImage]];
            }
        }
        x.advance(now, byTexel);
        y.advance(now, byTexel);
    }
}

}  // namespace

/// Row by row, as a row stays in one piece for many pixels.
void drawPlane(const PlaneJob& job) {
    for (int row = job.bounds.first; row < job.bounds.end; ++row)
        drawRow(job, row, job.beatOf(row & -kBlockRows).has_value());
}

}  // namespace castellan::scalar
