#include "game/hud/map_plan.hpp"

#include "engine/gfx/draw.hpp"
#include "game/sim/hazards.hpp"
#include "game/sim/signals.hpp"

namespace castellan::hud {
namespace {

struct Plan {
    const Canvas& canvas;
    const World& world;
    const MapWindow& window;
    const Inks& ink;
    int line;  ///< How thick one is, in pixels.

    void fill(Rect area, ColourIndex colour) const { fillRect(canvas.frame, intersection(area, window.area), colour); }
    bool isSeen(Cell cell) const { return world.seen.contains(cell) && world.seen[cell] != 0; }

    Rect edgeOf(Rect square, Face face) const {
        const Cell step = stepOf(face);
        return {step.x > 0 ? square.right() - line : square.x, step.y > 0 ? square.bottom() - line : square.y,
                step.x != 0 ? line : square.width, step.y != 0 ? line : square.height};
    }

    void drawExit(Rect square) const {
        fill(square, ink.green);
        fill(grown(square, -std::max(1, square.width / 5)), ink.well);
        fill(grown(square, -square.width * 3 / 8), ink.green);
    }

    /// In its texture's colour so that landmarks show, but dimmer than any door, and edged where it meets floor.
    void drawWall(Cell cell, Rect square) const {
        const CellType& type = world.level->typeAt(cell);
        const ColourIndex colour =
            type.kind.isMasonry() ? canvas.art.meanColours[type.faces[indexOf(Face::East)]] : ink.faint;
        if (square.width < 3) return fill(square, ink.muted);
        fill(square, canvas.shades.row(kFullShade * 3 / 4)[colour]);
        for (const Face face : kFaces) {
            const Cell step = stepOf(face);
            if (!isSeen(cell + step) || world.map[cell + step].isMasonry()) continue;
            fill(edgeOf(square, face), ink.muted);
        }
    }

    /// Lighter above the player and darker below. A step is a faint line on its upper side, and a ledge a bright one.
    void drawFloor(Cell cell, Rect square) const {
        const Tile& tile = world.map[cell];
        const int steps = floorToInt((tile.floor - world.map[cellAt(world.player.position)].floor) / kHighestStep);
        const int shade = std::clamp(kFullShade + steps * kFullShade / 12, kFullShade / 2, kShadeCount - 1);
        fill(square, steps == 0 ? ink.floor : canvas.shades.row(shade)[ink.floor]);
        for (const Face face : kFaces) {
            const Tile& beside = world.map[cell + stepOf(face)];
            if (beside.shape == Shape::Wall || beside.floor >= tile.floor || square.width < 3) continue;
            fill(edgeOf(square, face), tile.floor - beside.floor > kHighestStep ? ink.brass : ink.faint);
        }
    }

    /// A part of a panel across the middle of its cell, measured along it in pixels.
    void drawPanel(Rect square, bool northSouth, int from, int to, int thickness, ColourIndex colour) const {
        const int inset = (square.width - thickness) / 2;
        fill(northSouth ? Rect{square.x + inset, square.y + from, thickness, to - from}
                        : Rect{square.x + from, square.y + inset, to - from, thickness},
             colour);
    }

    void drawDoor(Cell cell, Rect square) const {
        const DefinitionId key = world.level->typeAt(cell).key;
        const bool northSouth = world.map.panelAt(cell).runsNorthSouth;
        const int side = square.width;
        const int gap = floorToInt(world.doorAt(cell).openness * (side * 2 / 3));
        if (doorRuleAt(world, cell) == DoorRule::Barred)
            return drawPanel(square, northSouth, gap, side, std::max(1, side / 3), ink.red);
        if (key == kNoDefinition) return drawPanel(square, northSouth, gap, side, std::max(1, side / 3), ink.blue);
        drawPanel(square, northSouth, gap, side, std::max(1, side * 3 / 4), canvas.art.keyColours[key]);
        if (gap == 0 && side >= 6) fill(grown(square, -side * 3 / 8), ink.black);
    }

    void drawGrate(Cell cell, Rect square) const {
        const bool northSouth = world.map.panelAt(cell).runsNorthSouth;
        for (int at = 0; at < square.width; at += 2 * line) {
            drawPanel(square, northSouth, at, std::min(at + line, square.width), line, ink.muted);
        }
    }

    /// Only what can be seen for what it is: a wall that sends may be a secret, and so may a plate.
    void drawMachine(Cell cell, Rect square) const {
        const CellType& type = world.level->typeAt(cell);
        const Rect dot = grown(square, -square.width / 3);
        if (type.usedFaces)
            return fill(grown(square, -square.width / 4), world.signals.isTripped[cell] != 0 ? ink.green : ink.brass);
        if (!type.kind.isClear()) return;
        if (type.destination)
            return fill(grown(square, -square.width / 5), isMet(world, type.on) ? ink.blue : ink.faint);
        if (type.hazard || damageAt(world, cell) > 0) return fill(grown(square, -square.width / 8), ink.darkRed);
        if (type.movesTo && type.on == kAlways) fill(dot, ink.brass);
    }

    void drawCell(Cell cell) const {
        const Rect square = window.rectOf(cell);
        const Tile& tile = world.map[cell];
        // A secret exit is not given away.
        if (world.level->typeAt(cell).exit == Exit::Normal) return drawExit(square);
        if (tile.isMasonry()) return drawWall(cell, square);
        drawFloor(cell, square);
        if (tile.isDoor) return drawDoor(cell, square);
        if (tile.shape == Shape::Panel) return drawGrate(cell, square);
        if (tile.blocksBodies) fill(grown(square, -square.width / 4), ink.faint);
    }

    void drawItem(const Item& item) const {
        const ItemRules& gives = world.definition(item.definition).item;
        const Pixel at = window.pixelOf(item.position);
        const int unit = std::max(1, window.cellPixels / 8);
        if (!gives.key) {
            return fill({at.x - unit, at.y - unit, 2 * unit, 2 * unit}, gives.treasure     ? ink.brass
                                                                        : gives.health > 0 ? ink.red
                                                                                           : ink.text);
        }
        const ColourIndex colour = canvas.art.keyColours[item.definition];
        fill({at.x - 4 * unit, at.y - 2 * unit, 3 * unit, 3 * unit}, colour);
        fill({at.x - 3 * unit, at.y - unit, 7 * unit, unit}, colour);
        fill({at.x + 2 * unit, at.y, 2 * unit, 2 * unit}, colour);
        fill({at.x - 3 * unit, at.y - unit, unit, unit}, ink.black);
    }
};

}  // namespace

void drawPlan(const Canvas& canvas, const World& world, const MapWindow& window) {
    const int side = window.cellPixels;
    const Plan plan{canvas, world, window, canvas.art.ink, std::max(1, side / 8)};
    const Rect under{(window.area.x - window.origin.x) / side, (window.area.y - window.origin.y) / side,
                     window.area.width / side + 2, window.area.height / side + 2};
    forEachCell(intersection(under, rectOf(world.seen.size())), [&](Cell cell) {
        if (world.seen[cell] == 0) return;
        plan.drawCell(cell);
        plan.drawMachine(cell, window.rectOf(cell));
    });
    for (const Item& item : world.items) {
        if (!item.taken && under.contains(cellAt(item.position)) && plan.isSeen(cellAt(item.position))) {
            plan.drawItem(item);
        }
    }
}

}  // namespace castellan::hud
