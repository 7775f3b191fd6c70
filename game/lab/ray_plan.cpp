#include "game/lab/panels.hpp"

namespace castellan {
namespace {

constexpr int kRaysShown = 24;
constexpr int kFewestCellsAcross = 8;
constexpr int kMostCellsAcross = 48;

/// The level from above, north up.
struct Plan {
    Framebuffer& frame;
    Rect area;
    Vec2<float> centre;
    int cellPixels;

    Pixel pixelAt(Vec2<float> position) const {
        const Vec2<float> offset = (position - centre) * static_cast<float>(cellPixels);
        return {area.x + area.width / 2 + floorToInt(offset.x), area.y + area.height / 2 + floorToInt(offset.y)};
    }
    void fillCell(Vec2<float> corner, ColourIndex colour) const {
        const Pixel at = pixelAt(corner);
        fillRect(frame, intersection({at.x + 1, at.y + 1, cellPixels - 1, cellPixels - 1}, area), colour);
    }
    void line(Vec2<float> from, Vec2<float> to, ColourIndex colour) const {
        drawLine(frame, pixelAt(from), pixelAt(to), colour, area);
    }
    void dot(Vec2<float> position, int radius, ColourIndex colour) const {
        const Pixel at = pixelAt(position);
        fillRect(frame, intersection(grown({at.x, at.y, 1, 1}, radius), area), colour);
    }
};

Vec2<float> northWestOf(Cell cell) {
    return toReal<float>(Position{cell.x, cell.y});
}

Vec2<float> pointAt(const plain::Ray<float>& ray, float depth) {
    return ray.origin + ray.direction * std::min<float>(depth, 2 * kMostCellsAcross);
}

void drawTiles(const Plan& plan, const TileMap& map, const Inks& inks) {
    const int reach = std::max(plan.area.width, plan.area.height) / plan.cellPixels / 2 + 1;
    forEachCell(grown({floorToInt(plan.centre.x), floorToInt(plan.centre.y), 1, 1}, reach), [&](Cell cell) {
        if (!map.tiles.contains(cell)) return;
        const Tile tile = map.tiles[cell];
        const Vec2<float> corner = northWestOf(cell);
        if (tile.shape == Shape::Wall) plan.fillCell(corner, inks.line);
        if (tile.shape == Shape::Block) plan.fillCell(toReal<float>(map.blocks[tile.mover].corner), inks.line);
        if (tile.shape == Shape::Open) plan.dot(corner, 0, inks.line);
        for (const Cell across : {Cell{1, 0}, Cell{0, 1}}) {
            const Tile& other = map[cell - across];
            if (tile.shape == Shape::Wall || other.shape == Shape::Wall || other.floor == tile.floor) continue;
            const bool isLedge = abs(other.floor - tile.floor) > kHighestStep;
            plan.line(corner, northWestOf(cell + Cell{across.y, across.x}), isLedge ? inks.text : inks.line);
        }
        if (tile.shape != Shape::Panel) return;
        const SlidingPanel& panel = map.panels[tile.mover];
        const auto along = [&](float share) {
            return corner + (panel.runsNorthSouth ? Vec2<float>{0.5F, share} : Vec2<float>{share, 0.5F});
        };
        plan.line(along(static_cast<float>(panel.openness)), along(1), inks.text);
    });
}

}  // namespace

void drawRayPlan(const Pen& pen, Size size, const Scene& scene, const Camera& camera, Size view, const Probe& probe) {
    const Inks& inks = pen.inks;
    const plain::Ray<float>& ray = probe.inFloat.ray;
    const Inspection<float> ahead = inspect<float>(scene, camera, view, view.width / 2, {});
    const float shownDepth = std::min<float>(std::max(ahead.endDepth, probe.inFloat.endDepth), kMostCellsAcross - 6);
    const int cellsAcross = std::max(kFewestCellsAcross, (floorToInt(shownDepth) + 8) / 4 * 4);
    const Rect area = pen.onFrame(grown(rectOf(size), -1));
    const Plan plan{pen.frame, area, pointAt(ahead.ray, shownDepth / 2),
                    std::max(3, std::min(area.width, area.height) / cellsAcross)};

    const int steps = std::min(probe.inFloat.stepCount(), 4 * kMostCellsAcross);
    plain::Dda<float> dda(ray);
    for (int step = 0; step < steps; ++step, dda.step()) plan.fillCell(northWestOf(dda.cell), inks.stepped);
    drawTiles(plan, scene.map, inks);
    const plain::Dda<float> stepped = probe.inFloat.after(probe.step);
    plan.fillCell(northWestOf(stepped.cell), inks.stages[2]);

    for (int index = 0; index < kRaysShown; ++index) {
        const Inspection<float> seen =
            inspect<float>(scene, camera, view, index * (view.width - 1) / (kRaysShown - 1), {});
        plan.line(ray.origin, pointAt(seen.ray, seen.endDepth), inks.faint);
    }
    plan.line(ray.origin, pointAt(ray, probe.inFloat.endDepth), inks.marked);
    plan.dot(pointAt(ray, stepped.exitDepth()), pen.scale, inks.wrong);
    plan.dot(ray.origin, pen.scale + 1, inks.text);
}

}  // namespace castellan
