// Included once for each instruction set, which is what Highway's toggle is for.
#if defined(CASTELLAN_PLANE_SAMPLER) == defined(HWY_TARGET_TOGGLE)
#ifdef CASTELLAN_PLANE_SAMPLER
#undef CASTELLAN_PLANE_SAMPLER
#else
#define CASTELLAN_PLANE_SAMPLER
#endif

#include <bit>
#include <cstring>

#include "engine/render/kernels/lanes.hpp"
#include "engine/render/kernels/plane_job.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

/// A block's rows are taken a vector of 16-bit lanes at a time.
static_assert(kBlockRows % kShortCount == 0);

/// A lane holds the first table of a baked picture, or else this and the number of a texture, without a sign.
constexpr int kFirstUnbaked = BakedPictures::kMostPieces * kShadeCount;

/// Without their signs.
HWY_INLINE std::array<Ints, 2> halvesOf(Shorts lanes) {
    constexpr hn::RebindToUnsigned<decltype(kShorts)> kUnsigned;
    const auto both = hn::BitCast(kUnsigned, lanes);
    return {hn::PromoteTo(kInts, hn::LowerHalf(both)),
            hn::PromoteTo(kInts, hn::UpperHalf(hn::Half<decltype(kUnsigned)>(), both))};
}

HWY_INLINE Ints loadRows(const ByRow<std::uint32_t>& values, int row) {
    return hn::Load(kInts, reinterpret_cast<const std::int32_t*>(&values[row]));
}

HWY_INLINE Shorts loadRows(const ByRow<std::int16_t>& values, int row) {
    return hn::Load(kShorts, &values[row]);
}

/// Where in the baked pictures some rows find their colours.
struct Addresses {
    HWY_ALIGN std::int32_t lanes[kShortCount];

    /// Interleaving is done within each eight rows, and the later four of each go to the second vector.
    static constexpr int laneOf(int row) { return row / 8 * 4 + row % 4 + (row % 8 >= 4 ? kIntCount : 0); }
};

/// Plain loads, each straight into its lane, which are quicker than a gather on most processors.
template <class Texel>
HWY_NOINLINE void lookUp(const Texel* HWY_RESTRICT tables, const Addresses* HWY_RESTRICT addresses, int count,
                         int firstRow, ByRow<Texel>* HWY_RESTRICT colours) {
    using Run [[gnu::vector_size(kWindow)]] = Texel;
    constexpr int kCount = std::min<int>(kWindow / sizeof(Texel), kShortCount);
    for (int sample = 0; sample < count; ++sample) {
        const auto* from = reinterpret_cast<const std::uint32_t*>(addresses[sample].lanes);
#pragma GCC unroll 4
        for (int first = 0; first < kShortCount; first += kCount) {
            Run run{};
#pragma GCC unroll 8
            for (int row = 0; row < kCount; row += 2) {
                std::uint64_t pair;
                std::memcpy(&pair, &from[Addresses::laneOf(first + row)], sizeof pair);
                run[row] = tables[static_cast<std::uint32_t>(pair)];
                run[row + 1] = tables[pair >> 32];
            }
            std::memcpy(&colours[sample][firstRow + first], &run, kCount * sizeof(Texel));
        }
    }
}

/// For rows that may show any texture, at places that have all their bits. It takes one picture at a time.
HWY_INLINE void lookUpAny(const PlaneJob& job, Ints tables, Ints shades, Ints x, Ints y,
                          ColourIndex* HWY_RESTRICT colours) {
    const auto texelAlong = [](Ints coordinate, int count) HWY_ATTR {
        const Ints fraction = hn::And(hn::ShiftRight<kPlaneBits - 18>(coordinate), all((1 << 18) - 1));
        return hn::ShiftRight<18>(hn::Mul(fraction, all(count)));
    };
    HWY_ALIGN std::int32_t tableOfRow[kIntCount];
    HWY_ALIGN std::int32_t shadeRows[kIntCount];
    HWY_ALIGN std::int32_t texels[kIntCount];
    hn::Store(tables, kInts, tableOfRow);
    hn::Store(hn::ShiftLeft<8>(shades), kInts, shadeRows);
    const ColourIndex* shadeTable = job.shades->row(0);
    constexpr std::uint64_t kEveryRow = (1 << kIntCount) - 1;
    for (std::uint64_t waiting = kEveryRow; waiting != 0;) {
        const int table = tableOfRow[std::countr_zero(waiting)];
        const ImageView image =
            table >= kFirstUnbaked ? job.textures[table - kFirstUnbaked] : job.baked->unshaded(table);
        hn::Store(hn::Add(hn::Mul(texelAlong(x, image.width), all(image.pitch)), texelAlong(y, image.height)), kInts,
                  texels);
        // Or the compiler gathers them into vectors, which is slower.
        const auto lookUpRow = [&, out = static_cast<volatile ColourIndex*>(colours)](int row) {
            out[row] = shadeTable[static_cast<std::uint32_t>(shadeRows[row] + image.texels[texels[row]])];
        };
        const std::uint64_t served = bitsOf(kInts, hn::Eq(tables, all(table)));
        if (waiting == kEveryRow) {
#pragma GCC unroll 16
            for (int row = 0; row < kIntCount; ++row) lookUpRow(row);
        } else {
            for (std::uint64_t rest = served; rest != 0; rest &= rest - 1) lookUpRow(std::countr_zero(rest));
        }
        waiting &= ~served;
    }
}

