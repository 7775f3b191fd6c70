#pragma once

#include <bit>

#include "engine/render/bands.hpp"
#include "engine/render/passes.hpp"

namespace castellan {

/// The boundaries that one ray passed, for its neighbours to follow.
template <class Real>
struct Route {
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
    int mismatch(const Route& other, int first) const {
        while (first < length && stops[first].boundary.isSameAs(other.stops[first].boundary)) ++first;
        return first;
    }
};

/// Working memory: one for each end of a strip, and one for each halving of it.
template <class Real>
using Routes = std::array<Route<Real>, 2 + std::bit_width(unsigned{kStripWidth})>;

/// Fills in all of a strip but its place.
template <class Real>
void castStrip(const FrameJob& job, const Projection<Real>& projection, Routes<Real>& routes, Strip& strip);

}  // namespace castellan
