#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/baked_pictures.hpp"
#include "engine/render/kernels/column_job.hpp"
#include "engine/render/light.hpp"
#include "engine/render/planes.hpp"

namespace castellan {

/// Places on a plane are measured in pieces. A piece is a cell, or the part of one that a piece of a baked picture
/// covers. These are their fraction bits.
inline constexpr int kPlaneBits = 20;

/// The bits of a place that are finer than a baked texel. The sixteen above them are a texel and its piece,
inline constexpr int kFineBits = kPlaneBits - BakedPictures::kSideBits;
/// so pieces count round at this.
inline constexpr int kPiecesAcross = 1 << (16 - BakedPictures::kSideBits);

/// A row crosses its strip in time, which is counted in fractions of a column.
inline constexpr int kTimeBits = 9;
inline constexpr int kOneColumn = 1 << kTimeBits;
inline constexpr int kAfterTheStrip = INT16_MAX;
static_assert(kAfterTheStrip == kStripWidth * kOneColumn - 1);

/// A plane is drawn in blocks of this many rows, counted from the top of the frame.
inline constexpr int kBlockRows = 32;

/// Something for each row of a block.
template <class T>
struct alignas(kBlockRows * sizeof(T)) ByRow : std::array<T, kBlockRows> {};

/// One coordinate of the place that each row shows. Rows that are hidden may wrap round harmlessly.
struct PlaneAxis {
    ByRow<std::uint32_t> atLeft;
    ByRow<std::uint32_t> perColumn;
    ByRow<std::uint32_t> perColumnLow;  ///< 16 more fraction bits, or a wide frame would drift by a texel.
    ByRow<std::uint32_t> reach;         ///< How far it goes in a strip.
    ByRow<std::uint32_t> period;        ///< The time that it takes to cross a texel,
    ByRow<std::int16_t> shortPeriod;    ///< and that held to kAfterTheStrip.
    ByRow<std::int16_t> way;            ///< 1 or -1.

    std::uint32_t at(int row, int column) const {
        const auto steps = static_cast<std::uint32_t>(column);
        return atLeft[row] + perColumn[row] * steps + (perColumnLow[row] * steps >> 16);
    }
};

/// A row of a plane is all at one depth. These are the rows of one block.
struct PlaneRows {
    PlaneAxis x;
    PlaneAxis y;
    ByRow<std::int16_t> visibility;  ///< Those of Fog, scaled as PieceLight::shadeAt takes them.
    ByRow<std::int16_t> bias;
};

/// The light across a piece, as lightWithin blends it at the middle of each baked texel. It is multiplied out, in
/// 64ths, so that all of it can be done in 16 bits.
struct PieceLight {
    static constexpr int kVisibilityScale = 64;
    static constexpr int kBiasScale = 16;

    std::int16_t north;  ///< Along the north edge, at the westmost texel,
    std::int16_t east;   ///< and what each texel eastward adds.
    std::int16_t south;  ///< Twice what the south edge has more than that,
    std::int16_t twist;  ///< and what each texel eastward adds.

    explicit constexpr PieceLight(CornerLights corners) {
        const auto corner = [corners](int index) { return lightAtCorner(corners, index); };
        const int eastward = corner(1) - corner(0);
        const int twisted = corner(3) - corner(2) - eastward;
        north = static_cast<std::int16_t>(corner(0) * 64 + (eastward >> 1));
        east = static_cast<std::int16_t>(eastward);
        south = static_cast<std::int16_t>((corner(2) - corner(0)) * 128 + twisted);
        twist = static_cast<std::int16_t>(2 * twisted);
    }

    constexpr int shadeAt(Pixel texel, int visibility, int bias) const {
        const int light = north + east * texel.x + ((south + twist * texel.x) * (texel.y * 512 + 256) >> 16);
        return std::min((((light & ~63) * visibility >> 16) + bias) >> 6, kShadeCount - 1);
    }
};

/// The corners of one of the squares into which a cell is cut, 1 << bits each way.
constexpr CornerLights cornersOfPart(CornerLights corners, Pixel part, int bits) {
    const auto mixed = [bits](int from, int to, int parts) { return (from << bits) + (to - from) * parts; };
    CornerLights found = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int north = mixed(lightAtCorner(corners, 0), lightAtCorner(corners, 1), part.x + corner % 2);
        const int south = mixed(lightAtCorner(corners, 2), lightAtCorner(corners, 3), part.x + corner % 2);
        const int light = mixed(north, south, part.y + corner / 2);
        found |= static_cast<CornerLights>((2 * light + (1 << 2 * bits)) >> (2 * bits + 1)) << 8 * corner;
    }
    return found;
}

