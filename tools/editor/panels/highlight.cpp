#include "tools/editor/panels/highlight.hpp"

#include <fmt/core.h>

#include <utility>

#include "game/content/level.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr ImU32 kWash = IM_COL32(232, 184, 88, 50);
constexpr ImU32 kHiddenEdge = IM_COL32(232, 184, 88, 110);
/// Of a large selection, only the cells this near the camera are marked: ImGui's vertex indices have 16 bits.
constexpr int kFarthestMarked = 16;

/// The two ends of one side of a cell, `out` from its centre.
std::array<Position, 2> sideOf(Cell cell, Face side, Fixed out = kHalf) {
    const Position step{stepOf(side).x, stepOf(side).y};
    const Position along = Position{-step.y, step.x} * kHalf;
    return {centreOf(cell) + step * out - along, centreOf(cell) + step * out + along};
}

}  // namespace

std::optional<Fixed> Highlight::heightOf(Cell cell, Surface surface) const {
    const Tile& tile = map_[cell];
    const bool isThere =
        surface == Surface::Top ? tile.shape != Shape::Open || !tile.openToSky : tile.shape != Shape::Wall;
    if (!isThere || !map_.tiles.contains(cell)) return std::nullopt;
    return heightsOf(tile)[surface];
}

ImDrawList& Highlight::pathThrough(std::span<const Point3> corners) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Point pixel : perspective_.project(corners)) list.PathLineTo(toGui(corner_ + pixel));
    return list;
}

void Highlight::drawEdge(Position from, Position to, Fixed height) const {
    const bool isSeen = perspective_.sees({(from + to) * kHalf, height});
    pathThrough(std::array{Point3{from, height}, Point3{to, height}})
        .PathStroke(isSeen ? kAccent : kHiddenEdge, 0, scaled(isSeen ? 1.5F : 1));
}

void Highlight::draw(Surfaces target) const {
    const bool isSmall =
        std::int64_t{target.cells.width} * target.cells.height <= 4 * kFarthestMarked * kFarthestMarked;
    const Rect near = isSmall ? target.cells : grown(spanning(camera_, camera_), kFarthestMarked);
    forEachCell(intersection(target.cells, near), [&](Cell cell) {
        const std::optional<Fixed> height = heightOf(cell, target.surface);
        if (!height) return;
        std::vector<Point3> corners;
        for (const Face side : kFaces) {
            const auto [from, to] = sideOf(cell, side);
            corners.push_back({from, *height});
            const Cell beyond = cell + stepOf(side);
            if (!target.cells.contains(beyond) || heightOf(beyond, target.surface) != height)
                drawEdge(from, to, *height);
        }
        if (!perspective_.sees({centreOf(cell), *height})) return;
        // Smoothed edges would show as seams between cells.
        ImDrawList& list = pathThrough(corners);
        const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
        list.PathFillConvex(kWash);
        list.Flags = flags;
    });
}

void Highlight::drawFace(const Pick& pick) const {
    if (!pick.face || !map_.tiles.contains(pick.cell)) return;
    const Tile& tile = map_[pick.cell];
    const Tile& before = map_[pick.cell + stepOf(*pick.face)];
    const bool isMover = pick.surface == Surface::Ceiling && !pick.isSide;
    const bool isLintel = pick.surface == Surface::Ceiling && pick.isSide;
    const Fixed bottom = isMover                       ? tile.floor
                         : isLintel                    ? tile.ceiling
                         : before.shape == Shape::Wall ? before.top
                                                       : before.floor;
    const Fixed top = isMover ? tile.ceiling : pick.surface == Surface::Floor ? tile.floor : tile.top;
    if (top <= bottom) return;
    const auto [from, to] = sideOf(pick.cell, *pick.face, isMover && tile.shape == Shape::Panel ? 0 : kHalf);
    pathThrough(std::array{Point3{from, bottom}, Point3{to, bottom}, Point3{to, top}, Point3{from, top}})
        .PathStroke(kAccent, ImDrawFlags_Closed, scaled(1.5F));
}

void Highlight::drawCaption(Surfaces target, Cell pointed, Point bottomLeft) const {
    const Rect cells = intersection(target.cells, map_.bounds());
    if (cells.empty()) return;
    const Cell cell{std::clamp(pointed.x, cells.x, cells.right() - 1),
                    std::clamp(pointed.y, cells.y, cells.bottom() - 1)};
    const Tile& tile = map_[cell];
    const Fixed height = heightsOf(tile)[target.surface];
    std::string text =
        fmt::format("{} {}", BySurface<const char*>{"Floor", "Ceiling", "Top"}[target.surface], heightText(height));
    if (cells.size() != Size{1, 1}) text += fmt::format(" ({} x {} selected)", cells.width, cells.height);
    if (target.surface == Surface::Top) {
        if (height == highestCeilingAround(map_, cell)) text += ", as the ceiling beside it";
    } else if (tile.shape != Shape::Wall && openingBetween(tile, tile) < kHeadroom) {
        text += tile.floor == tile.ceiling ? ", shut" : ", too low to walk in";
    }
    const Point margin{scaled(4), scaled(2)};
    const Point extent = fromGui(ImGui::CalcTextSize(text.c_str())) + margin * 2.0F;
    const Point corner = bottomLeft - Point{0, extent.y};
    ImGui::GetWindowDrawList()->AddRectFilled(toGui(corner), toGui(corner + extent), IM_COL32(0, 0, 0, 170));
    drawLabel(corner + margin, text, kAccent);
}

}  // namespace castellan::editor
