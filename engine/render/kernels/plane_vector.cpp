#include "engine/render/kernels/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/plane_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <array>
#include <bit>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/plane_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void usePlanes(Kernels& /*kernels*/) {}
#else

/// One coordinate of some rows, on its way across the strip a column at a time.
struct Places {
    std::array<Ints, 2> halves;
    std::array<Ints, 2> steps;

    /// At a column of the strip.
    HWY_INLINE Places(const PlaneJob& job, const PlaneAxis& axis, int row, int column)
        : halves{start(job, axis, row, column), start(job, axis, row + kIntCount, column)},
          steps{loadRows(axis.perColumn, row), loadRows(axis.perColumn, row + kIntCount)} {}

    /// PlaneAxis::at for the job's first column, and whole steps from there.
    static HWY_INLINE Ints start(const PlaneJob& job, const PlaneAxis& axis, int row, int column) {
        const Ints fine =
            hn::ShiftRight<16>(hn::Mul(loadRows(axis.perColumnLow, row), all(job.left + job.firstColumn)));
        return hn::Add(
            hn::Add(loadRows(axis.atLeft, row), hn::Mul(loadRows(axis.perColumn, row), all(job.left + column))), fine);
    }

    HWY_INLINE Shorts texels() const {
        return truncated(hn::ShiftRight<kFineBits>(halves[0]), hn::ShiftRight<kFineBits>(halves[1]));
    }

    HWY_INLINE void step() { halves = {hn::Add(halves[0], steps[0]), hn::Add(halves[1], steps[1])}; }
};

/// The same, a texel at a time: a DDA, as a ray has for cells.
struct Crossings {
    Shorts texels;
    Shorts way;  ///< 1 or -1.
    Shorts period;
    Shorts next;  ///< When it leaves its texel.

    HWY_INLINE Crossings(const Places& places, const PlaneAxis& axis, int row)
        : texels(places.texels()), way(loadRows(axis.way, row)), period(loadRows(axis.shortPeriod, row)) {
        const auto first = [&](int half, int from) HWY_ATTR {
            const Ints room = hn::AndNot(hn::Xor(places.halves[half], hn::BroadcastSignBit(places.steps[half])),
                                         all((1 << kFineBits) - 1));
            const Ints time = hn::ShiftRight<kFineBits>(hn::Mul(hn::Add(room, all(1)), loadRows(axis.period, from)));
            return hn::IfThenElse(hn::Lt(room, loadRows(axis.reach, from)), time, all(kAfterTheStrip));
        };
        next = saturated(first(0, row), first(1, row + kIntCount));
    }

    HWY_INLINE void crossIn(ShortLanes lanes) {
        texels = hn::IfThenElse(lanes, hn::Add(texels, way), texels);
        next = hn::IfThenElse(lanes, hn::SaturatedAdd(next, period), next);
    }
};

/// Some of the rows of a block, in the columns from `first` up to `end`.
struct Part {
    int block;
    int row;  ///< Within the block.
    int first;
    int end;
};

/// Time passes in beats, and in each a row moves on to its next texel if that is due. No row meets more texels than
/// one a beat and one over, so none falls more than a beat behind. False if it met a texture that is not baked.
template <bool kPiecesDiffer>
HWY_NOINLINE HWY_FLATTEN bool sampleByTexel(const PlaneJob& job, Part part, int beat, Samples& samples) {
    constexpr hn::Rebind<std::int8_t, decltype(kShorts)> kColumns;
    const PlaneRows& rows = job.blockOf(part.block);
    const int row = part.row;
    Crossings x(Places(job, rows.x, row, job.firstColumn), rows.x, row);
    Crossings y(Places(job, rows.y, row, job.firstColumn), rows.y, row);
    PlaneSampler<kPiecesDiffer> sampler(job, samples.pieces, part.block, row, x.texels, y.texels);
    sampler.findAddresses(x.texels, y.texels, samples.addresses[0]);
    const int lastColumn = (part.end - 1 - job.firstColumn) * kOneColumn;
    int count = 1;
    for (int until = beat; until <= lastColumn + 2 * beat; until += beat, ++count) {
        const Shorts next = hn::Min(x.next, y.next);
        if (until > lastColumn && hn::AllFalse(kShorts, hn::Lt(next, allShorts(lastColumn)))) break;
        const Shorts due = hn::Min(next, allShorts(std::min(until, lastColumn) - 1));
        x.crossIn(hn::Eq(x.next, due));
        y.crossIn(hn::Eq(y.next, due));
        sampler.moveTo(x.texels, y.texels);
        sampler.findAddresses(x.texels, y.texels, samples.addresses[count]);
        hn::Store(hn::DemoteTo(kColumns, hn::ShiftRight<kTimeBits>(next)), kColumns,
                  &samples.shownAfter[count][part.row]);
    }
    for (const int unused : {count, count + 1})
        hn::Store(hn::Set(kColumns, kStripWidth), kColumns, &samples.shownAfter[unused][part.row]);
    if (sampler.allBaked()) samples.lookUpAll(job, part.row, 0, count);
    return sampler.allBaked();
}

