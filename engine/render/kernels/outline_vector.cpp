#include "engine/render/kernels/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/outline_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void useOutlines(Kernels& /*kernels*/) {}
#else

/// The rows of an outline in the columns of one vector.
struct Ranges {
    Shorts first;
    Shorts end;

    static HWY_INLINE Ranges of(const Outline& outline, int column) {
        return {hn::Load(kShorts, &outline.first[column]), hn::Load(kShorts, &outline.end[column])};
    }

    HWY_INLINE void store(Outline& outline, int column) const {
        hn::Store(first, kShorts, &outline.first[column]);
        hn::Store(end, kShorts, &outline.end[column]);
    }

    HWY_INLINE ShortLanes holdRows() const { return hn::Lt(first, end); }
};

constexpr ColumnSet kOneVector = columnsBefore(kShortCount);

template <bool kTakesTop>
HWY_FLATTEN Cut cut(const Outline& whole, ColumnSet columns, RowLine line, Outline& taken, Outline& remaining) {
    const Ranges none{allShorts(kNoRows.first), allShorts(kNoRows.end)};
    const Ints acrossVector = hn::Mul(hn::Iota(kInts, 0), all(line.perColumn));
    const auto rowsFrom = [&](int column) HWY_ATTR {
        return hn::ShiftRightSame(hn::Add(acrossVector, all(line.atLeft + line.perColumn * column)), line.fractionBits);
    };
    Cut found;
#pragma GCC unroll 8
    for (int column = 0; column < kStripWidth; column += kShortCount) {
        if (kShortCount < kStripWidth / 2 && (columns >> column & kOneVector) == 0) {
            none.store(taken, column);
            continue;
        }
        const Ranges rows = Ranges::of(whole, column);
        const Shorts onLine =
            hn::Min(hn::Max(saturated(rowsFrom(column), rowsFrom(column + kIntCount)), rows.first), rows.end);
        const Shorts row =
            hn::IfThenElse(lanesOf(kShorts, columns >> column), onLine, kTakesTop ? rows.first : rows.end);
        const Ranges off = kTakesTop ? Ranges{rows.first, row} : Ranges{row, rows.end};
        const Ranges rest = kTakesTop ? Ranges{row, rows.end} : Ranges{rows.first, row};
        const ShortLanes any = off.holdRows();
        Ranges{hn::IfThenElse(any, off.first, none.first), hn::IfThenElseZero(any, off.end)}.store(taken, column);
        rest.store(remaining, column);
        found.taken |= bitsOf(kShorts, any) << column;
        found.remaining |= bitsOf(kShorts, rest.holdRows()) << column;
    }
    return {found.taken, found.remaining & columns};
}

HWY_FLATTEN Hidden hide(Outline& shown, ColumnSet columns, const Outline& solid, RowRange within, Outline& under) {
    Hidden found;
    for (int column = 0; column < kStripWidth; column += kShortCount) {
        if ((columns >> column & kOneVector) == 0) continue;
        const Ranges rows = Ranges::of(shown, column);
        const Ranges over = Ranges::of(solid, column);
        const Ranges hidden{hn::Max(hn::Max(over.first, allShorts(within.first)), rows.first),
                            hn::Min(hn::Min(over.end, allShorts(within.end)), rows.end)};
        const ShortLanes any = hn::And(hidden.holdRows(), lanesOf(kShorts, columns >> column));
        const ShortLanes atTop = hn::Eq(hidden.first, rows.first);
        const ShortLanes lower = hn::AndNot(atTop, any);
        const Ranges rest{hn::IfThenElse(hn::And(atTop, any), hidden.end, rows.first),
                          hn::IfThenElse(lower, hidden.first, rows.end)};
        const Ranges parted{hidden.end, rows.end};
        rest.store(shown, column);
        parted.store(under, column);
        found.parted |= bitsOf(kShorts, hn::And(lower, parted.holdRows())) << column;
        found.remaining |= bitsOf(kShorts, rest.holdRows()) << column;
    }
    return {found.parted, found.remaining & columns};
}

void useOutlines(Kernels& kernels) {
    kernels.cutTop = cut<true>;
    kernels.cutBottom = cut<false>;
    kernels.hide = hide;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useOutlines);

void useVectorOutlines(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useOutlines)(kernels);
}

}  // namespace castellan
#endif
