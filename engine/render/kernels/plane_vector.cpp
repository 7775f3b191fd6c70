// Highway compiles this file once for each instruction set. Vectors of unknown size cannot be members, so not for SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/plane_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <array>
#include <bit>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/plane_sampler.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void usePlanes(Kernels& /*kernels*/) {}
#else

// A row block is two vectors of rows, which moves across a strip. Its pixels are chosen in one vector of 16-bit lanes,
// where the upper rows and the lower rows alternate.
constexpr int kRowBlockRows = 2 * kRows;
static_assert(kRowBlockRows <= kMostPlaneRows);
constexpr hn::Repartition<std::int16_t, decltype(kInts)> kShorts;
using Shorts = hn::Vec<decltype(kShorts)>;

constexpr int kTexel = 1 << (kPlaneBits - Planes::kSideBits);
/// A stride takes two samples, so it pays only when it crosses more columns than that.
constexpr int kShortestStride = 3;

HWY_INLINE Shorts packed(Ints upper, Ints lower) {
    return hn::OddEven(hn::BitCast(kShorts, hn::ShiftLeft<16>(lower)), hn::BitCast(kShorts, upper));
}

/// For each run of four bytes, the one that it takes: the ceiling's rows, then the floor's in reverse.
constexpr std::array<std::int32_t, kRows> kCeilingsThenFloors = [] {
    constexpr int kBlocks = kRows / 4;
    std::array<std::int32_t, kRows> runs{};
    for (int block = 0; block < kBlocks; ++block) {
        runs[block] = 4 * block;
        runs[kBlocks + block] = 4 * block + 1;
        runs[3 * kBlocks - 1 - block] = 4 * block + 2;
        runs[4 * kBlocks - 1 - block] = 4 * block + 3;
    }
    return runs;
}();

constexpr hn::Repartition<std::uint8_t, decltype(kInts)> kBytes;
constexpr hn::Half<decltype(kBytes)> kRun;

/// A run of ceiling pixels, and then its mirror image, a run of floor pixels.
HWY_INLINE hn::Vec<decltype(kBytes)> runsOf(Shorts pairs) {
    alignas(16) static constexpr std::uint8_t kInBlock[16] = {1, 5, 9, 13, 3, 7, 11, 15, 14, 10, 6, 2, 12, 8, 4, 0};
    const auto sorted = hn::TableLookupBytes(hn::BitCast(kBytes, pairs), hn::LoadDup128(kBytes, kInBlock));
    return hn::BitCast(kBytes, hn::TableLookupLanes(hn::BitCast(kInts, sorted),
                                                    hn::SetTableIndices(kInts, kCeilingsThenFloors.data())));
}

/// One coordinate of a vector of rows, on its way across the strip.
struct Axis {
    Ints at;
    Ints perColumn;

    HWY_INLINE Axis(const PlaneAxis& axis, int row, int stripLeft, int column)
        : perColumn(loadRows(axis.perColumn, row)) {
        const Ints fine = hn::ShiftRight<16>(hn::Mul(loadRows(axis.perColumnLow, row), all(stripLeft)));
        at = hn::Add(hn::Add(loadRows(axis.atLeft, row), hn::Mul(perColumn, all(stripLeft + column))), fine);
    }

    HWY_INLINE Ints speed() const { return hn::Abs(perColumn); }
    /// How far it can go on without leaving its texel.
    HWY_INLINE Ints room() const { return hn::AndNot(hn::Xor(at, hn::BroadcastSignBit(perColumn)), all(kTexel - 1)); }
};

/// Half of a row block.
struct Rows {
    Axis x;
    Axis y;
    PlaneSampler sampler;

    HWY_INLINE Rows(const PlaneJob& job, int row, int shownRows, int column)
        : x(job.rows->x, row, job.left, column),
          y(job.rows->y, row, job.left, column),
          sampler(job, row, shownRows, x.at, y.at) {}

    HWY_INLINE Ints pairsHere() { return sampler.pairsAt(x.at, y.at); }

    HWY_INLINE void step() {
        x.at = hn::Add(x.at, x.perColumn);
        y.at = hn::Add(y.at, y.perColumn);
    }

    /// Moves on by at most a texel each way, and samples the texel that each row enters first.
    HWY_INLINE Ints advance(int columns) {
        const IntLanes xFirst =
            hn::Lt(hn::Mul(hn::Add(x.room(), all(1)), y.speed()), hn::Mul(hn::Add(y.room(), all(1)), x.speed()));
        const Ints fromX = x.at;
        const Ints fromY = y.at;
        x.at = hn::Add(x.at, hn::Mul(x.perColumn, all(columns)));
        y.at = hn::Add(y.at, hn::Mul(y.perColumn, all(columns)));
        return sampler.pairsAt(hn::IfThenElse(xFirst, x.at, fromX), hn::IfThenElse(xFirst, fromY, y.at));
    }
};

