#pragma once

#include <limits>

#include "engine/core/rect.hpp"
#include "engine/render/kernels/column_job.hpp"

namespace castellan {

/// The bits of a float 1 / depth, with a colour in place of the lowest eight. Positive floats sort as
/// their bits do, so keeping the greater of two is the whole depth test. Zero is empty.
using PropPixel = std::int32_t;

constexpr PropPixel propPixel(float inverseDepth, ColourIndex colour) {
    return (std::bit_cast<PropPixel>(inverseDepth) & ~255) | colour;
}

/// A kernel may rewrite this many past a span, unchanged.
inline constexpr int kSpareRows = 16;

/// The least and the greatest that some things have.
struct InverseDepths {
    float farthest = std::numeric_limits<float>::max();
    float nearest = 0;

    void include(InverseDepths others) {
        farthest = std::min(farthest, others.farthest);
        nearest = std::max(nearest, others.nearest);
    }
};

/// The props in some of a strip, and a flat surface there.
struct PropsJob {
    PropPixel* pixels;  ///< Up to a vector of bytes' worth of rows more may be read at either end of a column.
    int pitch;
    Rect area;  ///< What the pixels cover. Columns count from the strip's first.
    ColumnSet columns;
    const Outline* rows;
    Gradient inverseDepth;  ///< Of the surface.
    InverseDepths props;

    /// Props that are greater than this are in front of a surface.
    static PropPixel limitOf(float inverseDepth) { return std::max(propPixel(inverseDepth, 255), 0); }

    /// Calls visit(column, rows, top), where `top` is the column's pixel in the area's first row.
    template <class Visit>
    [[gnu::always_inline]] void forEachSpan(Visit visit) const {
        forEachColumn(columns & columnsFrom(area.x, area.right()), [&](int column) {
            const RowRange span = intersection((*rows)[column], {area.y, area.bottom()});
            if (!span.empty()) visit(column, span, pixels + static_cast<std::ptrdiff_t>(column - area.x) * pitch);
        });
    }

    bool isBehindAllProps(int column, RowRange span) const {
        return std::max(inverseDepth.at(column, span.first), inverseDepth.at(column, span.end - 1)) < props.farthest;
    }
    /// If it is upright.
    bool isBeforeAllProps(int column) const { return inverseDepth.at(column, 0) >= props.nearest; }
};

}  // namespace castellan
