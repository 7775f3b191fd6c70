// Included once for each instruction set, which is what Highway's toggle is for.
#if defined(CASTELLAN_PLANE_SAMPLER) == defined(HWY_TARGET_TOGGLE)
#ifdef CASTELLAN_PLANE_SAMPLER
#undef CASTELLAN_PLANE_SAMPLER
#else
#define CASTELLAN_PLANE_SAMPLER
#endif

#include <bit>

#include "engine/render/kernels/lanes.hpp"
#include "engine/render/kernels/plane_job.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

// A row block is two vectors of rows. Most of the work on it is in one vector of 16-bit lanes, where the upper rows and
// the lower rows alternate.
constexpr int kRowBlockRows = 2 * kRows;
static_assert(kRowBlockRows <= kMostPlaneRows);
constexpr hn::Repartition<std::int16_t, decltype(kInts)> kShorts;
using Shorts = hn::Vec<decltype(kShorts)>;

HWY_INLINE Shorts allShorts(int value) {
    return hn::Set(kShorts, static_cast<std::int16_t>(value));
}

/// Sixteen bits of each, from `kFirstBit` up.
template <int kFirstBit = 0>
HWY_INLINE Shorts packed(Ints upper, Ints lower) {
    return hn::OddEven(hn::BitCast(kShorts, hn::ShiftLeft<16 - kFirstBit>(lower)),
                       hn::BitCast(kShorts, kFirstBit == 0 ? upper : hn::ShiftRight<kFirstBit>(upper)));
}

HWY_INLINE Ints upperOf(Shorts both) {
    return hn::And(hn::BitCast(kInts, both), all(0xffff));
}

HWY_INLINE Ints lowerOf(Shorts both) {
    return hn::ShiftRight<16>(hn::BitCast(kInts, both));
}

HWY_INLINE std::uint32_t bitsOf(hn::Mask<decltype(kShorts)> lanes) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(kShorts, lanes, reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<std::uint32_t>(bits);
}

template <class T>
HWY_INLINE Ints loadRows(const std::vector<T>& values, int row) {
    return hn::LoadU(kInts, reinterpret_cast<const std::int32_t*>(&values[row]));
}

/// Each lane of `tables` is a first table, or the complement of the number of a texture that is not baked.
inline HWY_NOINLINE Ints anyColours(const PlaneJob& job, Ints tables, Ints shades, Ints x, Ints y) {
    const auto texelAlong = [](Ints coordinate, int count) HWY_ATTR {
        const Ints fraction = hn::And(hn::ShiftRight<kPlaneBits - 18>(coordinate), all((1 << 18) - 1));
        return hn::ShiftRight<18>(hn::Mul(fraction, all(count)));
    };
    HWY_ALIGN std::int32_t tableOfLane[kRows];
    hn::Store(tables, kInts, tableOfLane);
    Ints texels = all(0);
    for (IntLanes waiting = hn::Eq(x, x); !hn::AllFalse(kInts, waiting);) {
        const int table = tableOfLane[hn::FindKnownFirstTrue(kInts, waiting)];
        const ImageView image = table < 0 ? job.textures[~table] : job.planes->unshaded(table);
        const IntLanes served = hn::Eq(tables, all(table));
        const Ints at = hn::Add(hn::Mul(texelAlong(x, image.width), all(image.pitch)), texelAlong(y, image.height));
        texels = hn::IfThenElse(served, gatherAt(image.texels, at), texels);
        waiting = hn::AndNot(served, waiting);
    }
    return lowByte(gatherAt(job.shades->row(0), hn::Or(hn::ShiftLeft<8>(shades), lowByte(texels))));
}

/// Where in Planes::baked each row of a block finds its colour: first the upper rows, then the lower.
struct Addresses {
    HWY_ALIGN std::int32_t rows[kRowBlockRows];
};

/// A colour for each 16-bit lane: the floor's in the low byte, and the ceiling's in the high.
struct Colours {
    HWY_ALIGN std::int16_t lanes[kRowBlockRows];

    HWY_INLINE Shorts load() const { return hn::Load(kShorts, lanes); }
};