/// Likewise false.
template <bool kPiecesDiffer>
HWY_NOINLINE HWY_FLATTEN bool sampleByColumn(const PlaneJob& job, Part part, Samples& samples) {
    const PlaneRows& rows = job.blockOf(part.block);
    const int row = part.row;
    Places x(job, rows.x, row, part.first);
    Places y(job, rows.y, row, part.first);
    PlaneSampler<kPiecesDiffer> sampler(job, samples.pieces, part.block, row, x.texels(), y.texels());
    sampler.findAddresses(x.texels(), y.texels(), samples.addresses[0]);
    const int count = part.end - part.first;
    for (int sample = 1; sample < count; ++sample) {
        x.step();
        y.step();
        sampler.moveTo(x.texels(), y.texels());
        sampler.findAddresses(x.texels(), y.texels(), samples.addresses[sample]);
    }
    if (sampler.allBaked()) samples.lookUpAll(job, part.row, part.first, count);
    return sampler.allBaked();
}

/// A sample for each column, of any texture.
HWY_NOINLINE HWY_FLATTEN void sampleUnbaked(const PlaneJob& job, Part part, bool byTexel, Samples& samples) {
    const PlaneRows& rows = job.blockOf(part.block);
    const int row = part.row;
    Places wholeX(job, rows.x, row, job.firstColumn);
    Places wholeY(job, rows.y, row, job.firstColumn);
    Crossings x(wholeX, rows.x, row);
    Crossings y(wholeY, rows.y, row);
    PlaneSampler<true> sampler(job, samples.pieces, part.block, row, x.texels, y.texels);
    for (int column = job.firstColumn; column < part.end; ++column, wholeX.step(), wholeY.step()) {
        if (byTexel) {
            const Shorts now = allShorts((column - job.firstColumn) * kOneColumn);
            x.crossIn(hn::Lt(x.next, now));
            y.crossIn(hn::Lt(y.next, now));
        } else {
            x.texels = wholeX.texels();
            y.texels = wholeY.texels();
        }
        sampler.moveTo(x.texels, y.texels);
        sampler.findColours(x.texels, y.texels, wholeX.halves, wholeY.halves, &samples.colours[column][part.row]);
    }
}

/// In three loops: it finds the address of every sample, looks them all up, and then stores the columns.
template <bool kPiecesDiffer>
HWY_INLINE void drawBlock(const PlaneJob& job, int block, Samples& samples) {
    const PlaneTarget target(job, block);
    if (target.shown() == 0) return;
    const int first = firstOf(target.shown());
    const int end = endOf(target.shown());
    const std::optional<int> beat = job.beatOf(block);
    const int firstRow = std::max(job.bounds.first - block, 0) & -kShortCount;
    const int endRow = std::min(job.bounds.end - block, kBlockRows);
    bool allBaked = true;
    for (int row = firstRow; row < endRow && allBaked; row += kShortCount) {
        allBaked = beat ? sampleByTexel<kPiecesDiffer>(job, {block, row, first, end}, *beat, samples)
                        : sampleByColumn<kPiecesDiffer>(job, {block, row, first, end}, samples);
    }
    for (int row = firstRow; row < endRow && !allBaked; row += kShortCount)
        sampleUnbaked(job, {block, row, first, end}, beat.has_value(), samples);
    target.store(samples, allBaked ? beat : std::nullopt);
}

HWY_FLATTEN void drawPlane(const PlaneJob& job) {
    const bool piecesDiffer = job.planes->all.size() > 1 || !job.evenLight || job.baked->pieceBits() > 0;
    Samples samples;
    for (int block = job.bounds.first & -kBlockRows; block < job.bounds.end; block += kBlockRows)
        piecesDiffer ? drawBlock<true>(job, block, samples) : drawBlock<false>(job, block, samples);
}

void usePlanes(Kernels& kernels) {
    kernels.drawPlane = drawPlane;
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
