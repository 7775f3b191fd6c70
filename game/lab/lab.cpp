#include "game/lab/lab.hpp"

#include "game/lab/panels.hpp"

namespace castellan {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kFewestBits = 4;
constexpr double kDividerStep = 0.05;
constexpr auto kReadingInterval = std::chrono::milliseconds(400);

/// The panels are laid out for twice the menus' room, and so drawn at half their scale.
int panelScale(Size frame) {
    return std::max(1, (interfaceScale(frame) + static_cast<int>(frame.height >= 1000)) / 2);
}

/// The mean time of a frame, held still for long enough to read.
struct FrameTime {
    double shownMilliseconds = 0;
    Clock::time_point shownAt;
    double sum = 0;
    int count = 0;

    void add(double milliseconds) {
        sum += milliseconds;
        ++count;
        if (Clock::now() - shownAt >= kReadingInterval) *this = {sum / count, Clock::now()};
    }
};

/// Left of the divider, then right of it.
std::array<RendererMode, 2> sidesOf(RendererMode mode, const plain::Switches& switches) {
    // Float has no fraction bits to lose, so nothing would be seen to happen.
    const bool allFloat = mode == RendererMode::Float && switches.fractionBits == Fixed::kFractionBits;
    return {mode == RendererMode::Fixed ? mode : RendererMode::Float, allFloat ? mode : RendererMode::Fixed};
}

}  // namespace

struct Lab::State {
    const KeyboardLayout& keyboard;
    bool open = false;
    bool frozen = false;
    plain::Switches switches;
    bool pressed = false;
    bool dragging = false;
    std::optional<int> column;
    int step = 0;
    Size view;
    Rect switchRows;
    int scale = 1;
    FrameTime frameTime;
    TimeHistory history;

    void drawPanels(const Pen& corner, const Scene& scene, const Camera& camera) {
        const int chosen = std::min(column.value_or(view.width / 2), view.width - 1);
        Probe probe{chosen, 0, inspect<float>(scene, camera, view, chosen, switches),
                    inspect<Fixed>(scene, camera, view, chosen, switches)};
        probe.step = step = std::min(step, probe.inFloat.stepCount());
        for (int y = 0; y < view.height; y += 4 * scale)
            fillRect(corner.frame, {probe.column, y, 1, 2 * scale}, corner.inks.marked);

        Pen pen = corner;
        pen.backing = nullptr;
        const auto panel = [&](Size size, const auto& draw) {
            pen.backdrop(size, *scene.shades);
            draw();
            pen.origin.y += (size.height - 1) * scale;
        };
        panel({kPanelWidth, pen.heightOf(kInspectorRows)}, [&] { drawInspector(pen, probe, keyboard); });
        switchRows = pen.onFrame({0, pen.rowTop(0), kPanelWidth, kSwitchRows * pen.font.lineHeight()});
        panel({kPanelWidth, pen.heightOf(kSwitchRows)}, [&] { drawSwitches(pen, switches, frozen, keyboard); });
        const Size sideSize{kPanelWidth, std::min(kPanelWidth * 2 / 3, (view.height - pen.origin.y) / scale)};
        if (sideSize.height > pen.heightOf(4)) panel(sideSize, [&] { drawSideView(pen, sideSize, scene, probe); });

        // On the smallest frames the graph gives way to the plan.
        const int room = std::min(kPanelWidth, view.width / scale - kPanelWidth);
        pen.origin = {view.width - room * scale, pen.heightOf(1) * scale};
        if (room == kPanelWidth) panel({room, pen.heightOf(kGraphRows)}, [&] { drawTimeGraph(pen, history); });
        const Size planSize{room, std::min(room, (view.height - pen.origin.y) / scale)};
        if (planSize.height > 2) panel(planSize, [&] { drawRayPlan(pen, planSize, scene, camera, view, probe); });
    }
};

Lab::Lab(Viewport& viewport, const KeyboardLayout& keyboard) : viewport_(viewport), state_(new State{keyboard}) {}
Lab::~Lab() = default;

void Lab::toggle() {
    state_->open = !state_->open;
    state_->frozen = false;
    state_->switches = {};
}

bool Lab::isOpen() const {
    return state_->open;
}

bool Lab::isFrozen() const {
    return state_->frozen;
}

const plain::Switches& Lab::switches() const {
    return state_->switches;
}

