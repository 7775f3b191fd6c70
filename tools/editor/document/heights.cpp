#include "tools/editor/document/heights.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/content/level.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/height_writer.hpp"

namespace castellan::editor {
namespace {

constexpr Fixed kHighest = kHeightLimit;

HeightRange exactly(Fixed height) {
    return {height, height};
}

Fixed ceilingOver(Fixed floor) {
    return std::min(floor + 1, kHighest);
}

bool mayHave(const Document& document, Surface surface) {
    const auto hasKey = [&](const Fields& entry) { return entry.contains(kHeightKeys[surface]); };
    return document.root()["areas"] || std::ranges::any_of(document.entries(), hasKey);
}

/// A default ceiling follows, and a written one gives way if it must.
void setFloor(BySurface<HeightRange>& wanted, const CellHeights& now, Fixed floor) {
    wanted.floor = exactly(floor);
    if (!now.isWritten.ceiling) wanted.ceiling = exactly(floor + 1);
    if (now.isWritten.ceiling && now.heights.ceiling < floor) wanted.ceiling = exactly(ceilingOver(floor));
}

/// The cells of an edit as they are, and as they are to be: at first, the same.
class HeightEdit {
public:
    HeightEdit(Document& document, Rect cells)
        : document_(document),
          change_{intersection(cells, rectOf(document.size()))},
          around_(intersection(grown(change_.bounds, 1), rectOf(document.size()))),
          now_(HeightLayout(document).resolve(around_)) {
        change_.wanted = Grid<BySurface<HeightRange>>(change_.bounds.size());
        forEach([&](Cell, const CellHeights& now, auto& wanted) {
            for (const Surface surface : kSurfaces) wanted[surface] = exactly(now.heights[surface]);
            if (now.shape != Shape::Wall) highestOpenCeiling_ = std::max(highestOpenCeiling_, now.heights.ceiling);
        });
    }

    template <class Visit>
    void forEach(Visit visit) {
        const Cell corner{change_.bounds.x, change_.bounds.y};
        forEachCell(change_.bounds, [&](Cell cell) { visit(cell, (*this)[cell], change_.wanted[cell - corner]); });
    }

    const CellHeights& operator[](Cell cell) const { return now_[cell]; }

    Fixed lowestTopAt(Cell cell) const {
        Fixed top = -kSkyHeight;
        forEachCell(intersection(grown(spanning(cell, cell), 1), around_),
                    [&](Cell near) { top = std::max(top, (*this)[near].heights.ceiling); });
        return top;
    }

    /// Nothing shows a wall's ceiling unless it is above the room's, so an area need not go round a pillar.
    bool isAnyCeilingFine(const CellHeights& cell) const {
        return cell.shape == Shape::Wall && cell.heights.ceiling <= highestOpenCeiling_;
    }

    HeightRange topOf(Cell cell, Fixed height) const {
        if ((*this)[cell].openToSky && (*this)[cell].shape == Shape::Open) return {};
        const Fixed lowest = std::min(lowestTopAt(cell), kHighest);
        return height > lowest ? exactly(height) : HeightRange{.most = lowest};
    }

