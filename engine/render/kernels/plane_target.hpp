// Included once for each instruction set, which is what Highway's toggle is for.
#if defined(CASTELLAN_PLANE_TARGET) == defined(HWY_TARGET_TOGGLE)
#ifdef CASTELLAN_PLANE_TARGET
#undef CASTELLAN_PLANE_TARGET
#else
#define CASTELLAN_PLANE_TARGET
#endif

#include "engine/render/kernels/plane_sampler.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

/// The rows of one column of a block, or as many as a vector holds.
constexpr hn::CappedTag<std::uint8_t, kBlockRows> kRun;
constexpr hn::RebindToSigned<decltype(kRun)> kSignedRun;
constexpr int kRunRows = static_cast<int>(hn::MaxLanes(kRun));
using Run = hn::Vec<decltype(kRun)>;
using RunLanes = hn::Mask<decltype(kSignedRun)>;

struct MirroredRuns {
    Run ceiling;
    Run floor;  ///< In the order of the ceiling's rows.
};

HWY_INLINE Run chosen(RunLanes lanes, Run yes, Run no) {
    return hn::IfThenElse(hn::RebindMask(kRun, lanes), yes, no);
}

HWY_INLINE MirroredRuns chosen(RunLanes lanes, const MirroredRuns& yes, const MirroredRuns& no) {
    return {chosen(lanes, yes.ceiling, no.ceiling), chosen(lanes, yes.floor, no.floor)};
}

/// The oldest Highway in use reverses no bytes.
HWY_INLINE Run upsideDown(Run run) {
    constexpr hn::Repartition<std::uint64_t, decltype(kRun)> kEights;
    const Run withinEights = hn::And(hn::Xor(hn::Iota(kRun, 0), hn::Set(kRun, 7)), hn::Set(kRun, kWindow - 1));
    return hn::BitCast(kRun, hn::Reverse(kEights, hn::BitCast(kEights, hn::TableLookupBytes(run, withinEights))));
}

/// Where a block of a plane's rows shows, and the storing of its samples there.
class PlaneTarget {
public:
    HWY_INLINE PlaneTarget(const PlaneJob& job, int block) : job_(job), block_(block) {
        constexpr hn::Rebind<std::int8_t, decltype(kShorts)> kRows;
        const bool isFree = !(*job.inUse)[block / kBlockRows];
        const Shorts top = allShorts(std::max(job.bounds.first - block, 0));
        const Shorts bottom = allShorts(std::min(job.bounds.end - block, kBlockRows));
        const auto inBlock = [&](const std::int16_t& rows) HWY_ATTR {
            return hn::Min(hn::Max(hn::SaturatedSub(hn::Load(kShorts, &rows), allShorts(block)), top), bottom);
        };
        ColumnSet whole = 0;
        for (int column = 0; column < kStripWidth; column += kShortCount) {
            const Shorts first = inBlock(job.outline->first[column]);
            const Shorts end = inBlock(job.outline->end[column]);
            shown_ |= bitsOf(kShorts, hn::Lt(first, end)) << column;
            if (isFree) continue;
            hn::StoreU(hn::DemoteTo(kRows, first), kRows, &first_[column]);
            hn::StoreU(hn::DemoteTo(kRows, end), kRows, &end_[column]);
            whole |= bitsOf(kShorts, hn::Eq(hn::Sub(end, first), allShorts(kBlockRows))) << column;
        }
        isWhole_ = isFree || whole == columnsFrom(job.firstColumn, endOf(shown_));
    }

    ColumnSet shown() const { return shown_; }

    /// Without a beat, there is a sample for each column.
    HWY_INLINE void store(const Samples& samples, std::optional<int> beat) const {
        for (int row = 0; row < kBlockRows; row += kRunRows)
            job_.mirror ? storeMirrored(samples, row, beat) : storeRun(samples, row, beat);
    }

private:
    HWY_INLINE Canvas canvasFrom(int row) const { return {job_.canvas.pixels + row, job_.canvas.pitch}; }

