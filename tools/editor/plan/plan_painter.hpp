#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "game/assets/level_assets.hpp"
#include "game/content/level.hpp"
#include "tools/editor/plan/plan_links.hpp"
#include "tools/editor/plan/rgba_drawing.hpp"

namespace castellan::editor {

/// Which part of a level a plan shows.
struct PlanView {
    Point corner;      ///< The place in the world at the top left.
    float scale = 24;  ///< Pixels a cell.

    friend bool operator==(PlanView, PlanView) = default;
    Point toPixels(Point place) const { return (place - corner) * scale; }
    Point toWorld(Point pixels) const { return corner + pixels / scale; }
};

/// What is drawn over a plan.
struct PlanMarks {
    std::span<const Cell> route;
    std::span<const Problem> problems;
    std::function<Rgba(Cell)> tint;            ///< Optional.
    Difficulty difficulty = Difficulty::Hard;  ///< Things that are not there on it are left out.
    bool dimsRock = true;                      ///< Walls that touch nothing but walls.
};

/// Draws a level from above, in time that follows the size of the picture and not that of the grid.
class PlanPainter {
public:
    /// Borrows both.
    PlanPainter(const Level& level, const LevelAssets& assets);

    void paint(RgbaImage& picture, PlanView view, const PlanMarks& marks);

private:
    const RgbaImage& thumbnail(TextureId texture, int side);
    const RgbaImage& tileAt(Cell cell, bool dimmed);
    RgbaImage makeTile(const CellType& type, TextureId floor, bool runsNorthSouth);
    void paintCells(RgbaImage& picture, PlanView view, const PlanMarks& marks);
    void paintThing(RgbaImage& picture, PlanView view, const Thing& thing);

    const Level& level_;
    const LevelAssets& assets_;
    std::vector<PlanLink> links_;
    int tileSide_ = 0;
    std::map<std::pair<TextureId, int>, RgbaImage> thumbnails_;
    std::map<std::tuple<std::uint32_t, TextureId, bool, bool>, RgbaImage> tiles_;  ///< By all that tileAt goes by.
};

}  // namespace castellan::editor