    void write(Surface surface, std::optional<Face> stairs = {}) {
        change_.isOfTops = surface == Surface::Top;
        change_.stairs = stairs;
        if (!change_.bounds.empty()) writeHeights(document_, change_);
    }

private:
    Document& document_;
    HeightChange change_;
    Rect around_;
    Patch<CellHeights> now_;
    Fixed highestOpenCeiling_ = -kSkyHeight;
};

/// Shortens a move to what there is room for. A height that is already out of place may still move back.
void limit(Fixed& by, Fixed height, Fixed least, Fixed most) {
    by = std::clamp(by, std::min(least - height, Fixed(0)), std::max(most - height, Fixed(0)));
}

Fixed raiseFloors(HeightEdit& edit, Fixed by) {
    const auto follows = [](const CellHeights& cell) {
        return !cell.isWritten.ceiling && (cell.isStep || hasLintel(cell.shape) || cell.openToSky);
    };
    edit.forEach([&](Cell, const CellHeights& now, auto&) {
        const bool givesWay = follows(now) || now.openToSky || now.shape == Shape::Wall;
        limit(by, now.heights.floor, -kHighest, givesWay ? kHighest : std::min(now.heights.ceiling, kHighest));
    });
    edit.forEach([&](Cell, const CellHeights& now, auto& wanted) {
        const Fixed floor = now.heights.floor + by;
        wanted.floor = exactly(floor);
        wanted.ceiling = edit.isAnyCeilingFine(now) ? HeightRange()
                         : follows(now)             ? exactly(floor + 1)
                                                    : exactly(std::clamp(now.heights.ceiling, floor, kHighest));
    });
    return by;
}

Fixed raiseCeilings(HeightEdit& edit, Fixed by) {
    bool hasRoom = false;
    edit.forEach([&](Cell, const CellHeights& now, auto&) { hasRoom = hasRoom || now.shape == Shape::Open; });
    // As a room grows taller, its doors stay as they are.
    const auto moves = [&](const CellHeights& cell) {
        return hasRoom ? cell.shape == Shape::Open : hasLintel(cell.shape);
    };
    edit.forEach([&](Cell, const CellHeights& now, auto&) {
        if (moves(now)) limit(by, now.heights.ceiling, now.heights.floor, kHighest);
    });
    edit.forEach([&](Cell, const CellHeights& now, auto& wanted) {
        if (moves(now)) wanted.ceiling = exactly(std::min(now.heights.ceiling + by, kHighest));
        if (hasRoom && edit.isAnyCeilingFine(now)) wanted.ceiling = {};
    });
    return by;
}

/// A top that has come down to the ceilings around it waits there for the others.
Fixed raiseTops(HeightEdit& edit, Fixed by) {
    const auto topAt = [&](Cell cell) { return std::max(edit[cell].heights.top, edit.lowestTopAt(cell)); };
    Fixed farthestDown = 0;
    edit.forEach([&](Cell cell, const CellHeights&, auto&) {
        limit(by, topAt(cell), -kSkyHeight, kHighest);
        farthestDown = std::min(farthestDown, edit.lowestTopAt(cell) - topAt(cell));
    });
    by = std::max(by, farthestDown);
    edit.forEach([&](Cell cell, const CellHeights&, auto& wanted) {
        wanted.top = edit.topOf(cell, std::min(topAt(cell) + by, kHighest));
    });
    return by;
}

/// After these floors have moved: an exit switch in the wall around them, which was level with them, is so again.
void carrySwitches(Document& document, Rect floors, Fixed by) {
    std::map<int, Cell> floorBySwitch;
    const auto indexOf = [&](Cell cell) { return cell.y * document.size().width + cell.x; };
    Rect reach;
    forEachCell(intersection(floors, rectOf(document.size())), [&](Cell cell) {
        for (const Face side : kFaces) {
            const Cell wall = cell + stepOf(side);
            if (floors.contains(wall) || !document.contains(wall) || isWall(document[cell])) continue;
            if (!isWall(document[wall]) || !isSet(document[wall], "exit")) continue;
            floorBySwitch[indexOf(wall)] = cell;
            reach = enclosing(reach, spanning(wall, wall));
        }
    });
    if (reach.empty()) return;
    HeightEdit edit(document, reach);
    edit.forEach([&](Cell cell, const CellHeights& now, auto& wanted) {
        const auto floor = floorBySwitch.find(indexOf(cell));
        if (floor != floorBySwitch.end() && now.heights.floor + by == edit[floor->second].heights.floor)
            setFloor(wanted, now, now.heights.floor + by);
    });
    edit.write(Surface::Floor);
}

}  // namespace

Fixed raise(Document& document, Surfaces target, Fixed by) {
    HeightEdit edit(document, target.cells);
    by = BySurface<Fixed (*)(HeightEdit&, Fixed)>{raiseFloors, raiseCeilings, raiseTops}[target.surface](edit, by);
    if (by == 0) return by;
    document.edit([&] {
        edit.write(target.surface);
        if (target.surface == Surface::Floor) carrySwitches(document, target.cells, by);
    });
    return by;
}

void setHeight(Document& document, Surfaces target, std::optional<Fixed> height) {
    HeightEdit edit(document, target.cells);
    const bool isOneCell = target.cells.size() == Size{1, 1};
    edit.forEach([&](Cell cell, const CellHeights& now, auto& wanted) {
        const Fixed floor = now.heights.floor;
        if (target.surface == Surface::Top) {
            wanted.top = edit.topOf(cell, height.value_or(-kSkyHeight));
        } else if (target.surface == Surface::Floor) {
            setFloor(wanted, now, height.value_or(0));
        } else if (isOneCell || !hasLintel(now.shape)) {
            if (height && *height < floor && now.shape != Shape::Wall) {
                throw InputError(Code::BadValue,
                                 fmt::format("at ({}, {}) the ceiling would be below the floor, which is at {}", cell.x,
                                             cell.y, heightText(floor)));
            }
            wanted.ceiling = exactly(height.value_or(ceilingOver(floor)));
        }
    });
    edit.write(target.surface);
}

Flight flightBetween(Cell foot, Cell head, bool isWide) {
    const Rect cells = spanning(foot, head);
    const bool isOneRow = std::min(cells.width, cells.height) == 1;
    if ((cells.width >= cells.height) != (isWide && !isOneRow))
        return {cells, foot, head.x < foot.x ? Face::West : Face::East};
    return {cells, foot, head.y < foot.y ? Face::North : Face::South};
}

void buildStairs(Document& document, Flight flight) {
    flight.cells = intersection(flight.cells, rectOf(document.size()));
    if (!flight.cells.contains(flight.foot) || flight.steps() < 1) return;
    document.edit([&] {
        changeCells(document, cellsOf(flight.cells),
                    [](const Fields& entry) { return isPlainWall(entry) ? Fields() : entry; });
        HeightEdit edit(document, flight.cells);
        const Fixed foot = edit[flight.foot].heights.floor;
        const Fixed head = foot + kHighestStep * flight.steps();
        if (head > kHighest) {
            throw InputError(Code::BadValue,
                             fmt::format("these stairs would rise to {}, and a floor may be at {} at most",
                                         heightText(head), kHeightLimit));
        }
        edit.forEach([&](Cell cell, const CellHeights& now, auto& wanted) {
            const Fixed floor = foot + kHighestStep * flight.stepsAt(cell);
            setFloor(wanted, now, floor);
            if (now.isWritten.ceiling && now.heights.ceiling < floor + 1) wanted.ceiling = exactly(ceilingOver(head));
        });
        edit.write(Surface::Floor, flight.up);
    });
}

void matchFloorsBeside(Document& document, std::span<const Cell> cells) {
    if (cells.empty() || !mayHave(document, Surface::Floor)) return;
    Grid<char> isNew(document.size());
    for (const Cell cell : cells) isNew[cell] = 1;
    HeightEdit edit(document, enclosing(cells));
    std::set<Fixed> floors;
    for (const Cell cell : cells) {
        for (const Face side : kFaces) {
            const Cell beside = cell + stepOf(side);
            if (isNew.contains(beside) && isNew[beside] == 0 && edit[beside].shape != Shape::Wall)
                floors.insert(edit[beside].heights.floor);
        }
    }
    if (floors.size() != 1) return;
    edit.forEach([&](Cell cell, const CellHeights& now, auto& wanted) {
        if (isNew[cell] != 0 && !now.isWritten.floor) setFloor(wanted, now, *floors.begin());
    });
    edit.write(Surface::Floor);
}

void liftLowCeilings(Document& document, Rect cells) {
    if (!mayHave(document, Surface::Ceiling)) return;
    HeightEdit edit(document, cells);
    bool isAnyLow = false;
    edit.forEach([&](Cell, const CellHeights& now, auto& wanted) {
        if (now.shape == Shape::Wall || now.heights.ceiling >= now.heights.floor) return;
        wanted.ceiling = exactly(ceilingOver(now.heights.floor));
        isAnyLow = true;
    });
    if (isAnyLow) edit.write(Surface::Ceiling);
}

}  // namespace castellan::editor
