#include "tools/editor/panels/view_panel.hpp"

#include "game/screens/context.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr double kCellsPerSecond = 4;
constexpr double kDegreesPerSecond = 140;
constexpr double kDegreesPerPixel = 0.3;
constexpr double kCellsPerPixel = 0.02;

void walk(Camera& camera, double ahead, double right) {
    const Position forward = direction(camera.angle);
    camera.position += forward * Fixed::nearest(ahead) + Position{-forward.y, forward.x} * Fixed::nearest(right);
}

void steerByMouse(Camera& camera) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered()) walk(camera, io.MouseWheel / 2, 0);
    if (!ImGui::IsItemActive()) return;
    if (io.MouseDown[ImGuiMouseButton_Right]) camera.angle += Angle::fromDegrees(io.MouseDelta.x * kDegreesPerPixel);
    if (io.MouseDown[ImGuiMouseButton_Middle])
        walk(camera, io.MouseDelta.y * kCellsPerPixel, -io.MouseDelta.x * kCellsPerPixel);
}

void drawOutline(const Pick& pick, const Camera& camera, Size view, Point corner) {
    const Point centre = pointOf(centreOf(pick.cell));
    const Point out = pointOf(stepOf(pick.face.value_or(Face::North))) / 2.0F;
    const Point along{-out.y, out.x};
    std::vector<ImVec2> corners;
    for (const auto& [side, far] : {std::pair{-1.0F, false}, {1.0F, false}, {1.0F, true}, {-1.0F, true}}) {
        const Point place = centre + along * side + (far && !pick.face ? -out : out);
        const std::optional<Point> pixel = projected(camera, view, place, (pick.face ? far : pick.above) ? 1 : 0);
        if (!pixel) return;
        corners.push_back(toGui(corner + *pixel));
    }
    ImGui::GetWindowDrawList()->AddPolyline(corners.data(), 4, kAccent, ImDrawFlags_Closed, scaled(1.5F));
}

}  // namespace

void moveCamera(Camera& camera, const ImGuiLayer& keys, double elapsedSeconds) {
    const auto axis = [&](Key more, Key less) {
        return static_cast<int>(keys.isHeld(more)) - static_cast<int>(keys.isHeld(less));
    };
    const double seconds = elapsedSeconds * (keys.isHeld(Key::Shift) ? 2.5 : 1);
    camera.angle += Angle::fromDegrees(axis(Key::Right, Key::Left) * kDegreesPerSecond * seconds);
    walk(camera, (axis(Key::W, Key::S) + axis(Key::Up, Key::Down)) * kCellsPerSecond * seconds,
         axis(Key::D, Key::A) * kCellsPerSecond * seconds);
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
    // Things and floors go in front of a wall, not in its place.
    const bool wantsOpenCell = tools.brush.layer != Brush::Layer::Whole && tools.tool() <= Tool::Fill;
    const Cell target = pick.face && wantsOpenCell ? pick.cell + stepOf(*pick.face) : pick.cell;
    session.hovered = target;
    if (wasClickedInPlace(ImGuiMouseButton_Right)) tools.pick(document, pick.cell);

    if (ImGui::IsItemClicked()) {
        const bool isOneFace = ImGui::GetIO().KeyShift && pick.face && tools.brush.fields.contains("wall");
        if (isOneFace && document.contains(pick.cell) && isWall(document[pick.cell])) {
            Fields entry = document[pick.cell];
            entry[std::string(castellan::nameOf(*pick.face))] = tools.brush.fields.at("wall");
            return session.later([&session, cell = pick.cell, entry] { setCell(session.document(), cell, entry); });
        }
        painting_ = true;
        // Clicking a wall here means "paint this one", whichever shape the plan was drawing.
        if (tools.tool() == Tool::Room || tools.tool() == Tool::Line) tools.choose(Tool::Pencil);
        tools.press(target);
    }
    if (painting_) tools.jumpTo(target);
}

void ViewPanel::show(Session& session, const Context& context) {
    PreviewLevel& preview = *session.preview().loaded();
    const Size size = roomLeft();
    const Point corner = showCanvas("view", picture_.id(), size);
    steerByMouse(session.camera);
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

    if (ImGui::IsItemHovered() && session.document().isEditable()) {
        const Pick pick = pickAt(scene.map, session.camera, size, fromGui(ImGui::GetMousePos()) - corner);
        drawOutline(pick, session.camera, size, corner);
        useTool(session, pick);
    }
    if (!ImGui::IsItemActive() && std::exchange(painting_, false)) session.endStroke();
}

}  // namespace castellan::editor
