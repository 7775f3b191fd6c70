#include "tools/cli/drawing.hpp"

#include <fmt/core.h>

#include "game/app/game.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/editor/editor_screen.hpp"

namespace castellan {

int runInWindow(const Overrides& flags, const ScreenMaker& first) {
    runGame(flags, first, [](Context& context) { return editor::makeEditor(context); });
    return kDone;
}

Viewport viewportFor(const Overrides& flags) {
    Viewport viewport;
    viewport.mode = flags.renderer.value_or(RendererMode::Float);
    viewport.plain = flags.plain;
    viewport.simd = flags.simd;
    viewport.threads = flags.threads.value_or(1);
    return viewport;
}

LoadedLevel loadAndReport(const std::string& map) {
    LoadedLevel loaded = loadLevel(map, LoadOptions{.analyse = false});
    logProblems(loaded.problems);
    return loaded;
}

Camera cameraAt(const Pose& pose, const Level& level) {
    if (pose.x < 0 || pose.y < 0 || pose.x > level.cells.width() || pose.y > level.cells.height()) {
        throw InputError(Code::BadValue, fmt::format("the pose ({}, {}) is outside the map, which is {} x {}", pose.x,
                                                     pose.y, level.cells.width(), level.cells.height()));
    }
    return {{Fixed::nearest(pose.x), Fixed::nearest(pose.y)},
            Angle::fromDegrees(pose.degrees),
            {},
            Angle::fromDegrees(pose.pitchDegrees)};
}

}  // namespace castellan