/// The part of a row block that is on one side of the horizon.
struct Target {
    const PlaneOutline* outline = nullptr;  ///< Null if it shows nothing.
    int row = 0;                            ///< Of the frame, at its top.
    int first = kStripWidth;                ///< The columns that it shows in.
    int end = 0;
    bool whole = false;  ///< Each of them shows all of its rows.

    HWY_INLINE void storeMasked(hn::Vec<decltype(kRun)> run, int column, ColourIndex* out) const {
        const Shorts rows = hn::Iota(kShorts, static_cast<std::int16_t>(row));
        const auto shown = hn::AndNot(hn::Gt(hn::Set(kShorts, outline->first[column]), rows),
                                      hn::Gt(hn::Set(kShorts, outline->end[column]), rows));
        const auto bytes = hn::DemoteTo(hn::RebindToSigned<decltype(kRun)>(), hn::VecFromMask(kShorts, shown));
        const auto behind = hn::LoadU(kRun, out + row);
        hn::StoreU(hn::IfThenElse(hn::MaskFromVec(hn::BitCast(kRun, bytes)), run, behind), kRun, out + row);
    }
};

/// Where a block of rows, from `row` of the frame on, shows an outline.
HWY_INLINE Target targetAt(const PlaneOutline* outline, int row) {
    if (outline == nullptr) return {};
    const Shorts top = hn::Set(kShorts, static_cast<std::int16_t>(row));
    const Shorts bottom = hn::Set(kShorts, static_cast<std::int16_t>(row + kRowBlockRows));
    const auto bitsOf = [](auto lanes) HWY_ATTR {
        std::uint64_t bits = 0;
        hn::StoreMaskBits(kShorts, lanes, reinterpret_cast<std::uint8_t*>(&bits));
        return static_cast<std::uint32_t>(bits);
    };
    std::uint32_t shown = 0;
    std::uint32_t whole = 0;
    for (int column = 0; column < kStripWidth; column += kRowBlockRows) {
        const Shorts rows = hn::Sub(hn::Min(hn::LoadU(kShorts, &outline->end[column]), bottom),
                                    hn::Max(hn::LoadU(kShorts, &outline->first[column]), top));
        shown |= bitsOf(hn::Gt(rows, hn::Zero(kShorts))) << column;
        whole |= bitsOf(hn::Eq(rows, hn::Set(kShorts, kRowBlockRows))) << column;
    }
    if (shown == 0) return {};
    const int first = std::countr_zero(shown);
    const int count = kStripWidth - std::countl_zero(shown) - first;
    return {outline, row, first, first + count, std::countr_one(whole >> first) == count};
}

/// Finds where row blocks show an outline, which may be null.
class Targets {
public:
    HWY_INLINE explicit Targets(const PlaneOutline* outline) : outline_(outline) {
        if (outline == nullptr) return;
        wholeTo_ = INT16_MAX;
        for (const std::int16_t first : outline->first) wholeFrom_ = std::max(wholeFrom_, first);
        for (const std::int16_t end : outline->end) wholeTo_ = std::min(wholeTo_, end);
    }

    /// For the block from `row` of the frame on.
    HWY_INLINE Target at(int row) const {
        if (row >= wholeFrom_ && row + kRowBlockRows <= wholeTo_) return {outline_, row, 0, kStripWidth, true};
        return targetAt(outline_, row);
    }

private:
    const PlaneOutline* outline_;
    std::int16_t wholeFrom_ = 0;  ///< The rows that every column shows.
    std::int16_t wholeTo_ = 0;
};

class RowBlock {
public:
    /// It starts at `column`.
    HWY_INLINE RowBlock(const PlaneJob& job, int row, int column, const Target& ceiling, const Target& floor)
        : upper_(job, row, job.endEntry - row, column),
          lower_(job, row + kRows, job.endEntry - row - kRows, column),
          out_(job.out),
          pitch_(job.pitch),
          ceiling_(ceiling),
          floor_(floor),
          column_(column) {}

    /// Near the camera a texel is many pixels wide, so each row crosses at most three texels in a stride of many
    /// columns. Those are sampled, and the columns only choose among them. False if it met a pair that is not baked.
    HWY_INLINE bool drawByTexel(int end, int stride) {
        const Shorts speedX = packed(upper_.x.speed(), lower_.x.speed());
        const Shorts speedY = packed(upper_.y.speed(), lower_.y.speed());
        Shorts first = sampleHere();
        if (!allBaked()) return false;
        while (end - column_ >= kShortestStride) {
            Shorts roomX = packed(upper_.x.room(), lower_.x.room());
            Shorts roomY = packed(upper_.y.room(), lower_.y.room());
            const Shorts second = packed(upper_.advance(stride), lower_.advance(stride));
            if (!allBaked()) return false;
            const Shorts third = sampleHere();
            if (!allBaked()) return false;
            drawColumns(std::min(stride, end - column_), [&]() HWY_ATTR {
                const auto leftX = hn::Lt(roomX, hn::Zero(kShorts));
                const auto leftY = hn::Lt(roomY, hn::Zero(kShorts));
                roomX = hn::Sub(roomX, speedX);
                roomY = hn::Sub(roomY, speedY);
                return hn::IfThenElse(leftY, hn::IfThenElse(leftX, third, second),
                                      hn::IfThenElse(leftX, second, first));
            });
            first = third;
        }
        while (column_ < end) {
            drawColumns(1, [&]() HWY_ATTR { return first; });
            if (column_ == end) break;
            upper_.step();
            lower_.step();
            first = sampleHere();
        }
        return true;
    }

