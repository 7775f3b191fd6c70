#pragma once

#include <bitset>

#include "engine/plain/heights.hpp"
#include "engine/plain/plain_renderer.hpp"

namespace castellan {

/// Shows `visit` each span of a column, with each unbroken run of rows on which it shows. A grate hides nothing.
template <class Real, class Visit>
class VisibleSpans {
public:
    VisibleSpans(const plain::View<Real>& view, Visit visit)
        : view_(view), visit_(visit), rowCount_(std::min(view.size.height, kMostRows)) {}

    bool isFull() const { return takenCount_ == rowCount_; }
    void paint(const plain::Upright<Real>& span, const plain::Dda<Real>& dda) { add(span, dda.cell, !span.masked); }
    void paint(const plain::Plane<Real>& span, const plain::Dda<Real>& dda) { add(span, dda.cell, true); }

private:
    static constexpr int kMostRows = 1 << 14;

    template <class Span>
    void add(const Span& span, Cell cell, bool hides) {
        const plain::Rows rows = span.rows(view_);
        const int end = std::min(rows.end, rowCount_);
        for (int y = rows.first; y < end; ++y) {
            const int first = y;
            for (; y < end && !taken_[y]; ++y) taken_[y] = hides;
            takenCount_ += hides ? y - first : 0;
            if (y > first) visit_(span, cell, plain::Rows{first, y});
        }
    }

    const plain::View<Real>& view_;
    Visit visit_;
    int rowCount_;
    int takenCount_ = 0;
    std::bitset<kMostRows> taken_;
};

/// How the plain renderer sets up one column, by the same functions that draw it.
template <class Real>
struct Inspection {
    plain::View<Real> view;
    plain::Ray<Real> ray;
    Cell lastCell = plain::Dda<Real>(ray).cell;  ///< The farthest of which something shows,
    Real endDepth = 0;                           ///< and the depth of that.

    // Of the solid upright face that shows on most rows, if there is one.
    int rowsOfFace = 0;
    plain::Hit<Real> hit{};
    Real depth = 0;
    int u = 0;
    Real v = 0;  ///< At the first row that shows.
    Real texelsPerPixel = 0;

    template <class Visit>
    void forEachSpan(const Scene& scene, Visit visit) const {
        VisibleSpans<Real, Visit> spans(view, visit);
        plain::ColumnWalk(scene, view, ray, spans).run();
    }

    void note(const Scene& /*scene*/, const plain::Plane<Real>& plane, plain::Rows /*rows*/) { endDepth = plane.far; }

    void note(const Scene& scene, const plain::Upright<Real>& upright, plain::Rows rows) {
        endDepth = upright.hit.depth;
        if (upright.masked || rows.end - rows.first <= rowsOfFace) return;
        const Size texture = scene.textures[upright.hit.texture].size();
        rowsOfFace = rows.end - rows.first;
        hit = upright.hit;
        depth = upright.depth(view);
        u = plain::texelAt(view.switches.rounded(hit.across), texture.width);
        v = upright.downAt(view, rows.first) * texture.height;
        texelsPerPixel = Real(texture.height) / (view.focal / depth);
    }

    int stepCount() const {
        const Cell gap = lastCell - plain::Dda<Real>(ray).cell;
        return std::abs(gap.x) + std::abs(gap.y);
    }

    plain::Dda<Real> after(int steps) const {
        plain::Dda<Real> dda(ray);
        for (int step = std::min(steps, stepCount()); step > 0; --step) dda.step();
        return dda;
    }
};

template <class Real>
Inspection<Real> inspect(const Scene& scene, const Camera& camera, Size size, int column,
                         const plain::Switches& switches) {
    const plain::View<Real> view(plain::placedIn(scene.map, camera), size, switches);
    Inspection<Real> seen{view, rayThrough(view, column)};
    seen.forEachSpan(scene, [&](const auto& span, Cell cell, plain::Rows rows) {
        seen.lastCell = cell;
        seen.note(scene, span, rows);
    });
    return seen;
}

}  // namespace castellan
