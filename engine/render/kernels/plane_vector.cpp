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

constexpr int kTexel = 1 << kFineBits;
/// A stride takes two samples, so it pays only when it crosses more columns than that.
constexpr int kShortestStride = 3;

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

/// One coordinate of a block's rows, on its way across the strip.
struct Axis {
    Ints upper;
    Ints lower;
    Ints upperStep;
    Ints lowerStep;

    HWY_INLINE Axis(const PlaneAxis& axis, int row, int stripLeft, int column)
        : upperStep(loadRows(axis.perColumn, row)), lowerStep(loadRows(axis.perColumn, row + kRows)) {
        const auto start = [&](int from, Ints step) HWY_ATTR {
            const Ints fine = hn::ShiftRight<16>(hn::Mul(loadRows(axis.perColumnLow, from), all(stripLeft)));
            return hn::Add(hn::Add(loadRows(axis.atLeft, from), hn::Mul(step, all(stripLeft + column))), fine);
        };
        upper = start(row, upperStep);
        lower = start(row + kRows, lowerStep);
    }

    HWY_INLINE Shorts texels() const { return packed<kFineBits>(upper, lower); }

    HWY_INLINE void step() {
        upper = hn::Add(upper, upperStep);
        lower = hn::Add(lower, lowerStep);
    }
};

/// The same, where no row leaves more than one texel in a stride, so that it all fits in 16 bits.
struct SlowAxis {
    Shorts texels;
    Shorts way;    ///< 1 or -1.
    Shorts speed;  ///< In a column.
    Shorts room;   ///< How far it can go on without leaving its texel.

    HWY_INLINE explicit SlowAxis(const Axis& axis) : texels(axis.texels()) {
        const Shorts step = packed(axis.upperStep, axis.lowerStep);
        const Shorts backward = hn::BroadcastSignBit(step);
        way = hn::Or(backward, allShorts(1));
        speed = hn::Abs(step);
        room = hn::AndNot(hn::Xor(packed(axis.upper, axis.lower), backward), allShorts(kTexel - 1));
    }

    HWY_INLINE void advance(int columns) {
        room = hn::Sub(room, hn::Mul(speed, allShorts(columns)));
        texels = hn::Add(texels, hn::And(way, hn::BroadcastSignBit(room)));
        room = hn::And(room, allShorts(kTexel - 1));
    }
};

/// Which rows leave their texel across x before they leave it across y: those where one room over its speed is less.
HWY_INLINE hn::Mask<decltype(kShorts)> leaveAcrossXFirst(const SlowAxis& x, const SlowAxis& y) {
    const auto product = [](Shorts room, Shorts speed, auto half)
                             HWY_ATTR { return hn::Mul(half(hn::Add(room, allShorts(1))), half(speed)); };
    const auto isSooner = [&](auto half) HWY_ATTR {
        return hn::VecFromMask(kInts, hn::Lt(product(x.room, y.speed, half), product(y.room, x.speed, half)));
    };
    return hn::MaskFromVec(packed(isSooner([](Shorts both) HWY_ATTR { return upperOf(both); }),
                                  isSooner([](Shorts both) HWY_ATTR { return lowerOf(both); })));
}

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

/// No way of drawing takes more samples than there are columns.
struct Samples {
    std::array<Addresses, kStripWidth> floors;
    std::array<Addresses, kStripWidth> ceilings;
    std::array<Colours, kStripWidth> colours;
};

/// Draws a block of rows across some columns of the strip, in three loops: it finds the address of every sample, looks
/// them all up, and then stores the columns.
template <bool kFloor, bool kCeiling>
class RowBlock {
public:
    HWY_INLINE RowBlock(const PlaneJob& job, int row, int first, int end, const Target& ceiling, const Target& floor,
                        Samples& samples)
        : x_(job.rows->x, row, job.left, first),
          y_(job.rows->y, row, job.left, first),
          sampler_(job, row),
          job_(job),
          ceiling_(ceiling),
          floor_(floor),
          first_(first),
          end_(end),
          samples_(samples) {
        sampler_.beginAt(x_.texels(), y_.texels());
    }

    /// Near the camera a texel is many pixels wide, so each row crosses at most three texels in a stride of many
    /// columns. Those are sampled, and the columns only choose among them. False if it met a texture that is not baked.
    HWY_INLINE bool drawByTexel(int stride) {
        const SlowAxis startX(x_);
        const SlowAxis startY(y_);
        SlowAxis x = startX;
        SlowAxis y = startY;
        note(x.texels, y.texels);
        for (int column = first_; column + 1 < end_; column += stride) {
            const auto xFirst = leaveAcrossXFirst(x, y);
            const Shorts fromX = x.texels;
            const Shorts fromY = y.texels;
            x.advance(stride);
            y.advance(stride);
            sample(hn::IfThenElse(xFirst, x.texels, fromX), hn::IfThenElse(xFirst, fromY, y.texels));
            sample(x.texels, y.texels);
        }
        if (!lookUpSamples()) return false;

        Shorts roomX = startX.room;
        Shorts roomY = startY.room;
        for (int column = first_, index = 0; column < end_; column += stride, index += 2) {
            const Shorts first = samples_.colours[index].load();
            const Shorts second = samples_.colours[std::min(index + 1, count_ - 1)].load();
            const Shorts third = samples_.colours[std::min(index + 2, count_ - 1)].load();
            storeColumns(column, std::min(column + stride, end_), [&]() HWY_ATTR {
                const auto leftX = hn::Lt(roomX, hn::Zero(kShorts));
                const auto leftY = hn::Lt(roomY, hn::Zero(kShorts));
                roomX = hn::Sub(roomX, startX.speed);
                roomY = hn::Sub(roomY, startY.speed);
                return hn::IfThenElse(leftY, hn::IfThenElse(leftX, third, second),
                                      hn::IfThenElse(leftX, second, first));
            });
            roomX = hn::And(roomX, allShorts(kTexel - 1));
            roomY = hn::And(roomY, allShorts(kTexel - 1));
        }
        return true;
    }