    HWY_INLINE void drawByColumn(int end) {
        for (; column_ < end; upper_.step(), lower_.step()) {
            const Shorts pairs = sampleHere();
            drawColumns(1, [&]() HWY_ATTR { return pairs; });
        }
    }

private:
    HWY_INLINE Shorts sampleHere() { return packed(upper_.pairsHere(), lower_.pairsHere()); }

    /// Then the latest sample holds for the whole of each row's texel, since light is worked out by the texel too.
    bool allBaked() const { return upper_.sampler.allBaked() && lower_.sampler.allBaked(); }

    /// nextPairs() gives each column's pixels in turn.
    template <class NextPairs>
    HWY_INLINE void drawColumns(int count, NextPairs nextPairs) {
        ColourIndex* out = out_ + column_ * pitch_;
        const auto draw = [&](auto store) HWY_ATTR {
            for (const int end = column_ + count; column_ < end; ++column_, out += pitch_) {
                const auto runs = runsOf(nextPairs());
                store(hn::LowerHalf(runs), hn::UpperHalf(kRun, runs));
            }
        };
        if (ceiling_.whole && floor_.whole) {
            draw([&](auto ceiling, auto floor) HWY_ATTR {
                hn::StoreU(ceiling, kRun, out + ceiling_.row);
                hn::StoreU(floor, kRun, out + floor_.row);
            });
        } else if (ceiling_.whole && floor_.outline == nullptr) {
            draw([&](auto ceiling, auto /*floor*/) HWY_ATTR { hn::StoreU(ceiling, kRun, out + ceiling_.row); });
        } else if (floor_.whole && ceiling_.outline == nullptr) {
            draw([&](auto /*ceiling*/, auto floor) HWY_ATTR { hn::StoreU(floor, kRun, out + floor_.row); });
        } else {
            draw([&](auto ceiling, auto floor) HWY_ATTR {
                if (ceiling_.outline != nullptr) ceiling_.storeMasked(ceiling, column_, out);
                if (floor_.outline != nullptr) floor_.storeMasked(floor, column_, out);
            });
        }
    }

    Rows upper_;
    Rows lower_;
    ColourIndex* const out_;
    const std::ptrdiff_t pitch_;
    const Target ceiling_;
    const Target floor_;
    int column_;
};

HWY_INLINE void drawRowBlock(const PlaneJob& job, int row, Target ceiling, Target floor) {
    const int first = std::min(ceiling.first, floor.first);
    const int end = std::max(ceiling.end, floor.end);
    if (first >= end) return;
    for (Target* target : {&ceiling, &floor}) target->whole &= target->first == first && target->end == end;
    const auto fastest = [row](const PlaneAxis& axis) {
        return std::abs(static_cast<int>(axis.perColumn[row + kRowBlockRows - 1]));
    };
    const int stride = std::min(end - first - 1, kTexel / std::max({fastest(job.rows->x), fastest(job.rows->y), 1}));
    if (stride >= kShortestStride && RowBlock(job, row, first, ceiling, floor).drawByTexel(end, stride)) return;
    RowBlock(job, row, first, ceiling, floor).drawByColumn(end);
}

HWY_FLATTEN void drawPlanes(const PlaneJob& job) {
    const int shift = std::max(job.ceiling.shift, job.floor.shift);
    const int lastBlock = job.height - kRowBlockRows;
    if (lastBlock < shift) return scalar::drawPlanes(job);
    const Targets ceilings(job.ceiling.outline);
    const Targets floors(job.floor.outline);
    for (int next = job.firstEntry; next < job.endEntry;) {
        // No block hangs over an edge of the frame. The last one overlaps the one before rather than near the horizon.
        const int row = std::clamp(std::min(next, job.endEntry - kRowBlockRows), next < shift ? 0 : shift, lastBlock);
        drawRowBlock(job, row, row < job.ceiling.shift ? Target{} : ceilings.at(row - job.ceiling.shift),
                     row < job.floor.shift ? Target{} : floors.at(lastBlock - row + job.floor.shift));
        next = row < shift ? std::min(row + kRowBlockRows, shift) : row + kRowBlockRows;
    }
}

void usePlanes(Kernels& kernels) {
    kernels.drawPlanes = drawPlanes;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(usePlanes);

void useVectorPlanes(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(usePlanes)(kernels);
}

}  // namespace castellan
#endif
