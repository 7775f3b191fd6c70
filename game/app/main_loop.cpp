#include <fmt/core.h>

#include <csignal>

#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"
#include "engine/platform/pacer.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/window.hpp"
#include "game/app/game.hpp"
#include "game/assets/built_in_art.hpp"
#include "game/content/definitions.hpp"

namespace castellan {
namespace {

volatile std::sig_atomic_t askedToEnd = 0;

void askToEnd(int signal) {
    askedToEnd = 1;
    std::signal(signal, SIG_DFL);
}

WindowMode windowModeFor(const Settings& settings) {
    return {settings.fullScreen, settings.vsync, settings.shader, settings.gamepads};
}

/// A whole multiple of the smallest frame that leaves some of the monitor in view.
Size firstWindowSize(Rect monitor) {
    const int scale = coarsestPixel({monitor.width * 7 / 8, monitor.height * 7 / 8});
    return {kSmallestFrame.width * scale, kSmallestFrame.height * scale};
}

int framesPerSecond(const Window& window, const Settings& settings) {
    constexpr int kInTheBackground = 20;
    // Some drivers stop waiting for the monitor while the window is hidden.
    constexpr int kPastAnyMonitor = 500;
    if (!window.hasFocus()) return kInTheBackground;
    if (settings.frameCap > 0) return settings.frameCap;
    return window.waitsForMonitor() ? kPastAnyMonitor : kTicksPerSecond;
}

void showFrame(Game& game, Window& window) {
    game.draw();
    window.present(game.frame(), game.palette());
    game.top().afterPresent();
    window.show();

    window.setMode(windowModeFor(game.context().settings));
    window.capturePointer(game.top().windowRequest().capturedPointer);
    window.setTitle(game.windowTitle());
}

void loop(Game& game, Window& window) {
    Pacer pacer;
    while (game.running() && askedToEnd == 0 && !windowWasDestroyed()) {
        const double elapsed = pacer.awaitFrame(framesPerSecond(window, game.context().settings));
        const std::vector<Input>& inputs = window.takeEvents();
        game.context().windowSize = window.size();
        game.context().keyboard = keyboardLayout();
        for (const Input& input : inputs) game.handle(input);
        if (game.running()) game.update(elapsed);
        if (game.running()) showFrame(game, window);
    }
}

}  // namespace

void runGame(const Overrides& overrides, const ScreenMaker& first, const ScreenMaker& editor) {
    if (const std::optional<std::string> problem = displayProblem()) {
        throw InputError(Code::BadValue,
                         fmt::format("{}; \"castellan render\" draws a frame without a window", *problem));
    }
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, askToEnd);

    // Declared first, so that it outlives screens that hold OpenGL objects.
    std::optional<Window> window;
    Game game({userConfigFolder(), userDataFolder()}, overrides, keyboardLayout());
    Context& context = game.context();
    const Rect monitor = monitorUnderPointer();
    window.emplace(monitor, overrides.size.value_or(firstWindowSize(monitor)), windowModeFor(context.settings),
                   kGameName, toRgba(loadBuiltInAtlas("icon", context.palette).image(), context.palette));
    context.windowSize = window->size();
    context.makeEditor = editor;
    game.start(first);
    loop(game, *window);
    game.stop();
}

}  // namespace castellan
