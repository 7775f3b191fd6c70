#pragma once

#include "game/analysis/explain/study.hpp"

namespace castellan::reach {

/// A region of floor that is never reached.
struct Pocket {
    Cell first;  ///< In reading order.
    int cells = 0;
    bool outdoors = false;  ///< It touches the edge of the grid: the blank around a castle.
    bool onShow = false;    ///< Behind a grate, on a ledge or beyond a window.
    bool nook = false;      ///< Only scenery or a pushwall parts it from where the player goes.
};

struct Pockets {
    std::vector<Pocket> all;
    Grid<int> indexAt;  ///< kNone outside them.
};

Pockets findPockets(const Study& study);

/// Whether its author is likely to have meant it to be out of reach.
bool isDecoration(const Pocket& pocket);

}  // namespace castellan::reach