/// Plain loads, which are quicker than a gather on most processors. An entry is a colour, for the byte of each lane
/// that `side` names, or a pair of colours.
template <class Entry>
HWY_NOINLINE void lookUp(const Entry* HWY_RESTRICT table, const Addresses* HWY_RESTRICT addresses, int count, int side,
                         Colours* HWY_RESTRICT colours) {
    constexpr int kPerLane = 2 / sizeof(Entry);
    for (int sample = 0; sample < count; ++sample) {
        const auto* from = reinterpret_cast<const std::uint32_t*>(addresses[sample].rows);
        // Or the compiler gathers them into vectors, which is slower.
        volatile Entry* to = reinterpret_cast<Entry*>(colours[sample].lanes) + side;
#pragma GCC unroll 16
        for (int row = 0; row < kRows; ++row) {
            to[kPerLane * 2 * row] = table[from[row]];
            to[kPerLane * (2 * row + 1)] = table[from[kRows + row]];
        }
    }
}

/// Finds the texel and the shade that each row of a block shows, at a place of its own. What it knows of the cell under
/// a row is kept until the row leaves it.
template <bool kFloor, bool kCeiling>
class PlaneSampler {
public:
    /// Of the rows from `row` on, only those among the job's entries are followed.
    HWY_INLINE PlaneSampler(const PlaneJob& job, int row)
        : visibility_(packed(loadRows(job.rows->visibility, row), loadRows(job.rows->visibility, row + kRows))),
          bias_(packed(loadRows(job.rows->bias, row), loadRows(job.rows->bias, row + kRows))),
          job_(job),
          cellsDiffer_(job.planes->all.size() > 1 || !job.evenLight),
          paired_(!job.planes->paired.empty()) {
        const Shorts rows = packed(hn::Iota(kInts, row), hn::Iota(kInts, row + kRows));
        const auto shown = hn::AndNot(hn::Lt(rows, allShorts(job.firstEntry)), hn::Lt(rows, allShorts(job.endEntry)));
        cellBits_ = hn::IfThenElseZero(shown, allShorts(-Planes::kSide));
    }

    /// As moveTo, for the first places.
    HWY_INLINE void beginAt(Shorts x, Shorts y) {
        cellsDiffer_ ? enterCells(x, y, hn::Ne(cellBits_, hn::Zero(kShorts))) : enterCell({}, hn::Eq(x, x));
        blendLight(x, y);
    }

    /// `x` and `y` are the sixteen bits of each place that hold its texel and cell.
    HWY_INLINE void moveTo(Shorts x, Shorts y) {
        if (!cellsDiffer_) return;
        const Shorts moved = hn::And(hn::Or(hn::Xor(x, knownX_), hn::Xor(y, knownY_)), cellBits_);
        const auto left = hn::Ne(moved, hn::Zero(kShorts));
        if (HWY_UNLIKELY(!hn::AllFalse(kShorts, left))) enterCells(x, y, left);
        blendLight(x, y);
    }

    /// Of every row so far.
    bool allBaked() const { return allBaked_; }

    /// Whether the floor's addresses are in Planes::paired, and serve both sides.
    bool isPaired() const { return kFloor && kCeiling && paired_; }

    HWY_INLINE void findAddresses(Shorts x, Shorts y, Addresses& floor, Addresses& ceiling) const {
        const Shorts texels = hn::Or(hn::ShiftLeft<Planes::kSideBits>(texelOf(x)), texelOf(y));
        const auto find = [&](Shorts firstTables, Addresses& addresses) HWY_ATTR {
            const Shorts tables = hn::Add(firstTables, shades_);
            const auto low = hn::BitCast(kInts, hn::Or(texels, hn::ShiftLeft<12>(tables)));
            const auto high = hn::BitCast(kInts, hn::ShiftRight<4>(tables));
            hn::Store(hn::BitCast(kInts, packed(low, high)), kInts, addresses.rows);
            hn::Store(hn::BitCast(kInts, packed<16>(low, high)), kInts, addresses.rows + kRows);
        };
        if (isPaired()) return find(hn::Zero(kShorts), floor);
        if (kFloor) find(floors_, floor);
        if (kCeiling) find(ceilings_, ceiling);
    }

