#include "engine/render/kernels/targets.hpp"
#define HWY_WANT_AVX3_DL  // For VBMI.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/picture_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/stretch.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void usePictures(Kernels& /*kernels*/) {}
#else

/// A picture that faces the viewer has the same rows of texels in every column. So it is drawn a vector of rows at a
/// time, and neighbouring columns that show one column of it share their colours.
class Stripes {
public:
    HWY_INLINE explicit Stripes(const PictureJob& job) : canvas_(job.canvas), shown_(*job.shown) {
        for (ColumnSet rest = job.columns; rest != 0;) {
            const int u = job.us[firstOf(rest)];
            Stripe stripe{job.image.offsetOf({u, 0}), 0, kNoRows, {0, Outline::kLastRow}};
            for (; rest != 0 && job.us[firstOf(rest)] == u; rest &= rest - 1) {
                const RowRange rows = shown_[firstOf(rest)];
                stripe.columns |= onlyColumn(firstOf(rest));
                stripe.some = hull(stripe.some, rows);
                stripe.every = intersection(stripe.every, rows);
            }
            bounds_ = hull(bounds_, stripe.some);
            stripes_[count_++] = stripe;
        }
    }

    RowRange bounds() const { return bounds_; }

    /// For the vector that begins at `row`, of which the picture holds `rows`. Given the offset of a column of the
    /// picture, opaqueIn gives the lanes that it covers, and coloursIn their colours.
    template <class OpaqueIn, class ColoursIn>
    HWY_INLINE void draw(int row, RowRange rows, OpaqueIn opaqueIn, ColoursIn coloursIn) const {
        const int first = std::max(row, rows.first);
        const int end = std::min(row + kByteCount, rows.end);
        const Canvas canvas{canvas_.pixels + row, canvas_.pitch};
        for (const Stripe& stripe : std::span(stripes_).first(count_)) {
            if (stripe.some.first >= end || stripe.some.end <= first) continue;
            const ByteLanes opaque = opaqueIn(stripe.offset);
            if (hn::AllFalse(kBytes, opaque)) continue;
            const Bytes colours = coloursIn(stripe.offset);
            const bool unhidden = stripe.every.first <= first && stripe.every.end >= end;
            for (ColumnSet rest = stripe.columns; rest != 0; rest &= rest - 1) {
                const int column = firstOf(rest);
                storeIn(unhidden ? opaque : hn::And(opaque, lanesHolding(shown_[column], row)), colours,
                        canvas.column(column));
            }
        }
    }

private:
    struct Stripe {
        std::ptrdiff_t offset;
        ColumnSet columns;
        RowRange some;   ///< The rows that any of them shows,
        RowRange every;  ///< and those that all do.
    };

    Canvas canvas_;
    const Outline& shown_;
    std::array<Stripe, kStripWidth> stripes_;
    std::size_t count_ = 0;
    RowRange bounds_ = kNoRows;
};

HWY_FLATTEN void drawSprite(const SpriteJob& job) {
    const Stripes stripes(job);
    const Span down{stripes.bounds().first, stripes.bounds().end, job.down.positionAt(stripes.bounds().first),
                    job.down.step};
    const auto draw = [&, image = job.image, shades = job.shades](const auto& pick, ByteLanes inSprite) HWY_ATTR {
        stripes.draw(
            pick.row, stripes.bounds(),
            [&](std::ptrdiff_t offset) HWY_ATTR {
                return image.opacity == nullptr ? inSprite
                                                : hn::And(inSprite, hn::MaskFromVec(pick.from(image.opacity + offset)));
            },
            [&](std::ptrdiff_t offset)
                HWY_ATTR { return lookUpByHalves<kPaletteSize>(shades, pick.from(image.texels + offset)); });
    };
    if (!stretch(down, draw, [&](const auto& pick) HWY_ATTR { draw(pick, everyLane()); })) scalar::drawSprite(job);
}

HWY_FLATTEN void drawSky(const SkyJob& job) {
    static_assert(SkyRows::kRun == kWindow);
    const SkyRows& rows = *job.rows;
    if (rows.lastOffset >= kMostWindows * kWindow) return scalar::drawSky(job);
    const Stripes stripes(job);
    for (int row = stripes.bounds().first & -kByteCount; row < stripes.bounds().end; row += kByteCount) {
        RunPick<true> pick{row, {}, rows.lastOffset, hn::LoadU(kBytes, &rows.offsets[row])};
        std::copy_n(&rows.leastOfRun[row / kWindow], kRunCount, pick.firstTexels.begin());
        stripes.draw(
            row, {0, Outline::kLastRow}, [](std::ptrdiff_t /*offset*/) HWY_ATTR { return everyLane(); },
            [&, texels = job.image.texels](std::ptrdiff_t offset) HWY_ATTR { return pick.from(texels + offset); });
    }
}

HWY_FLATTEN void hideProps(const PropsJob& given) {
    constexpr hn::Rebind<float, decltype(kInts)> kReals;
    const PropsJob job = given;
    job.forEachSpan([&](int column, RowRange span, PropPixel* top) HWY_ATTR {
        if (job.isBehindAllProps(column, span)) return;
        const auto inRow0 = hn::Set(kReals, job.inverseDepth.at(column, 0));
        const auto perRow = hn::Set(kReals, job.inverseDepth.perRow);
        Ints rows = hn::Add(hn::Iota(kInts, 0), all(span.first));
        for (int row = span.first; row < span.end; row += kIntCount, rows = hn::Add(rows, all(kIntCount))) {
            const auto surface = hn::Add(inRow0, hn::Mul(hn::ConvertTo(kReals, rows), perRow));
            const Ints props = hn::LoadU(kInts, top + (row - job.area.y));
            const IntLanes inFront = hn::Gt(props, hn::Max(hn::Or(hn::BitCast(kInts, surface), all(255)), all(0)));
            hn::StoreU(hn::IfThenZeroElse(hn::AndNot(inFront, hn::Lt(rows, all(span.end))), props), kInts,
                       top + (row - job.area.y));
        }
    });
}

HWY_FLATTEN void showProps(const PropsJob& given, Canvas canvas) {
    const PropsJob job = given;
    job.forEachSpan([&](int column, RowRange span, const PropPixel* top) HWY_ATTR {
        if (job.isBeforeAllProps(column)) return;
        const Ints limit = all(PropsJob::limitOf(job.inverseDepth.at(column, 0)));
        // A colour, under a byte that is set if it is hidden.
        const auto quarterAt = [&](int row) HWY_ATTR {
            const Ints props = hn::LoadU(kInts, top + (row - job.area.y));
            return hn::IfThenElse(hn::Gt(props, limit), lowByte(props), all(-1));
        };
        const auto halfAt = [&](int row) HWY_ATTR {
            return hn::BitCast(kBytes, truncated(quarterAt(row), quarterAt(row + kIntCount)));
        };
        for (int row = span.first & -kByteCount; row < span.end; row += kByteCount) {
            const Bytes upper = halfAt(row);
            const Bytes lower = halfAt(row + kShortCount);
            const ByteLanes hidden = hn::MaskFromVec(hn::ConcatOdd(kBytes, lower, upper));
            storeIn(hn::AndNot(hidden, lanesHolding(span, row)), hn::ConcatEven(kBytes, lower, upper),
                    canvas.column(column) + row);
        }
    });
}

void usePictures(Kernels& kernels) {
    kernels.drawSprite = drawSprite;
    kernels.drawSky = drawSky;
    kernels.hideProps = hideProps;
    kernels.showProps = showProps;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(usePictures);

void useVectorPictures(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(usePictures)(kernels);
}

}  // namespace castellan
#endif
