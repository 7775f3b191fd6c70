#include "game/app/game.hpp"

#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/image_file.hpp"
#include "engine/platform/placement.hpp"
#include "game/screens/menu/canvas.hpp"
#include "game/screens/problem_text.hpp"

namespace castellan {
namespace {

/// After a longer stall, the game carries on from where it was.
constexpr double kLongestFrameSeconds = 0.25;
/// Dragging a slider must not write the file for every step.
constexpr double kSecondsBetweenStores = 0.5;

/// Writes the first numbered file that is free, and returns it. Throws InputError.
Path saveScreenshot(const Path& folder, const Framebuffer& frame, const Palette& palette) {
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(folder, reportedByTheWrite);
    Path file;
    for (int number = 1; file.empty() || statusOf(file).exists; ++number) {
        file = folder / fmt::format("castellan-{:04}.png", number);
    }
    writePng(file, toRgba(frame.view(), palette));
    return file;
}

}  // namespace

Game::Game(const UserFolders& folders, const Overrides& overrides, const KeyboardLayout& keyboard)
    : settingsFile_(folders.config / "settings.json", keyboard), context_(folders.data) {
    context_.settings = settingsFile_.settings();
    context_.overrides = overrides;
    context_.keyboard = keyboard;
    logProblems(settingsFile_.problems());
    context_.notify(worstProblemText(settingsFile_.problems()));
    if (isNowhere(folders.config) || isNowhere(folders.data)) {
        context_.notify("HOME is not set, so settings and saves cannot be stored");
        fmt::print(stderr, "{}\n", context_.notice);
    }
}

void Game::start(const ScreenMaker& first) {
    applyVolumes();
    screens_.emplace(first(context_));
}

void Game::stop() {
    screens_.reset();
    storeSettings();
}

void Game::handle(const Input& input) {
    if (!running()) return;
    if (input.kind == Input::Kind::Press && input.place != Key::None) context_.usingGamepad = isOnGamepad(input.key);
    if (!takeCommonKey(input)) screens_->handle(input);
}

bool Game::takeCommonKey(const Input& input) {
    if (input.kind != Input::Kind::Press || top().windowRequest().everyKey) return false;
    const std::optional<InputAction> action = context_.settings.bindings.actionOf(input.place);
    const bool fullScreen = action == InputAction::FullScreen || (input.alt && input.key == Key::Enter);
    if (!fullScreen && action != InputAction::Screenshot) return false;
    if (input.repeat) return true;
    if (fullScreen) {
        context_.settings.fullScreen = !context_.settings.fullScreen;
    } else {
        screenshotWanted_ = true;
    }
    return true;
}

void Game::update(double elapsedSeconds) {
    const double elapsed = std::min(elapsedSeconds, kLongestFrameSeconds);
    context_.seconds += elapsed;
    applyVolumes();
    screens_->update(elapsed);
    secondsSinceStored_ += elapsed;
    if (secondsSinceStored_ >= kSecondsBetweenStores) storeSettings();
}

void Game::applyVolumes() {
    context_.audio.setVolumes(context_.settings.soundPercent / 100.F, context_.settings.musicPercent / 100.F);
}

void Game::storeSettings() {
    secondsSinceStored_ = 0;
    try {
        settingsFile_.store(context_.settings);
    } catch (const InputError& error) {
        context_.notify(fmt::format("The options were not kept: {}", error.what()));
        fmt::print(stderr, "{}\n", printable(context_.notice));
    }
}

void Game::draw() {
    const WindowRequest request = top().windowRequest();
    const Size size = request.nativeResolution ? frameSizeFor(context_.windowSize, 0) : context_.frameSize();
    if (frame_.size() != size) frame_ = Framebuffer(size);
    palette_ = context_.palette;
    top().draw(frame_, palette_);
    if (std::exchange(screenshotWanted_, false)) takeScreenshot();
    if (context_.showsNotice()) {
        Canvas(frame_, context_, palette_).textBox(context_.notice, request.noticeCentre, Ink::Bright);
    }
    if (const int percent = context_.settings.brightnessPercent; percent != 100 && !request.nativeResolution)
        palette_ = withGamma(palette_, percent / 100.0);
}

void Game::takeScreenshot() {
    try {
        const Path file = saveScreenshot(context_.dataFolder / "screenshots", frame_, palette_);
        context_.notify(fmt::format("Saved {} in\n{}", file.filename().string(), file.parent_path().string()));
    } catch (const InputError& error) {
        context_.notify(fmt::format("No screenshot: {}", error.what()));
    }
}

const std::string& Game::windowTitle() {
    const ShortText title = top().windowRequest().title;
    if (title.view() != screenTitle_.view()) {
        screenTitle_ = title;
        windowTitle_ = title.view().empty() ? kGameName : fmt::format("{} - {}", printable(title), kGameName);
    }
    return windowTitle_;
}

}  // namespace castellan
