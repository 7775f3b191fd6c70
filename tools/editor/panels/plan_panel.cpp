#include "tools/editor/panels/plan_panel.hpp"

#include <algorithm>
#include <cmath>

#include "game/sim/enemies/enemies.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/panels/reports.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr float kLeastScale = 0.25F;
constexpr float kMostScale = 160;
constexpr float kComfortableScale = 16;
constexpr float kZoomStep = 1.25F;
constexpr ImU32 kAreaEdge = IM_COL32(110, 200, 240, 255);
constexpr ImU32 kGhost = IM_COL32(255, 255, 255, 190);
/// ImGui's vertex indices have 16 bits, and a thumbnail takes four.
constexpr int kMostGhosts = 6000;
constexpr int kMostLabels = 400;

Point extentOf(Size size) {
    return pointOf(Cell{size.width, size.height});
}

/// Whole pixels a cell keep the grid even.
float roundedScale(float scale) {
    return std::clamp(scale < 6 ? scale : std::floor(scale), kLeastScale, kMostScale);
}

bool isPlaceable(const Brush& brush) {
    return brush.layer == Brush::Layer::Occupant && !brush.fields.contains("start") && !brush.fields.contains("turn");
}

}  // namespace

void PlanPanel::zoomAbout(Point pixel, float steps) {
    const Point place = view_.toWorld(pixel);
    view_.scale = roundedScale(view_.scale * std::pow(kZoomStep, steps));
    view_.corner = place - pixel / view_.scale;
    fitted_ = false;
}

void PlanPanel::zoom(int steps) {
    zoomAbout(extentOf(size_) / 2.0F, static_cast<float>(steps));
}

void PlanPanel::frame(Session& session) {
    const Point map = extentOf(session.preview().loaded()->level->cells.size());
    const Point room = extentOf(size_);
    if (std::exchange(mapsOpened_, session.mapsOpened()) != session.mapsOpened()) {
        fitted_ = true;
        painted_ = {};
    }
    if (const std::optional<Cell> sought = std::exchange(session.sought, std::nullopt)) {
        if (view_.scale < kComfortableScale || !grown(visibleCells(), -1).contains(*sought)) {
            view_.scale = std::max(view_.scale, kComfortableScale);
            view_.corner = pointOf(centreOf(*sought)) - room / (2 * view_.scale);
            fitted_ = false;
        }
    }
    if (fitted_) {
        view_.scale = roundedScale(std::min({room.x / (map.x + 1), room.y / (map.y + 1), scaled(48)}));
        view_.corner = (map - room / view_.scale) / 2.0F;
    }
    // The map cannot be panned out of sight.
    const Point half = room / (2 * view_.scale);
    view_.corner = {std::clamp(view_.corner.x, -half.x, map.x - half.x),
                    std::clamp(view_.corner.y, -half.y, map.y - half.y)};
}

void PlanPanel::navigate() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) zoomAbout(fromGui(io.MousePos) - corner_, io.MouseWheel);
    if (ImGui::IsItemActivated())
        panning_ = !io.MouseDown[ImGuiMouseButton_Left] || ImGui::IsKeyDown(guiKeyOf(Key::Space));
    if (!panning_ || !ImGui::IsItemActive() || (io.MouseDelta.x == 0 && io.MouseDelta.y == 0)) return;
    view_.corner -= fromGui(io.MouseDelta) / view_.scale;
    fitted_ = false;
}

void PlanPanel::useTool(Session& session) {
    const ImGuiIO& io = ImGui::GetIO();
    Toolbox& tools = session.tools;
    const bool inUse = !panning_ && (ImGui::IsItemActive() || ImGui::IsItemDeactivated());
    pointer_.reset();
    if ((!ImGui::IsItemHovered() && !inUse) || !ImGui::IsMousePosValid()) return;
    const Point place = *(pointer_ = view_.toWorld(fromGui(io.MousePos) - corner_));
    const Cell cell = cellUnder(place);
    session.hovered = cell;
    if (!session.document().isEditable()) return;

    if (wasClickedInPlace(ImGuiMouseButton_Right)) tools.pick(session.document(), cell);
    if (!inUse) return;
    if (ImGui::IsItemActivated() && io.KeyShift && tools.tool() == Tool::Pencil && isPlaceable(tools.brush)) {
        if (!session.document().contains(cell)) return;
        tools.focus = cell;
        const auto snapped = [](float along) { return std::floor(along * 8) / 8.0 + 1.0 / 16; };
        session.later([&session, x = snapped(place.x), y = snapped(place.y)] {
            placeFreely(session.document(), {x, y}, session.tools.brush);
        });
    } else if (ImGui::IsItemActivated()) {
        tools.press(cell, io.KeyCtrl);
    }
    tools.drag(cell);
    if (ImGui::IsItemDeactivated()) session.endStroke();
}

