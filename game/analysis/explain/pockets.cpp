#include "game/analysis/explain/pockets.hpp"

namespace castellan::reach {
namespace {

/// Floor of up to this many cells behind scenery or a pushwall is not a room.
constexpr int kLargestNook = 8;

Pocket measurePocket(const Study& study, Cell first, Grid<int>& pocketAt, int index) {
    Pocket pocket{first};
    std::vector<Cell> pending{first};
    pocketAt[first] = index;
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        ++pocket.cells;
        for (const Face face : kFaces) {
            const Cell next = cell + stepOf(face);
            const Ground ground = study.terrain.at(next);
            pocket.outdoors = pocket.outdoors || !pocketAt.contains(next);
            pocket.onShow = pocket.onShow || (ground == Ground::Grate && touchesReached(study, next));
            pocket.nook =
                pocket.nook || ground == Ground::Scenery || ground == Ground::Pushwall || study.reasons.isReached(next);
            if (ground != Ground::Open || study.reasons.isReached(next) || pocketAt[next] != kNone) continue;
            pocketAt[next] = index;
            pending.push_back(next);
        }
    }
    return pocket;
}

}  // namespace

Pockets findPockets(const Study& study) {
    Pockets pockets{.indexAt = Grid<int>(study.terrain.ground.size(), kNone)};
    forEachCell(rectOf(pockets.indexAt.size()), [&](Cell cell) {
        if (study.terrain.at(cell) != Ground::Open || study.reasons.isReached(cell)) return;
        if (pockets.indexAt[cell] != kNone) return;
        pockets.all.push_back(measurePocket(study, cell, pockets.indexAt, static_cast<int>(pockets.all.size())));
    });
    return pockets;
}

bool isDecoration(const Pocket& pocket) {
    return pocket.outdoors || pocket.onShow || (pocket.nook && pocket.cells <= kLargestNook);
}

}  // namespace castellan::reach
