#include "engine/render/kernels/targets.hpp"
#define HWY_WANT_AVX3_DL  // For VBMI.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/column_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/stretch.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void useColumns(Kernels& /*kernels*/) {}
#else

static_assert(kByteCount <= Framebuffer::kAlignment);

constexpr int wholeVectors(int rows) {
    return (rows + kByteCount - 1) & -kByteCount;
}

/// Two at a time, and the last perhaps twice.
HWY_INLINE void fillVectors(Bytes colour, ColourIndex* first, ColourIndex* end) {
    if (first == end) return;
    ColourIndex* last = end - kByteCount;
    for (; first < last; first += std::ptrdiff_t{2} * kByteCount) {
        hn::Store(colour, kBytes, first);
        hn::Store(colour, kBytes, first + kByteCount);
    }
    hn::Store(colour, kBytes, last);
}

// These copy what they need from the job, since a byte store could alias it.

HWY_INLINE void drawSolidColumn(const WallJob& job, int column) {
    ColourIndex* out = job.canvas.column(column);
    const ColourIndex* texels = job.texels + job.offsets[column];
    const bool drawn = stretch(
        job.spanOf(column),
        [=](const auto& pick, ByteLanes shown) HWY_ATTR { storeIn(shown, pick.from(texels), out + pick.row); },
        [=](const auto& pick) HWY_ATTR { hn::Store(pick.from(texels), kBytes, out + pick.row); });
    if (!drawn) scalar::drawWallColumn(job, column);
}

HWY_INLINE void drawMaskedColumn(const WallJob& job, int column) {
    const auto draw = [out = job.canvas.column(column), texels = job.texels + job.offsets[column],
                       opacity = job.opacity + job.offsets[column]](const auto& pick, ByteLanes shown) HWY_ATTR {
        storeIn(hn::And(shown, hn::MaskFromVec(pick.from(opacity))), pick.from(texels), out + pick.row);
    };
    if (!stretch(job.spanOf(column), draw, [&](const auto& pick) HWY_ATTR { draw(pick, everyLane()); }))
        scalar::drawWallColumn(job, column);
}

HWY_FLATTEN void drawWall(const WallJob& job) {
    if (job.opacity != nullptr) {
        for (ColumnSet rest = job.columns; rest != 0; rest &= rest - 1) drawMaskedColumn(job, firstOf(rest));
    } else {
        for (ColumnSet rest = job.columns; rest != 0; rest &= rest - 1) drawSolidColumn(job, firstOf(rest));
    }
}

/// Where the wall stands across the horizon, each pixel is written once.
HWY_FLATTEN void drawWallOnBackdrop(const WallJob& job, Backdrop backdrop) {
    const Bytes ceiling = allBytes(backdrop.ceiling);
    const Bytes floor = allBytes(backdrop.floor);
    for (ColumnSet rest = job.columns; rest != 0; rest &= rest - 1) {
        const int column = firstOf(rest);
        const Span rows = job.spanOf(column);
        ColourIndex* out = job.canvas.column(column);
        const ColourIndex* texels = job.texels + job.offsets[column];
        const auto edge = [&](const auto& pick, ByteLanes shown) HWY_ATTR {
            const Bytes behind = hn::IfThenElse(firstLanes(std::max(rows.first - pick.row, 0)), ceiling, floor);
            hn::Store(hn::IfThenElse(shown, pick.from(texels), behind), kBytes, out + pick.row);
        };
        const auto whole = [&](const auto& pick) HWY_ATTR { hn::Store(pick.from(texels), kBytes, out + pick.row); };
        fillVectors(ceiling, out, out + (rows.first & -kByteCount));
        if (rows.first <= backdrop.horizon && rows.end >= backdrop.horizon && stretch(rows, edge, whole)) {
            fillVectors(floor, out + wholeVectors(rows.end), out + wholeVectors(backdrop.height));
        } else {
            scalar::drawBackdrop(job.canvas, onlyColumn(column), backdrop);
            scalar::drawWallColumn(job, column);
        }
    }
}

void useColumns(Kernels& kernels) {
    kernels.drawWall = drawWall;
    kernels.drawWallOnBackdrop = drawWallOnBackdrop;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useColumns);

void useVectorColumns(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useColumns)(kernels);
}

}  // namespace castellan
#endif
