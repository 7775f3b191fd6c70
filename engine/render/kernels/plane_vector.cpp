// Highway compiles this file once for each instruction set. Vectors of unknown size cannot be members, so not for SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/plane_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <array>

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
constexpr hn::Repartition<std::int16_t, decltype(kInts)> kShorts;
using Shorts = hn::Vec<decltype(kShorts)>;

constexpr int kTexel = 1 << (kPlaneBits - Planes::kSideBits);
/// A stride takes two samples, so it pays only when it crosses more columns than that.
constexpr int kShortestStride = 3;

HWY_INLINE Shorts packed(Ints upper, Ints lower) {
    return hn::BitCast(kShorts, hn::OrAnd(hn::ShiftLeft<16>(lower), upper, all(0xFFFF)));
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

struct Sample {
    Shorts pairs;
    Shorts openings;
    Overhead overhead;
    bool baked;  ///< Then it holds for the whole of each row's texel, since light is worked out by the texel too.
};

class RowBlock {
public:
    /// It starts at `column`.
    HWY_INLINE RowBlock(const PlaneJob& job, int row, int shownRows, int column)
        : upper_(job, row, shownRows, column),
          lower_(job, row + kRows, shownRows - kRows, column),
          job_(job),
          row_(row),
          column_(column) {}

    /// Near the camera a texel is many pixels wide, so each row crosses at most three texels in a stride of many
    /// columns. Those are sampled, and the columns only choose among them. False if it met a pair that is not baked.
    HWY_INLINE bool drawByTexel(int end, int stride) {
        const Shorts speedX = packed(upper_.x.speed(), lower_.x.speed());
        const Shorts speedY = packed(upper_.y.speed(), lower_.y.speed());
        for (Sample first = sampleHere(); column_ < end;) {
            Shorts roomX = packed(upper_.x.room(), lower_.x.room());
            Shorts roomY = packed(upper_.y.room(), lower_.y.room());
            const Sample second = sampleOf(upper_.advance(stride), lower_.advance(stride));
            const Sample third = sampleHere();
            if (!first.baked || !second.baked || !third.baked) return false;
            drawColumns(std::min(stride, end - column_), first.overhead | second.overhead | third.overhead,
                        [&](Shorts& openings) HWY_ATTR {
                            const auto leftX = hn::Lt(roomX, hn::Zero(kShorts));
                            const auto leftY = hn::Lt(roomY, hn::Zero(kShorts));
                            roomX = hn::Sub(roomX, speedX);
                            roomY = hn::Sub(roomY, speedY);
                            const auto chosen = [&](Shorts Sample::*part) HWY_ATTR {
                                return hn::IfThenElse(leftY, hn::IfThenElse(leftX, third.*part, second.*part),
                                                      hn::IfThenElse(leftX, second.*part, first.*part));
                            };
                            openings = chosen(&Sample::openings);
                            return chosen(&Sample::pairs);
                        });
            first = third;
        }
        return true;
    }

    HWY_INLINE void drawByColumn(int end) {
        for (; column_ < end; upper_.step(), lower_.step()) {
            const Sample sample = sampleHere();
            drawColumns(1, sample.overhead, [&](Shorts& openings) HWY_ATTR {
                openings = sample.openings;
                return sample.pairs;
            });
        }
    }

private:
    HWY_INLINE Sample sampleHere() { return sampleOf(upper_.pairsHere(), lower_.pairsHere()); }

    HWY_INLINE Sample sampleOf(Ints upperPairs, Ints lowerPairs) const {
        const PlaneSampler& upper = upper_.sampler;
        const PlaneSampler& lower = lower_.sampler;
        return {packed(upperPairs, lowerPairs), packed(upper.openings(), lower.openings()),
                static_cast<Overhead>(upper.overhead() | lower.overhead()), upper.allBaked() && lower.allBaked()};
    }

    /// nextPairs(openings) gives each column's pixels in turn.
    template <class NextPairs>
    HWY_INLINE void drawColumns(int count, Overhead overhead, NextPairs nextPairs) {
        const std::ptrdiff_t pitch = job_.pitch;
        const std::ptrdiff_t toFloor = job_.height - 2 * row_ - kRowBlockRows;
        ColourIndex* out = job_.out + column_ * pitch + row_;
        const auto draw = [&](auto storeCeiling) HWY_ATTR {
            for (int i = 0; i < count; ++i, out += pitch) {
                Shorts openings;
                const auto runs = runsOf(nextPairs(openings));
                storeCeiling(hn::LowerHalf(runs), openings);
                hn::StoreU(hn::UpperHalf(kRun, runs), kRun, out + toFloor);
            }
        };
        if (overhead == kRoofed) {
            draw([&](auto ceiling, Shorts /*openings*/) HWY_ATTR { hn::StoreU(ceiling, kRun, out); });
        } else if (overhead == kOpen) {
            draw([](auto /*ceiling*/, Shorts /*openings*/) HWY_ATTR {});
        } else {
            draw([&](auto ceiling, Shorts openings) HWY_ATTR {
                const auto open = hn::MaskFromVec(hn::LowerHalf(runsOf(openings)));
                hn::StoreU(hn::IfThenElse(open, hn::LoadU(kRun, out), ceiling), kRun, out);
            });
        }
        column_ += count;
    }

    Rows upper_;
    Rows lower_;
    const PlaneJob& job_;
    int row_;
    int column_;
};

HWY_FLATTEN void drawRowBlock(const PlaneJob& job, int row, int shownRows, int first, int end) {
    const auto fastest = [row](const PlaneAxis& axis) {
        return std::abs(static_cast<int>(axis.perColumn[row + kRowBlockRows - 1]));
    };
    const int stride = std::min(end - first, kTexel / std::max({fastest(job.rows->x), fastest(job.rows->y), 1}));
    if (stride >= kShortestStride && RowBlock(job, row, shownRows, first).drawByTexel(end, stride)) return;
    RowBlock(job, row, shownRows, first).drawByColumn(end);
}

void drawPlanes(const PlaneJob& job) {
    const int lastRowBlock = job.height / 2 - kRowBlockRows;
    if (lastRowBlock < 0) return scalar::drawPlanes(job);
    const int rowCount = *std::max_element(job.wallTops, job.wallTops + job.width);
    for (int row = 0, first = 0, end = job.width; row < rowCount; row += kRowBlockRows) {
        while (job.wallTops[first] <= row) ++first;
        while (job.wallTops[end - 1] <= row) --end;
        // The last block overlaps the one before it rather than cross the horizon.
        const int top = std::min(row, lastRowBlock);
        drawRowBlock(job, top, rowCount - top, first, end);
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
