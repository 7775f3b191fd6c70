#include "tools/editor/panels/view_panel.hpp"

#include <cmath>

#include "game/screens/context.hpp"
#include "game/sim/command.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/panels/highlight.hpp"
#include "tools/editor/panels/reports.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr double kCellsPerSecond = 4;
constexpr double kDegreesPerSecond = 140;
constexpr double kDegreesPerPixel = 0.3;
constexpr double kCellsPerPixel = 0.02;
constexpr Fixed kFineNotch = Fixed::ratio(1, 16);
/// Turning the wheel nudges the mouse.
constexpr float kGripPixels = 4;

void walk(Camera& camera, double ahead, double right) {
    const Position forward = direction(camera.angle);
    camera.position += forward * Fixed::nearest(ahead) + Position{-forward.y, forward.x} * Fixed::nearest(right);
}

/// From then on it keeps its height, whatever the floor does.
void fly(Session& session, double up) {
    if (up == 0 || session.preview().loaded() == nullptr) return;
    session.keepCameraInside();
    Camera& camera = session.camera;
    camera.height =
        camera.height.value_or(eyeHeight(camera, session.preview().loaded()->level->map)) + Fixed::nearest(up);
}

void steerByMouse(Session& session) {
    const ImGuiIO& io = ImGui::GetIO();
    Camera& camera = session.camera;
    if (ImGui::IsItemHovered() && io.KeyCtrl) walk(camera, io.MouseWheel / 2, 0);
    if (!ImGui::IsItemActive()) return;
    if (io.MouseDown[ImGuiMouseButton_Right]) {
        camera.angle += Angle::fromDegrees(io.MouseDelta.x * kDegreesPerPixel);
        camera.pitch = tilted(camera.pitch, Angle::fromDegrees(-io.MouseDelta.y * kDegreesPerPixel));
    }
    if (io.MouseDown[ImGuiMouseButton_Middle]) {
        walk(camera, 0, -io.MouseDelta.x * kCellsPerPixel);
        fly(session, io.MouseDelta.y * kCellsPerPixel);
    }
}

bool isSamePose(const Camera& a, const Camera& b) {
    return a.position == b.position && a.angle == b.angle && a.pitch == b.pitch && a.height == b.height;
}

/// The key of the cell's entry that a click sets to the brush's texture, where it does not replace the cell.
std::optional<Fields::value_type> keyPaintedAt(const Pick& pick, const Fields& entry, const Fields& brush) {
    if (!isWall(entry)) return std::nullopt;
    if (!pick.face && pick.surface == Surface::Top && brush.contains("floor") && !isBuilt(brush))
        return *brush.find("floor");
    if (!pick.face || !brush.contains("wall")) return std::nullopt;
    if (pick.isSide) return Fields::value_type("upper", brush.at("wall"));
    if (ImGui::GetIO().KeyShift) return Fields::value_type(castellan::nameOf(*pick.face), brush.at("wall"));
    return std::nullopt;
}

/// Things, floors and the ends of stairs go in front of a wall, not in its place.
Cell cellWorkedOn(const Toolbox& tools, const Pick& pick) {
    const bool wantsOpenCell =
        tools.paints() ? tools.brush.layer != Brush::Layer::Whole : tools.tool() == Tool::Stairs && !pick.isSide;
    return pick.face && wantsOpenCell ? pick.cell + stepOf(*pick.face) : pick.cell;
}

bool givesSide(const Session& session, const Pick& pick) {
    return pick.isSide && session.tools.paints() && isPlainWall(session.tools.brush.fields) &&
           session.document().contains(pick.cell) && !isWall(session.document()[pick.cell]);
}

/// Over all that the pointer has crossed. A stroke along steps skips their treads, and one along walls skips steps.
void continueStroke(Session& session, const Perspective& perspective, Point from, Point to) {
    constexpr float kPixelsBetweenPicks = 3;
    const float picks = std::floor(std::hypot(to.x - from.x, to.y - from.y) / kPixelsBetweenPicks) + 1;
    for (int index = 1; index <= static_cast<int>(picks); ++index) {
        const std::optional<Pick> pick = perspective.pickAt(from + (to - from) * (static_cast<float>(index) / picks));
        if (pick && givesSide(session, *pick) == session.tools.paintsSides())
            session.tools.jumpTo(cellWorkedOn(session.tools, *pick));
    }
}

}  // namespace

void moveCamera(Session& session, const ImGuiLayer& keys, double elapsedSeconds) {
    Camera& camera = session.camera;
    const auto axis = [&](Key more, Key less) {
        return static_cast<int>(keys.isHeld(more)) - static_cast<int>(keys.isHeld(less));
    };
    const double seconds = elapsedSeconds * (keys.isHeld(Key::Shift) ? 2.5 : 1);
    camera.angle += Angle::fromDegrees(axis(Key::Right, Key::Left) * kDegreesPerSecond * seconds);
    walk(camera, (axis(Key::W, Key::S) + axis(Key::Up, Key::Down)) * kCellsPerSecond * seconds,
         axis(Key::D, Key::A) * kCellsPerSecond * seconds);
    fly(session, axis(Key::PageUp, Key::PageDown) * kCellsPerSecond / 2 * seconds);
}