    /// The slower way, for any texture. It takes the whole of each place, for the upper rows and the lower.
    HWY_INLINE Shorts coloursAt(Ints upperX, Ints upperY, Ints lowerX, Ints lowerY) const {
        const auto ofSide = [&](Shorts tables) HWY_ATTR {
            const Ints upperTables = hn::ShiftRight<16>(hn::ShiftLeft<16>(hn::BitCast(kInts, tables)));
            return packed(anyColours(job_, upperTables, upperOf(shades_), upperX, upperY),
                          anyColours(job_, lowerOf(tables), lowerOf(shades_), lowerX, lowerY));
        };
        return hn::Or(kFloor ? ofSide(floors_) : hn::Zero(kShorts),
                      kCeiling ? hn::ShiftLeft<8>(ofSide(ceilings_)) : hn::Zero(kShorts));
    }

private:
    using Lanes = hn::Mask<decltype(kShorts)>;

    static HWY_INLINE Shorts texelOf(Shorts coordinate) { return hn::And(coordinate, allShorts(Planes::kSide - 1)); }

    /// One cell at a time, for all the rows that are in it.
    HWY_INLINE void enterCells(Shorts x, Shorts y, Lanes waiting) {
        HWY_ALIGN std::int16_t xs[kRowBlockRows];
        HWY_ALIGN std::int16_t ys[kRowBlockRows];
        hn::Store(knownX_ = x, kShorts, xs);
        hn::Store(knownY_ = y, kShorts, ys);
        for (std::uint32_t rest = bitsOf(waiting); rest != 0;) {
            const int lane = std::countr_zero(rest);
            const Shorts apart = hn::Or(hn::Xor(x, allShorts(xs[lane])), hn::Xor(y, allShorts(ys[lane])));
            const Lanes inCell = hn::Eq(hn::ShiftRight<Planes::kSideBits>(apart), hn::Zero(kShorts));
            enterCell(job_.cellOf(xs[lane], ys[lane]), inCell);
            rest &= ~bitsOf(inCell);
        }
    }

    HWY_INLINE void enterCell(Cell cell, Lanes lanes) {
        const auto set = [&](Shorts& values, int value)
                             HWY_ATTR { values = hn::IfThenElse(lanes, allShorts(value), values); };
        const Planes& planes = *job_.planes;
        const PlanePair& pair = planes.all[planes.ofCell[cell]];
        const auto setTable = [&](Shorts& tables, int texture) HWY_ATTR {
            const int table = planes.firstTableOfTexture[texture];
            allBaked_ &= table != Planes::kNotBaked;
            set(tables, table == Planes::kNotBaked ? ~texture : table);
        };
        if (kFloor) setTable(floors_, pair.floorTexture);
        if (kCeiling) setTable(ceilings_, pair.ceilingTexture);
        const CellLight light = job_.lightOf(cell);
        set(north_, light.north);
        set(east_, light.east);
        set(south_, light.south);
        set(twist_, light.twist);
    }

    /// CellLight::shadeAt.
    HWY_INLINE void blendLight(Shorts x, Shorts y) {
        const Shorts eastward = texelOf(x);
        const Shorts southward = hn::Or(hn::ShiftLeft<9>(texelOf(y)), allShorts(256));
        const Shorts light = hn::Add(hn::Add(north_, hn::Mul(east_, eastward)),
                                     hn::MulHigh(hn::Add(south_, hn::Mul(twist_, eastward)), southward));
        const Shorts shades =
            hn::ShiftRight<6>(hn::Add(hn::MulHigh(hn::And(light, allShorts(~63)), visibility_), bias_));
        shades_ = hn::Min(hn::Max(shades, hn::Zero(kShorts)), allShorts(kShadeCount - 1));
    }

    Shorts visibility_;
    Shorts bias_;
    Shorts cellBits_;  ///< Of a coordinate; none in a row that is not followed.
    Shorts knownX_ = hn::Zero(kShorts);
    Shorts knownY_ = hn::Zero(kShorts);
    Shorts floors_ = hn::Zero(kShorts);  ///< The first table of each, or else the complement of its texture's number.
    Shorts ceilings_ = hn::Zero(kShorts);
    Shorts north_ = hn::Zero(kShorts);
    Shorts east_ = hn::Zero(kShorts);
    Shorts south_ = hn::Zero(kShorts);
    Shorts twist_ = hn::Zero(kShorts);
    Shorts shades_ = hn::Zero(kShorts);
    const PlaneJob& job_;
    bool cellsDiffer_;
    bool paired_;
    bool allBaked_ = true;
};

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