    /// Likewise false.
    HWY_INLINE bool drawByColumn() {
        note(x_.texels(), y_.texels());
        for (int column = first_ + 1; column < end_; ++column) {
            x_.step();
            y_.step();
            sample(x_.texels(), y_.texels());
        }
        if (!lookUpSamples()) return false;
        const Colours* next = samples_.colours.data();
        storeColumns(first_, end_, [&]() HWY_ATTR { return (next++)->load(); });
        return true;
    }

    HWY_INLINE void drawUnbaked() {
        for (int column = first_; column < end_; ++column, x_.step(), y_.step()) {
            sampler_.moveTo(x_.texels(), y_.texels());
            const Shorts colours = sampler_.coloursAt(x_.upper, y_.upper, x_.lower, y_.lower);
            storeColumns(column, column + 1, [&]() HWY_ATTR { return colours; });
        }
    }

    bool allBaked() const { return sampler_.allBaked(); }

private:
    HWY_INLINE void note(Shorts x, Shorts y) {
        sampler_.findAddresses(x, y, samples_.floors[count_], samples_.ceilings[count_]);
        ++count_;
    }

    HWY_INLINE void sample(Shorts x, Shorts y) {
        sampler_.moveTo(x, y);
        note(x, y);
    }

    HWY_INLINE bool lookUpSamples() {
        if (!sampler_.allBaked()) return false;
        const auto lookUpIn = [&](const auto& table, const auto& addresses, int side) HWY_ATTR {
            lookUp(table.data(), addresses.data(), count_, side, samples_.colours.data());
        };
        if (sampler_.isPaired()) {
            lookUpIn(job_.planes->paired, samples_.floors, 0);
        } else {
            if (kFloor) lookUpIn(job_.planes->baked, samples_.floors, 0);
            if (kCeiling) lookUpIn(job_.planes->baked, samples_.ceilings, 1);
        }
        return true;
    }

    /// nextColours() gives each column's pixels in turn.
    template <class NextColours>
    HWY_INLINE void storeColumns(int first, int end, NextColours nextColours) const {
        const Target ceiling = ceiling_;
        const Target floor = floor_;
        const std::ptrdiff_t pitch = job_.pitch;
        ColourIndex* out = job_.out + first * pitch;
        const bool whole = (!kCeiling || ceiling.whole) && (!kFloor || floor.whole);
        for (int column = first; column < end; ++column, out += pitch) {
            const auto runs = runsOf(nextColours());
            if (HWY_LIKELY(whole)) {
                if (kCeiling) hn::StoreU(hn::LowerHalf(runs), kRun, out + ceiling.row);
                if (kFloor) hn::StoreU(hn::UpperHalf(kRun, runs), kRun, out + floor.row);
            } else {
                if (kCeiling) ceiling.storeMasked(hn::LowerHalf(runs), column, out);
                if (kFloor) floor.storeMasked(hn::UpperHalf(kRun, runs), column, out);
            }
        }
    }

    Axis x_;
    Axis y_;
    PlaneSampler<kFloor, kCeiling> sampler_;
    const PlaneJob& job_;
    const Target& ceiling_;
    const Target& floor_;
    const int first_;
    const int end_;
    int count_ = 0;  ///< Of the samples so far.
    Samples& samples_;
};

template <bool kFloor, bool kCeiling>
HWY_NOINLINE HWY_FLATTEN void drawUnbaked(const PlaneJob& job, int row, int first, int end, const Target& ceiling,
                                          const Target& floor, Samples& samples) {
    RowBlock<kFloor, kCeiling>(job, row, first, end, ceiling, floor, samples).drawUnbaked();
}

template <bool kFloor, bool kCeiling>
HWY_NOINLINE HWY_FLATTEN void drawRowBlock(const PlaneJob& job, int row, Target ceiling, Target floor) {
    const int first = std::min(ceiling.first, floor.first);
    const int end = std::max(ceiling.end, floor.end);
    for (Target* target : {&ceiling, &floor}) target->whole &= target->first == first && target->end == end;
    const auto fastest = [row](const PlaneAxis& axis) {
        return std::abs(static_cast<int>(axis.perColumn[row + kRowBlockRows - 1]));
    };
    const int stride = std::min(end - first, kTexel / std::max({fastest(job.rows->x), fastest(job.rows->y), 1}));
    Samples samples;
    RowBlock<kFloor, kCeiling> block(job, row, first, end, ceiling, floor, samples);
    if (block.allBaked() && (stride >= kShortestStride ? block.drawByTexel(stride) : block.drawByColumn())) return;
    drawUnbaked<kFloor, kCeiling>(job, row, first, end, ceiling, floor, samples);
}

HWY_INLINE void drawRowBlock(const PlaneJob& job, int row, const Target& ceiling, const Target& floor) {
    if (ceiling.outline != nullptr && floor.outline != nullptr)
        return drawRowBlock<true, true>(job, row, ceiling, floor);
    if (floor.outline != nullptr) return drawRowBlock<true, false>(job, row, ceiling, floor);
    if (ceiling.outline != nullptr) drawRowBlock<false, true>(job, row, ceiling, floor);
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