/// The latest pieces that a plane has shown. The same few are met again and again.
class PieceCache {
public:
    struct Entry {
        std::uint32_t key = ~0U;
        std::uint16_t table = 0;
        PieceLight light{0};
    };

    /// From the sixteen bits of a place that hold its texel and piece.
    HWY_INLINE const Entry& under(const PlaneJob& job, std::uint16_t x, std::uint16_t y) {
        const std::uint32_t column = x >> BakedPictures::kSideBits;
        const std::uint32_t row = y >> BakedPictures::kSideBits;
        Entry& entry = entries_[column % kSide + row % kSide * kSide];
        if (HWY_UNLIKELY(std::exchange(entry.key, column << 16 | row) != (column << 16 | row))) {
            const Piece piece = job.pieceAt(x, y);
            entry.table =
                static_cast<std::uint16_t>(piece.isBaked() ? piece.firstTable : kFirstUnbaked + piece.texture);
            entry.light = piece.light;
        }
        return entry;
    }

private:
    static constexpr std::uint32_t kSide = 4;

    std::array<Entry, std::size_t{kSide} * kSide> entries_;
};

/// No way of drawing takes more samples than there are columns.
struct Samples {
    PieceCache pieces;
    std::array<Addresses, kStripWidth> addresses;
    std::array<ByRow<ColourIndex>, kStripWidth> colours;
    std::array<ByRow<TexelPair>, kStripWidth> pairs;         ///< In place of colours, with a mirror.
    std::array<ByRow<std::int8_t>, kStripWidth> shownAfter;  ///< A column, counted from the job's first.

    /// From the first `count` addresses, for the rows from `row` on, to the samples from `first` on.
    HWY_INLINE void lookUpAll(const PlaneJob& job, int row, int first, int count) {
        job.mirror ? lookUp(job.mirror->tables, addresses.data(), count, row, &pairs[first])
                   : lookUp(job.baked->tables(), addresses.data(), count, row, &colours[first]);
    }
};

/// Finds the texel and the shade that each of some rows shows, at a place of its own. What it knows of the piece under
/// a row is kept until the row leaves it. A place is given as the sixteen bits that hold its texel and piece.
template <bool kPiecesDiffer>
class PlaneSampler {
public:
    /// Of a block's rows from `row` on, only those within the job's bounds are followed.
    HWY_INLINE PlaneSampler(const PlaneJob& job, PieceCache& pieces, int block, int row, Shorts x, Shorts y)
        : visibility_(loadRows(job.blockOf(block).visibility, row)),
          bias_(loadRows(job.blockOf(block).bias, row)),
          job_(job),
          pieces_(pieces) {
        const Shorts rows = hn::Iota(kShorts, static_cast<std::int16_t>(block + row));
        const ShortLanes followed =
            hn::AndNot(hn::Lt(rows, allShorts(job.bounds.first)), hn::Lt(rows, allShorts(job.bounds.end)));
        pieceMask_ = hn::IfThenElseZero(followed, allShorts(-BakedPictures::kSide));
        kPiecesDiffer ? enterPieces(x, y, followed) : enterPiece(pieces.under(job, 0, 0), hn::Eq(x, x));
        blendLight(x, y);
    }

    HWY_INLINE void moveTo(Shorts x, Shorts y) {
        if (!kPiecesDiffer) return;
        const Shorts moved = hn::And(hn::Or(hn::Xor(x, knownX_), hn::Xor(y, knownY_)), pieceMask_);
        const ShortLanes left = hn::Ne(moved, hn::Zero(kShorts));
        if (HWY_UNLIKELY(!hn::AllFalse(kShorts, left))) enterPieces(x, y, left);
        blendLight(x, y);
    }

    /// Of every row so far.
    bool allBaked() const { return allBaked_; }