/// What a plane shows in one piece. With a mirror, its tables are the mirror's.
struct Piece {
    int texture = 0;
    int firstTable = BakedPictures::kNotBaked;
    PieceLight light{0};

    bool isBaked() const { return firstTable != BakedPictures::kNotBaked; }
};

/// Where the eye is midway between a ceiling and a floor, a row of one shows the same places as a row of the other.
struct Mirror {
    const TexelPair* tables;
    int axis;  ///< The sum of two such rows.

    RowRange imageOf(RowRange rows) const { return {axis + 1 - rows.end, axis + 1 - rows.first}; }
};

/// Of one strip.
using BlockSet = std::bitset<kLargestFrame.height / kBlockRows + 1>;

/// For a strip of columns: a floor, a ceiling or a roof.
struct PlaneJob {
    Canvas canvas;
    int left = 0;  ///< The strip's place on the frame.
    const Outline* outline = nullptr;
    int firstColumn = 0;  ///< The outline lies within these columns.
    int endColumn = 0;
    RowRange bounds{};  ///< Rows of the outline that are outside these are not drawn.
    /// In any other block, the pixels outside the outline are yet to be drawn, and may be spoiled.
    const BlockSet* inUse = nullptr;
    const PlaneRows* blocks = nullptr;  ///< From the top of the frame. They are right for those rows.
    Cell eye;
    int PlanePair::*side = nullptr;
    int texture = kTextureOfCell;
    Fixed z;                       ///< At which it is lit,
    std::optional<int> evenLight;  ///< unless it is the same everywhere.
    /// For a ceiling whose image in the floor is drawn too. No block of either is in use, or is cut by the frame.
    std::optional<Mirror> mirror;
    const Planes* planes = nullptr;
    const BakedPictures* baked = nullptr;
    const Lights* lights = nullptr;
    const ImageView* textures = nullptr;
    const ShadeTable* shades = nullptr;

    const PlaneRows& blockOf(int row) const { return blocks[static_cast<unsigned>(row) / kBlockRows]; }

    /// The mean time from one texel to the next, in the farthest row of a block. None if texels are so narrow there
    /// that it is quicker to sample every column.
    std::optional<int> beatOf(int block) const {
        constexpr int kShortestBeat = kOneColumn * 5 / 4;
        const int farthest = side == &PlanePair::ceilingTexture ? std::min(block + kBlockRows, bounds.end) - 1
                                                                : std::max(block, bounds.first);
        const std::uint64_t x = blockOf(block).x.period[farthest - block];
        const std::uint64_t y = blockOf(block).y.period[farthest - block];
        const auto beat = static_cast<int>(std::min<std::uint64_t>(x * y / (x + y + 1), kAfterTheStrip));
        return beat >= kShortestBeat ? std::optional(beat) : std::nullopt;
    }

    /// From the sixteen bits of each coordinate that hold a texel and its piece. The ring shows the planes of the cells
    /// beside it. In the largest grids it has the number of a cell at the other edge, and the nearer is meant.
    Piece pieceAt(std::uint16_t x, std::uint16_t y) const {
        const int bits = baked->pieceBits();
        const Cell piece{x >> BakedPictures::kSideBits, y >> BakedPictures::kSideBits};
        const auto within = [round = kPiecesAcross >> bits](int cell, int count, int viewer) {
            if (cell == round - 1 && (cell > count || viewer < round / 2)) return 0;
            return cell + round == count && viewer >= round / 2 ? count - 1 : std::min(cell, count - 1);
        };
        const Cell cell{within(piece.x >> bits, planes->ofCell.width(), eye.x),
                        within(piece.y >> bits, planes->ofCell.height(), eye.y)};
        const int shown = texture != kTextureOfCell ? texture : planes->all[planes->ofCell[cell]].*side;
        const int table = mirror ? 0 : baked->firstTableOf(shown);
        const CornerLights corners = evenLight ? *evenLight * kEveryCorner : lights->cornersAt(cell, z);
        if (bits == 0) return {shown, table, PieceLight(corners)};
        const Pixel inCell{piece.x % (1 << bits), piece.y % (1 << bits)};
        return {shown, table == BakedPictures::kNotBaked ? table : table + baked->tablesBefore(inCell),
                PieceLight(cornersOfPart(corners, inCell, bits))};
    }
};

}  // namespace castellan