    HWY_INLINE void storeRun(const Samples& samples, int row, std::optional<int> beat) const {
        const Canvas canvas = canvasFrom(block_ + row);
        const auto coloursOf = [&](int sample) HWY_ATTR { return hn::Load(kRun, &samples.colours[sample][row]); };
        if (isWhole_) {
            return forEachRun(samples, row, beat, coloursOf,
                              [=](int column, Run run) HWY_ATTR { hn::Store(run, kRun, canvas.column(column)); });
        }
        const auto rows = hn::Iota(kSignedRun, static_cast<std::int8_t>(row));
        forEachRun(samples, row, beat, coloursOf, [&](int column, Run run) HWY_ATTR {
            const RunLanes shown = hn::AndNot(hn::Gt(hn::Set(kSignedRun, first_[column]), rows),
                                              hn::Gt(hn::Set(kSignedRun, end_[column]), rows));
            ColourIndex* out = canvas.column(column);
            hn::Store(chosen(shown, run, hn::Load(kRun, out)), kRun, out);
        });
    }

    HWY_INLINE void storeMirrored(const Samples& samples, int row, std::optional<int> beat) const {
        const Canvas ceiling = canvasFrom(block_ + row);
        const Canvas floor = canvasFrom(job_.mirror->imageOf({block_ + row, block_ + row + kRunRows}).first);
        const auto coloursOf = [&](int sample) HWY_ATTR {
            const auto* bytes = reinterpret_cast<const ColourIndex*>(&samples.pairs[sample][row]);
            const Run upper = hn::Load(kRun, bytes);
            const Run lower = hn::Load(kRun, bytes + kRunRows);
            return MirroredRuns{hn::ConcatEven(kRun, lower, upper), hn::ConcatOdd(kRun, lower, upper)};
        };
        forEachRun(samples, row, beat, coloursOf, [=](int column, const MirroredRuns& runs) HWY_ATTR {
            hn::Store(runs.ceiling, kRun, ceiling.column(column));
            hn::StoreU(upsideDown(runs.floor), kRun, floor.column(column));
        });
    }

    /// Calls visit(column, colours). In each beat, a column chooses among three samples: that which all the rows have
    /// reached, and the next two.
    template <class ColoursOf, class Visit>
    HWY_INLINE void forEachRun(const Samples& samples, int row, std::optional<int> beat, ColoursOf coloursOf,
                               Visit visit) const {
        const int end = endOf(shown_);
        if (!beat) {
            for (int column = firstOf(shown_); column < end; ++column) visit(column, coloursOf(column));
            return;
        }
        const auto shownAfter = [&](int sample)
                                    HWY_ATTR { return hn::Load(kSignedRun, &samples.shownAfter[sample][row]); };
        auto now = hn::Zero(kSignedRun);
        auto next = coloursOf(0);
        auto afterNext = coloursOf(1);
        for (int column = job_.firstColumn, sample = 0, until = column * kOneColumn + *beat; column < end;
             ++sample, until += *beat) {
            const auto reached = next;
            next = afterNext;
            afterNext = coloursOf(sample + 2);
            const auto toNext = shownAfter(sample + 1);
            const auto toAfterNext = shownAfter(sample + 2);
            const int endOfBeat = std::min((until + kOneColumn - 1) >> kTimeBits, end);
            do {
                visit(column, chosen(hn::Gt(now, toAfterNext), afterNext, chosen(hn::Gt(now, toNext), next, reached)));
                now = hn::Add(now, hn::Set(kSignedRun, 1));
            } while (++column < endOfBeat);
        }
    }

    const PlaneJob& job_;
    int block_;
    std::array<std::int8_t, kStripWidth> first_;
    std::array<std::int8_t, kStripWidth> end_;
    ColumnSet shown_ = 0;
    bool isWhole_;  ///< All its rows may be written, from the job's first column to the last that is shown.
};

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