    HWY_INLINE void findAddresses(Shorts x, Shorts y, Addresses& addresses) const {
        const Shorts tables = hn::Add(tables_, shades_);
        const auto followedBy = [](Shorts bits, Shorts coordinate) HWY_ATTR {
            return hn::Or(hn::ShiftLeft<BakedPictures::kSideBits>(bits), texelOf(coordinate));
        };
        const Shorts low = followedBy(followedBy(tables, x), y);
        const Shorts high = hn::ShiftRight<16 - 2 * BakedPictures::kSideBits>(tables);
        hn::Store(hn::BitCast(kInts, hn::InterleaveLower(kShorts, low, high)), kInts, addresses.lanes);
        hn::Store(hn::BitCast(kInts, hn::InterleaveUpper(kShorts, low, high)), kInts, addresses.lanes + kIntCount);
    }

    /// The slower way, for any texture. One that is not baked needs the bits of each place that are finer, too.
    HWY_INLINE void findColours(Shorts x, Shorts y, const std::array<Ints, 2>& wholeX,
                                const std::array<Ints, 2>& wholeY, ColourIndex* colours) const {
#pragma GCC unroll 2
        for (int half = 0; half < 2; ++half, colours += kIntCount) {
            const Ints tables = halvesOf(tables_)[half];
            const IntLanes baked = hn::Lt(tables, all(kFirstUnbaked));
            const auto along = [&](Shorts texels, Ints whole) HWY_ATTR {
                return hn::IfThenElse(baked, hn::ShiftLeft<kFineBits>(halvesOf(texels)[half]),
                                      hn::ShiftRightSame(whole, job_.baked->pieceBits()));
            };
            lookUpAny(job_, tables, halvesOf(shades_)[half], along(x, wholeX[half]), along(y, wholeY[half]), colours);
        }
    }

private:
    static HWY_INLINE Shorts texelOf(Shorts coordinate) {
        return hn::And(coordinate, allShorts(BakedPictures::kSide - 1));
    }

    /// One piece at a time, for all the rows that are in it.
    HWY_INLINE void enterPieces(Shorts x, Shorts y, ShortLanes waiting) {
        HWY_ALIGN std::int16_t xs[kShortCount];
        HWY_ALIGN std::int16_t ys[kShortCount];
        hn::Store(knownX_ = x, kShorts, xs);
        hn::Store(knownY_ = y, kShorts, ys);
        for (std::uint64_t rest = bitsOf(kShorts, waiting); rest != 0;) {
            const int lane = std::countr_zero(rest);
            const Shorts apart = hn::Or(hn::Xor(x, allShorts(xs[lane])), hn::Xor(y, allShorts(ys[lane])));
            const ShortLanes inPiece = hn::Eq(hn::ShiftRight<BakedPictures::kSideBits>(apart), hn::Zero(kShorts));
            enterPiece(pieces_.under(job_, xs[lane], ys[lane]), inPiece);
            rest &= ~bitsOf(kShorts, inPiece);
        }
    }

    HWY_INLINE void enterPiece(const PieceCache::Entry& piece, ShortLanes lanes) {
        const auto set = [&](Shorts& values, int value)
                             HWY_ATTR { values = hn::IfThenElse(lanes, allShorts(value), values); };
        allBaked_ &= piece.table < kFirstUnbaked;
        set(tables_, piece.table);
        const PieceLight& light = piece.light;
        set(north_, light.north);
        set(east_, light.east);
        set(south_, light.south);
        set(twist_, light.twist);
    }

    /// PieceLight::shadeAt.
    HWY_INLINE void blendLight(Shorts x, Shorts y) {
        const Shorts eastward = texelOf(x);
        const Shorts southward = hn::Or(hn::ShiftLeft<9>(texelOf(y)), allShorts(256));
        const Shorts light = hn::Add(hn::Add(north_, hn::Mul(east_, eastward)),
                                     hn::MulHigh(hn::Add(south_, hn::Mul(twist_, eastward)), southward));
        const Shorts shades =
            hn::ShiftRight<6>(hn::Add(hn::MulHigh(hn::And(light, allShorts(~63)), visibility_), bias_));
        shades_ = hn::Min(shades, allShorts(kShadeCount - 1));
    }

    Shorts visibility_;
    Shorts bias_;
    Shorts pieceMask_;  ///< Of a coordinate; none in a row that is not followed.
    Shorts knownX_ = hn::Zero(kShorts);
    Shorts knownY_ = hn::Zero(kShorts);
    Shorts tables_ = hn::Zero(kShorts);
    Shorts north_ = hn::Zero(kShorts);
    Shorts east_ = hn::Zero(kShorts);
    Shorts south_ = hn::Zero(kShorts);
    Shorts twist_ = hn::Zero(kShorts);
    Shorts shades_ = hn::Zero(kShorts);
    const PlaneJob& job_;
    PieceCache& pieces_;
    bool allBaked_ = true;
};

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
