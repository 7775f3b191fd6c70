#include "game/analysis/explain/pockets.hpp"

namespace castellan::reach {
namespace {

/// Floor of up to this many cells behind scenery or a pushwall is not a room.
constexpr int kLargestNook = 8;

bool isLost(const Study& study, Cell cell) {
    return study.terrain.isPlain(cell) && !study.isReached(cell);
}

void noteBorder(const Study& study, Pocket& pocket, Cell inside, Cell next) {
    const Tile& tile = study.terrain[next];
    const bool isGrate = tile.isFixture() && tile.shape == Shape::Panel;
    const bool isScenery = tile.isFixture() && tile.shape == Shape::Open;
    const auto isReachedBeyond = [&](Face face) { return study.isReached(next + stepOf(face)); };
    pocket.outdoors |= !study.graph.nodeAt.contains(next);
    pocket.onShow |= (isGrate && std::ranges::any_of(kFaces, isReachedBeyond)) ||
                     (study.isReached(next) && !study.terrain.canEverStep(next, inside));
    pocket.nook |= isScenery || tile.shape == Shape::Block || study.isReached(next);
}

}  // namespace

Pockets findPockets(const Study& study) {
    const Rect bounds = study.terrain.map.bounds();
    Pockets pockets{.indexAt = Grid<int>(bounds.size(), kNone)};
    DistanceField field;
    forEachCell(bounds, [&](Cell first) {
        if (pockets.indexAt[first] != kNone || !isLost(study, first)) return;
        field.flood(bounds, first, [&](Cell /*from*/, Cell to) { return isLost(study, to); });
        Pocket pocket{first, field.reachedCount()};
        for (int index = 0; index < pocket.cells; ++index) {
            const Cell cell = field.reached(index);
            pockets.indexAt[cell] = static_cast<int>(pockets.all.size());
            for (const Face face : kFaces) noteBorder(study, pocket, cell, cell + stepOf(face));
        }
        pockets.all.push_back(pocket);
    });
    return pockets;
}

bool isDecoration(const Pocket& pocket) {
    return pocket.outdoors || pocket.onShow || (pocket.nook && pocket.cells <= kLargestNook);
}

}  // namespace castellan::reach