void PlanPanel::repaint(Session& session) {
    PreviewLevel& preview = *session.preview().loaded();
    if (session.hovered && !preview.world.map[*session.hovered].isMasonry()) shot_ = session.hovered;
    const PictureInputs inputs{size_, view_, session.preview().version(), session.overlays,
                               session.overlays.earshot ? shot_ : std::nullopt};
    if (std::exchange(painted_, inputs) == inputs) return;

    const CheckResults& results = session.preview().results();
    PlanMarks marks{.difficulty = preview.world.difficulty};
    if (inputs.overlays.route) marks.route = results.route;
    marks.problems = results.problems;
    DistanceField heard;
    if (inputs.shot) floodSound(preview.world.map, *inputs.shot, heard);
    const bool showsZones = inputs.overlays.keyZones && results.keyZones.size() == preview.level->cells.size();
    if (inputs.shot || showsZones) {
        marks.tint = [&](Cell cell) {
            if (heard.reaches(cell)) return Rgba{rgb(0x30e0b0), 80};
            const DefinitionId key = showsZones ? results.keyZones[cell] : kNoDefinition;
            const bool isKey = key != kNoDefinition && key < std::ssize(preview.level->definitions.all);
            return isKey ? Rgba{preview.level->definitions[key].item.colour, 80} : Rgba{};
        };
    }
    preview.plan.paint(picture_.change(size_), view_, marks);
}

Rect PlanPanel::visibleCells() const {
    return spanning(cellUnder(view_.corner), cellUnder(view_.toWorld(extentOf(size_))));
}

void PlanPanel::drawOutline(Rect cells, ImU32 colour) const {
    const ImVec2 first = toGui(onScreen(pointOf(Cell{cells.x, cells.y})));
    const ImVec2 last = toGui(onScreen(pointOf(Cell{cells.right(), cells.bottom()})));
    ImGui::GetWindowDrawList()->AddRect(first, last, IM_COL32_BLACK, 0, 0, scaled(3));
    ImGui::GetWindowDrawList()->AddRect(first, last, colour, 0, 0, scaled(1.5F));
}

void PlanPanel::drawStroke(Session& session, BrushPanel& brushes) {
    Toolbox& tools = session.tools;
    const Rect visible = intersection(visibleCells(), rectOf(session.document().size()));
    int ghosts = 0;
    const auto ghost = [&](Cell cell, const Fields& entry) {
        if (!visible.contains(cell) || ++ghosts > kMostGhosts) return;
        brushes.drawEntry(entry, onScreen(pointOf(cell)), {view_.scale, view_.scale}, kGhost);
    };
    if (tools.isPressed() || session.isShown()) stroke_ = tools.strokeCells();
    const Brush brush = tools.strokeBrush();
    std::for_each(stroke_.rbegin(), stroke_.rend(), [&](Cell cell) { ghost(cell, brush.fields); });
    if (tools.tool() == Tool::Area) drawAreas(session);
    if (tools.selection) drawOutline(*tools.selection, kAccent);
    if (tools.focus && !tools.selection) drawOutline(spanning(*tools.focus, *tools.focus), kMuted);
    if (tools.linkStart()) drawOutline(spanning(*tools.linkStart(), *tools.linkStart()), kAccent);
    if (!session.hovered) return;
    if (const std::optional<Cell> sender = tools.linkStart()) {
        ImGui::GetWindowDrawList()->AddLine(toGui(onScreen(pointOf(centreOf(*sender)))),
                                            toGui(onScreen(pointOf(centreOf(*session.hovered)))), kAccent, scaled(2));
    }

    const Clip* clip = tools.carried(session.document());
    const std::optional<Rect> outline = tools.outline(*session.hovered);
    if (!outline) {
        if (pointer_ && tools.tool() <= Tool::Line) ghost(*session.hovered, brush.fields);
        return drawOutline(spanning(*session.hovered, *session.hovered), kPlain);
    }
    const Rect covered = intersection(*outline, visible);
    if (covered.width * covered.height <= kMostGhosts) {
        const Fields wall = isPlainWall(brush.fields) ? brush.fields : kBrickWall;
        const Fields floor = brush.layer == Brush::Layer::Surface ? brush.fields : Fields{};
        forEachCell(covered, [&](Cell cell) {
            if (clip != nullptr) ghost(cell, clip->entries[clip->cells[cell - Cell{outline->x, outline->y}]]);
            if (tools.tool() == Tool::Room) ghost(cell, grown(*outline, -1).contains(cell) ? floor : wall);
        });
    }
    drawOutline(*outline, kPlain);
    if (tools.flight()) drawFlight(*tools.flight());
    showOutlineTip(session, *outline);
}

