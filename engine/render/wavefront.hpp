#pragma once

#include <span>
#include <vector>

#include "engine/cast/tile_map.hpp"
#include "engine/render/kernels/outline.hpp"

// The DDA, for all the rays of a strip at once. Each step takes a ray one cell further from the eye's, so the rays that
// have taken as many steps lie along one diagonal of cells, and those that share a cell are taken on together.
namespace castellan {

/// The air that some rays are passing through.
struct Gap {
    Fixed floor;
    Fixed ceiling = kSkyHeight;
    bool outdoors = false;  ///< Its floor is a roof or the top of a wall.

    friend constexpr bool operator==(Gap, Gap) = default;
};

/// The rays that are in one cell, and in one gap of it.
struct Wedge {
    Cell steps;  ///< From the eye's cell, along each axis.
    ColumnSet columns = 0;
    Gap gap;
};

/// Wedges from left to right. Neighbours that come to one cell are joined.
class Wavefront {
public:
    void clear() { count_ = 0; }

    /// It takes the parts of a wedge, since copying one that has just been put together would stall the processor.
    void add(Cell steps, ColumnSet columns, const Gap& gap) {
        if (count_ > 0 && wedges_[count_ - 1].steps == steps && wedges_[count_ - 1].gap == gap) {
            wedges_[count_ - 1].columns |= columns;
            return;
        }
        Wedge& wedge = wedges_[count_++];
        wedge.steps.x = steps.x;
        wedge.steps.y = steps.y;
        wedge.columns = columns;
        wedge.gap = gap;
    }

    std::span<const Wedge> wedges() const { return std::span(wedges_).first(count_); }

private:
    std::array<Wedge, kStripWidth> wedges_;
    std::size_t count_ = 0;
};

/// Rays that are yet to be followed, and the rows through which they may still show something.
struct Beam {
    Outline window;
    Wedge wedge;
};

/// Working memory for casting.
struct Beams {
    std::array<Wavefront, 2> fronts;
    std::vector<Beam> waiting;

    Beams() { waiting.reserve(256); }
};

}  // namespace castellan
