#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

template <bool kTakesTop>
Cut cut(const Outline& whole, ColumnSet columns, RowLine line, Outline& taken, Outline& remaining) {
    Cut found;
    taken.fill(kNoRows);
    forEachColumn(columns, [&](int column) {
        const auto [first, end] = whole[column];
        const int row = std::clamp(line.rowAt(column), first, end);
        const RowRange off = kTakesTop ? RowRange{first, row} : RowRange{row, end};
        const RowRange rest = kTakesTop ? RowRange{row, end} : RowRange{first, row};
        remaining.set(column, rest);
        if (!rest.empty()) found.remaining |= onlyColumn(column);
        if (off.first == off.end) return;
        taken.set(column, off);
        found.taken |= onlyColumn(column);
    });
    return found;
}

}  // namespace

Cut cutTop(const Outline& whole, ColumnSet columns, RowLine line, Outline& taken, Outline& remaining) {
    return cut<true>(whole, columns, line, taken, remaining);
}

Cut cutBottom(const Outline& whole, ColumnSet columns, RowLine line, Outline& taken, Outline& remaining) {
    return cut<false>(whole, columns, line, taken, remaining);
}

Hidden hide(Outline& shown, ColumnSet columns, const Outline& solid, RowRange within, Outline& under) {
    Hidden found;
    forEachColumn(columns, [&](int column) {
        RowRange rows = shown[column];
        const auto [first, end] = intersection(intersection(solid[column], within), rows);
        if (first < end && first == rows.first) {
            rows.first = end;
        } else if (first < end) {
            under.set(column, {end, rows.end});
            if (end < rows.end) found.parted |= onlyColumn(column);
            rows.end = first;
        }
        shown.set(column, rows);
        if (!rows.empty()) found.remaining |= onlyColumn(column);
    });
    return found;
}

}  // namespace castellan::scalar