void PlanPanel::drawAreas(const Session& session) const {
    int drawn = 0;
    for (int position = 0; const Json area : session.document().root()["areas"]) {
        const Rect cells = intersection(cellsOfArea(area), grown(visibleCells(), 1));
        const bool isChosen = session.tools.area == position++;
        if (cells.empty() || (++drawn > kMostLabels && !isChosen)) continue;
        drawOutline(cells, kAreaEdge);
        const std::string number = std::to_string(position);
        const Point extent = fromGui(ImGui::CalcTextSize(number.c_str())) + Point{scaled(3), scaled(2)};
        if (extent.x < view_.scale * static_cast<float>(cells.width))
            drawLabel(onScreen(pointOf(Cell{cells.right(), cells.bottom()})) - extent, number,
                      isChosen ? kAccent : kAreaEdge);
    }
    if (session.tools.area) drawOutline(areaAt(session.document(), *session.tools.area).cells, kAccent);
}

void PlanPanel::drawFlight(const Flight& flight) const {
    const Point up = pointOf(stepOf(flight.up)) * 0.25F;
    const Point across{-up.y, up.x};
    int arrows = 0;
    forEachCell(intersection(flight.cells, visibleCells()), [&](Cell cell) {
        if (++arrows > kMostLabels) return;
        const Point centre = pointOf(centreOf(cell));
        ImGui::GetWindowDrawList()->AddTriangleFilled(toGui(onScreen(centre + up)),
                                                      toGui(onScreen(centre - up + across)),
                                                      toGui(onScreen(centre - up - across)), kGhost);
    });
}

/// In the north-west corner of each stretch of floor that is not at 0.
void PlanPanel::drawHeights(const TileMap& map) const {
    if (map.isLevel || view_.scale < ImGui::CalcTextSize(".75").x + 2) return;
    int labels = 0;
    forEachCell(intersection(visibleCells(), map.bounds()), [&](Cell cell) {
        const Fixed floor = map[cell].floor;
        const auto continues = [&](Cell step) {
            return map[cell + step].shape != Shape::Wall && map[cell + step].floor == floor;
        };
        if (floor == 0 || !continues({}) || continues({-1, 0}) || continues({0, -1}) || ++labels > kMostLabels) return;
        std::string text = heightText(floor);
        if (abs(floor) < 1) text.erase(text.find('0'), 1);
        const float room = view_.scale * (continues({1, 0}) ? 2.0F : 1.0F);
        if (ImGui::CalcTextSize(text.c_str()).x + scaled(3) <= room && pointOf(cell).x >= view_.corner.x)
            drawLabel(onScreen(pointOf(cell)) + Point{2, 1}, text);
    });
}

void PlanPanel::drawCamera(const Camera& camera) const {
    const Point eye = onScreen(pointOf(camera.position));
    const auto edge = [&](int degrees) {
        return toGui(eye + pointOf(direction(camera.angle + Angle::wholeDegrees(degrees))) * scaled(38));
    };
    ImGui::GetWindowDrawList()->AddTriangleFilled(toGui(eye), edge(-36), edge(36), IM_COL32(255, 255, 255, 45));
    ImGui::GetWindowDrawList()->AddCircleFilled(toGui(eye), scaled(3), kPlain);
}

void PlanPanel::show(Session& session, BrushPanel& brushes) {
    size_ = roomLeft();
    corner_ = showCanvas("plan", picture_.id(), size_);
    navigate();
    frame(session);
    useTool(session);
    repaint(session);
    drawHeights(session.preview().loaded()->level->map);
    drawCamera(session.camera);
    drawStroke(session, brushes);
}

}  // namespace castellan::editor