void Lab::act(LabAction action) {
    State& state = *state_;
    plain::Switches& switches = state.switches;
    const int more = static_cast<int>(action == LabAction::MoreBits) - static_cast<int>(action == LabAction::FewerBits);
    if (!state.open) {
        if (viewport_.mode == RendererMode::Split)
            viewport_.divider = std::clamp(viewport_.divider + more * kDividerStep, 0.0, 1.0);
        return;
    }
    switch (action) {
        case LabAction::Freeze: state.frozen = !state.frozen; break;
        case LabAction::ToggleFlip: switches.flipSides = !switches.flipSides; break;
        case LabAction::ToggleNearOffset: switches.nearWallOffset = !switches.nearWallOffset; break;
        case LabAction::ToggleDepthAxis: switches.depthAlongAxis = !switches.depthAlongAxis; break;
        case LabAction::TogglePerspective: switches.perspectiveCorrect = !switches.perspectiveCorrect; break;
        case LabAction::ToggleMoreThanWalls: switches.moreThanWalls = !switches.moreThanWalls; break;
        case LabAction::StepBack: state.step = std::max(0, state.step - 1); break;
        case LabAction::StepOn: ++state.step; break;
        case LabAction::FewerBits:
        case LabAction::MoreBits:
            switches.fractionBits = std::clamp(switches.fractionBits + more, kFewestBits, Fixed::kFractionBits);
            break;
    }
}

void Lab::movePointer(Pixel at, bool pressed) {
    State& state = *state_;
    const bool clicked = pressed && !state.pressed;
    state.pressed = pressed;
    if (!state.open) return;
    const Rect& rows = state.switchRows;
    state.dragging = pressed && (state.dragging || (clicked && !rows.contains(at)));
    if (state.dragging) {
        viewport_.divider = std::clamp((at.x + 0.5) / std::max(1, state.view.width), 0.0, 1.0);
    } else if (!rows.contains(at)) {
        state.column = std::max(0, at.x);
    } else if (clicked) {
        act(switchAt((at.y - rows.y) * kSwitchRows / rows.height, (at.x - rows.x) / state.scale));
    }
}

void Lab::drawWorld(const Scene& scene, const Camera& camera, const Palette& palette, Framebuffer& frame, Size view) {
    const std::array<RendererMode, 2> sides = sidesOf(viewport_.mode, state_->switches);
    TimeHistory& history = state_->history;
    std::array<StageMilliseconds, 2>& times = history.frames[history.next] = {};
    viewport_.compare({arithmeticOf(sides[0]), false, {}, &times.front()},
                      {arithmeticOf(sides[1]), true, state_->switches, &times.back()}, scene, camera, palette, frame,
                      view);
    history.next = (history.next + 1) % TimeHistory::kLength;
}

void Lab::drawOverlay(const Scene& scene, const Camera& camera, const Palette& palette, const Font& font,
                      Framebuffer& frame, Size view) {
    State& state = *state_;
    state.view = view;
    state.scale = state.open ? panelScale(frame.size()) : (interfaceScale(frame.size()) + 1) / 2;
    const Inks inks(palette);
    const ColourIndex* backing = scene.shades->row(kFullShade / 4);
    const Pen pen{frame, font, inks, state.scale, {0, 0}, backing};
    const int right = view.width / state.scale - Pen::kMargin - 1;
    const RendererMode mode = viewport_.mode;
    const char* kind = viewport_.plain ? "plain " : "";

    const bool roomBetweenPanels = view.width > 3 * kPanelWidth * state.scale;
    if (state.open ? mode != RendererMode::Diff && roomBetweenPanels : mode == RendererMode::Split) {
        const std::array<RendererMode, 2> sides = sidesOf(mode, state.switches);
        const auto inkOf = [&](RendererMode side) { return inks.renderers[static_cast<int>(side)]; };
        const Pen label{
            frame,  font, inks, state.scale, {viewport_.dividerColumn(view), view.height * (state.open ? 3 : 1) / 4},
            backing};
        label.write(-4, 0, Align::Right, inkOf(sides[0]), "{}{}", state.open ? "fast " : kind, nameOf(sides[0]));
        label.write(6, 0, Align::Left, inkOf(sides[1]), "{}{}", state.open ? "plain " : kind, nameOf(sides[1]));
    }
    if (mode == RendererMode::Diff) {
        pen.write(right, 0, Align::Right, inks.marked, "{}diff  {:.3f}% of pixels",
                  state.open ? "fast to plain " : kind, 100 * viewport_.differingShare());
    } else if (state.open) {
        pen.write(right, 0, Align::Right, inks.text, "{}", nameOf(mode));
    } else {
        state.frameTime.add(viewport_.milliseconds());
        const ColourIndex ink = mode == RendererMode::Split ? inks.text : inks.renderers[static_cast<int>(mode)];
        pen.write(right, 0, Align::Right, ink, "{}{}  {:.2f} ms", kind, nameOf(mode),
                  state.frameTime.shownMilliseconds);
    }
    if (state.open && !rectOf(view).empty()) state.drawPanels(pen, scene, camera);
}

}  // namespace castellan
