#pragma once

#include <bit>

#include "engine/render/bands.hpp"
#include "engine/render/passes.hpp"

namespace castellan {

/// The boundaries that one ray passed, for its neighbours to follow.
template <class Real>
struct RayRoute {
    /// A longer one is not kept.
    static constexpr int kLongest = 32;

    struct Stop {
        Boundary<Real> boundary;
        Bands bands;
        bool changes = false;  ///< Otherwise there is nothing to draw.
    };

    int length = 0;
    bool isOneRoom = false;  ///< See Strip::rooms.
    bool isDirect = false;   ///< And with no grate on the way.
    bool seesRoof = false;   ///< From outside, so that the open rows may be split.
    std::array<Stop, kLongest + 1> stops;

    /// The index of the first stop, from `first` on, that differs from that of a route of the same length.
    int mismatch(const RayRoute& other, int first) const {
        while (first < length && stops[first].boundary.isSameAs(other.stops[first].boundary)) ++first;
        return first;
    }
};

/// What WedgeCaster knows of each column, at the latest boundary.
template <class Real>
struct WedgeColumns {
    std::array<Vec2<Real>, kStripWidth> directions;
    std::array<Real, kStripWidth> depths;
    std::array<Real, kStripWidth> across;
    std::array<PixelsPerCell, kStripWidth> scales;
    std::array<RowRange, kStripWidth> open;
};

/// Working memory. Each thread needs its own.
template <class Real>
struct Routes {
    /// Of the column before a strip and of its last column, which change places from one strip to the next.
    std::array<RayRoute<Real>, 2> ends;
    std::array<RayRoute<Real>, std::bit_width(unsigned{kStripWidth}) + 1> halvings;
    WedgeColumns<Real> columns;
    int castUpTo = -1;  ///< Where the latest strip of this frame ended.

    void beginFrame() { castUpTo = -1; }
};

/// Fills in all of a strip but its place.
template <class Real>
void castStrip(const FrameJob& job, const Projection<Real>& projection, Routes<Real>& routes, Strip& strip);

}  // namespace castellan
