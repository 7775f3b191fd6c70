#include "engine/render/kernels/targets.hpp"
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
        : texels(places.texels()),
          way(hn::Or(hn::BroadcastSignBit(saturated(places.steps[0], places.steps[1])), allShorts(1))),
          period(saturated(loadRows(axis.period, row), loadRows(axis.period, row + kIntCount))) {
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

/// No way of drawing takes more samples than there are columns.
struct Samples {
    CellCache cells;
    std::array<Addresses, kStripWidth> addresses;
    std::array<ByRow<ColourIndex>, kStripWidth> colours;
    std::array<ByRow<std::int8_t>, kStripWidth> shownAfter;  ///< A column, counted from the job's first.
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
template <bool kCellsDiffer>
HWY_NOINLINE HWY_FLATTEN bool sampleByTexel(const PlaneJob& job, Part part, int beat, Samples& samples) {
    constexpr hn::Rebind<std::int8_t, decltype(kShorts)> kColumns;
    const int row = part.block + part.row;
    Crossings x(Places(job, job.rows->x, row, job.firstColumn), job.rows->x, row);
    Crossings y(Places(job, job.rows->y, row, job.firstColumn), job.rows->y, row);
    PlaneSampler<kCellsDiffer> sampler(job, samples.cells, row, x.texels, y.texels);
    sampler.findAddresses(x.texels, y.texels, samples.addresses[0]);
    const int lastColumn = (part.end - 1 - job.firstColumn) * kOneColumn;
    int count = 1;
    for (int until = beat; until <= lastColumn + 2 * beat; until += beat, ++count) {
        const Shorts next = hn::Min(x.next, y.next);
        const ShortLanes due = hn::Lt(next, allShorts(std::min(until, lastColumn)));
        if (until > lastColumn && hn::AllFalse(kShorts, due)) break;
        const ShortLanes acrossX = hn::And(due, hn::Eq(next, x.next));
        x.crossIn(acrossX);
        y.crossIn(hn::AndNot(acrossX, due));
        sampler.moveTo(x.texels, y.texels);
        sampler.findAddresses(x.texels, y.texels, samples.addresses[count]);
        hn::Store(hn::DemoteTo(kColumns, hn::ShiftRight<kTimeBits>(next)), kColumns,
                  samples.shownAfter[count].rows + part.row);
    }
    for (const int unused : {count, count + 1})
        hn::Store(hn::Set(kColumns, kStripWidth), kColumns, samples.shownAfter[unused].rows + part.row);
    if (sampler.allBaked())
        lookUp(job.baked->tables(), samples.addresses.data(), count, part.row, samples.colours.data());
    return sampler.allBaked();
}

/// Likewise false.
template <bool kCellsDiffer>
HWY_NOINLINE HWY_FLATTEN bool sampleByColumn(const PlaneJob& job, Part part, Samples& samples) {
    const int row = part.block + part.row;
    Places x(job, job.rows->x, row, part.first);
    Places y(job, job.rows->y, row, part.first);
    PlaneSampler<kCellsDiffer> sampler(job, samples.cells, row, x.texels(), y.texels());
    sampler.findAddresses(x.texels(), y.texels(), samples.addresses[0]);
    const int count = part.end - part.first;
    for (int sample = 1; sample < count; ++sample) {
        x.step();
        y.step();
        sampler.moveTo(x.texels(), y.texels());
        sampler.findAddresses(x.texels(), y.texels(), samples.addresses[sample]);
    }
    if (sampler.allBaked())
        lookUp(job.baked->tables(), samples.addresses.data(), count, part.row, &samples.colours[part.first]);
    return sampler.allBaked();
}

/// A sample for each column, of any texture.
HWY_NOINLINE HWY_FLATTEN void sampleUnbaked(const PlaneJob& job, Part part, bool byTexel, Samples& samples) {
    const int row = part.block + part.row;
    Places wholeX(job, job.rows->x, row, job.firstColumn);
    Places wholeY(job, job.rows->y, row, job.firstColumn);
    Crossings x(wholeX, job.rows->x, row);
    Crossings y(wholeY, job.rows->y, row);
    PlaneSampler<true> sampler(job, samples.cells, row, x.texels, y.texels);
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
        sampler.findColours(x.texels, y.texels, wholeX.halves, wholeY.halves, samples.colours[column].rows + part.row);
    }
}

/// The rows of one column of a block, or as many as a vector holds.
constexpr hn::CappedTag<std::uint8_t, kBlockRows> kRun;
constexpr hn::RebindToSigned<decltype(kRun)> kSignedRun;
constexpr int kRunRows = static_cast<int>(hn::MaxLanes(kRun));
using Run = hn::Vec<decltype(kRun)>;

/// Where a block of rows shows an outline.
class Target {
public:
    HWY_INLINE Target(const PlaneJob& job, int block) : canvas_{job.canvas.pixels + block, job.canvas.pitch} {
        constexpr hn::Rebind<std::int8_t, decltype(kShorts)> kRows;
        ColumnSet whole = 0;
        for (int column = 0; column < kStripWidth; column += kShortCount) {
            const auto inBlock = [&](const auto& rows) HWY_ATTR {
                const Shorts down = hn::Sub(hn::Load(kShorts, &rows[column]), allShorts(block));
                return hn::Min(hn::Max(down, hn::Zero(kShorts)), allShorts(kBlockRows));
            };
            const Shorts first = inBlock(job.outline->first);
            const Shorts end = inBlock(job.outline->end);
            hn::StoreU(hn::DemoteTo(kRows, first), kRows, &first_[column]);
            hn::StoreU(hn::DemoteTo(kRows, end), kRows, &end_[column]);
            shown_ |= bitsOf(kShorts, hn::Lt(first, end)) << column;
            whole |= bitsOf(kShorts, hn::Eq(hn::Sub(end, first), allShorts(kBlockRows))) << column;
        }
        isWhole_ = whole == columnsFrom(job.firstColumn, endOf(shown_));
    }

    ColumnSet shown() const { return shown_; }

    /// For each run of rows, calls draw(row, store), which gives store(column, run) the colours from that row down.
    template <class Draw>
    HWY_INLINE void fill(Draw draw) const {
        for (int row = 0; row < kBlockRows; row += kRunRows) {
            const Canvas canvas{canvas_.pixels + row, canvas_.pitch};
            if (isWhole_) {
                draw(row, [=](int column, Run run) HWY_ATTR { hn::Store(run, kRun, canvas.column(column)); });
                continue;
            }
            const auto rows = hn::Iota(kSignedRun, static_cast<std::int8_t>(row));
            draw(row, [&](int column, Run run) HWY_ATTR {
                const auto shown = hn::AndNot(hn::Gt(hn::Set(kSignedRun, first_[column]), rows),
                                              hn::Gt(hn::Set(kSignedRun, end_[column]), rows));
                ColourIndex* out = canvas.column(column);
                hn::Store(hn::IfThenElse(hn::RebindMask(kRun, shown), run, hn::Load(kRun, out)), kRun, out);
            });
        }
    }

private:
    Canvas canvas_;
    std::array<std::int8_t, kStripWidth> first_;
    std::array<std::int8_t, kStripWidth> end_;
    ColumnSet shown_ = 0;
    bool isWhole_;  ///< Each column, from the job's first to the last that is shown, shows all of its rows.
};

/// In each beat, a column chooses among three samples: that which all the rows have reached, and the next two.
template <class Store>
HWY_INLINE void storeByTexel(const Samples& samples, int row, int first, int end, int beat, Store store) {
    const auto colours = [&](int sample) HWY_ATTR { return hn::Load(kRun, samples.colours[sample].rows + row); };
    const auto shownAfter = [&](int sample)
                                HWY_ATTR { return hn::Load(kSignedRun, samples.shownAfter[sample].rows + row); };
    auto now = hn::Zero(kSignedRun);
    for (int column = first, sample = 0, until = first * kOneColumn + beat; column < end; ++sample, until += beat) {
        const Run reached = colours(sample);
        const Run next = colours(sample + 1);
        const Run afterNext = colours(sample + 2);
        const auto toNext = shownAfter(sample + 1);
        const auto toAfterNext = shownAfter(sample + 2);
        const int endOfBeat = std::min((until + kOneColumn - 1) >> kTimeBits, end);
        do {
            const Run run = hn::IfThenElse(hn::RebindMask(kRun, hn::Gt(now, toNext)), next, reached);
            store(column, hn::IfThenElse(hn::RebindMask(kRun, hn::Gt(now, toAfterNext)), afterNext, run));
            now = hn::Add(now, hn::Set(kSignedRun, 1));
        } while (++column < endOfBeat);
    }
}

/// In three loops: it finds the address of every sample, looks them all up, and then stores the columns.
template <bool kCellsDiffer>
HWY_INLINE void drawBlock(const PlaneJob& job, int block, Samples& samples) {
    const Target target(job, block);
    if (target.shown() == 0) return;
    const int first = firstOf(target.shown());
    const int end = endOf(target.shown());
    const std::optional<int> beat = job.beatOf(block);
    const int firstRow = std::max(job.bounds.first - block, 0) & -kShortCount;
    const int endRow = std::min(job.bounds.end - block, kBlockRows);
    bool allBaked = true;
    for (int row = firstRow; row < endRow && allBaked; row += kShortCount) {
        allBaked = beat ? sampleByTexel<kCellsDiffer>(job, {block, row, first, end}, *beat, samples)
                        : sampleByColumn<kCellsDiffer>(job, {block, row, first, end}, samples);
    }
    for (int row = firstRow; row < endRow && !allBaked; row += kShortCount)
        sampleUnbaked(job, {block, row, first, end}, beat.has_value(), samples);
    target.fill([&, fromColumn = job.firstColumn](int row, auto store) HWY_ATTR {
        if (beat && allBaked) return storeByTexel(samples, row, fromColumn, end, *beat, store);
        for (int column = first; column < end; ++column)
            store(column, hn::Load(kRun, samples.colours[column].rows + row));
    });
}

HWY_FLATTEN void drawPlane(const PlaneJob& job) {
    const bool cellsDiffer = job.planes->all.size() > 1 || !job.evenLight;
    Samples samples;
    for (int block = job.bounds.first & -kBlockRows; block < job.bounds.end; block += kBlockRows)
        cellsDiffer ? drawBlock<true>(job, block, samples) : drawBlock<false>(job, block, samples);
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