Key clearOfCamera(Key shortcut, const KeyboardLayout& keyboard) {
    constexpr std::array kCameraPlaces{Key::W, Key::A, Key::S, Key::D};
    for (std::size_t tries = 0; tries < kCameraPlaces.size(); ++tries) {
        if (std::ranges::count(kCameraPlaces, keyboard.placeOf(shortcut)) > 0) shortcut = keyboard.placeOf(shortcut);
    }
    return shortcut;
}

void ViewPanel::useTool(Session& session, const Pick& pick) {
    Toolbox& tools = session.tools;
    const Document& document = session.document();
    const Cell target = *(session.hovered = cellWorkedOn(tools, pick));
    if (wasClickedInPlace(ImGuiMouseButton_Right)) tools.pick(document, pick.cell);
    if (!ImGui::IsItemClicked()) return;

    if (tools.paints() && document.contains(pick.cell)) {
        Fields entry = document[pick.cell];
        if (const auto key = keyPaintedAt(pick, entry, tools.brush.fields)) {
            entry[key->first] = key->second;
            return session.later([&session, cell = pick.cell, entry] { setCell(session.document(), cell, entry); });
        }
    }
    painting_ = true;
    // Clicking a wall here means "paint this one", whichever shape the plan was drawing.
    if (tools.tool() == Tool::Room || tools.tool() == Tool::Line) tools.choose(Tool::Pencil);
    givesSide(session, pick) ? tools.pressOnSide(target) : tools.press(target);
}

void ViewPanel::sendNotches(Session& session) {
    if (!grip_ || grip_->unsent == 0) return;
    session.later([&session, target = grip_->target, by = std::exchange(grip_->unsent, 0)] {
        session.edit(session.tools.raise(target, by));
    });
}

void ViewPanel::usePointer(Session& session, const Perspective& perspective, Point corner, Size size) {
    const ImGuiIO& io = ImGui::GetIO();
    const Toolbox& tools = session.tools;
    const Point pointer = fromGui(io.MousePos) - corner;
    const bool isHovered = ImGui::IsItemHovered() && session.document().isEditable();
    const Point nudge = grip_ ? pointer - grip_->pointer : Point();
    if (grip_ && (!isHovered || ImGui::IsItemActive() || std::hypot(nudge.x, nudge.y) > scaled(kGripPixels) ||
                  !isSamePose(grip_->camera, session.camera))) {
        sendNotches(session);
        grip_.reset();
    }
    const std::optional<Pick> pick = grip_ ? grip_->pick : isHovered ? perspective.pickAt(pointer) : std::nullopt;
    const TileMap& map = session.preview().loaded()->level->map;
    const Highlight highlight(map, perspective, corner, cellAt(session.camera.position));
    if (!pick) return highlight.draw({tools.selection.value_or(Rect())});

    const Surfaces target{tools.selection.value_or(spanning(pick->cell, pick->cell)), pick->surface};
    if (io.MouseWheel != 0 && !io.KeyCtrl && !tools.isPressed()) {
        if (!grip_) grip_ = {*pick, pointer, session.camera};
        grip_->target = target;
        grip_->unsent += (io.KeyShift ? kFineNotch : kHighestStep) * Fixed::nearest(io.MouseWheel);
    }
    if (!session.isEditing()) sendNotches(session);

    if (painting_) continueStroke(session, perspective, pointer - fromGui(io.MouseDelta), pointer);
    useTool(session, *pick);
    const std::optional<Rect> outline = tools.outline(*session.hovered);
    highlight.draw(outline ? Surfaces{*outline} : target);
    if (outline) return showOutlineTip(session, *outline);
    if (!tools.selection) highlight.drawFace(*pick);
    highlight.drawCaption(target, pick->cell, corner + Point{0, static_cast<float>(size.height)});
}

void ViewPanel::show(Session& session, const Context& context) {
    PreviewLevel& preview = *session.preview().loaded();
    const Size size = roomLeft();
    const Point corner = showCanvas("view", picture_.id(), size);
    steerByMouse(session);
    session.keepCameraInside();
    session.camera.fov = context.overrides.fov;

    const Moment now{&preview.world, 1, static_cast<Microseconds>(context.seconds * 1e6)};
    const Scene& scene = preview.view.show(now, session.camera, size, context.overrides.simd);
    if (frame_.size() != size) frame_ = Framebuffer(size);
    viewport_.mode = context.renderer();
    viewport_.plain = context.overrides.plain;
    viewport_.simd = context.overrides.simd;
    viewport_.draw(scene, session.camera, preview.assets->palette, frame_, size);
    picture_.change(size) = toRgba(frame_.view(), preview.assets->palette);

    usePointer(session, Perspective(preview.level->map, session.camera, size), corner, size);
    if (!ImGui::IsItemActive() && std::exchange(painting_, false)) session.endStroke();
}

}  // namespace castellan::editor
