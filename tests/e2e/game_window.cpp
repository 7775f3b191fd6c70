#include "tests/e2e/game_window.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "game/loader/load_level.hpp"
#include "game/persist/save.hpp"
#include "tests/e2e/x_display.hpp"

namespace castellan {
namespace {

bool tryXdotool(CommandLine words) {
    words.insert(words.begin(), "xdotool");
    return run(std::move(words));
}

void xdotool(const CommandLine& words) {
    if (!tryXdotool(words)) throw std::runtime_error("xdotool " + words[0] + " failed");
}

CommandLine split(const std::string& text) {
    CommandLine words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

}  // namespace

GameWindow::GameWindow(const ScratchFolder& home, const CommandLine& arguments) : log_(home.write("output.txt", "")) {
    if (!x11::connect()) throw std::runtime_error("these tests need a display: run them with tools/test.sh");
    CommandLine command{CASTELLAN_PROGRAM};
    command.insert(command.end(), arguments.begin(), arguments.end());
    process_ = spawn(command, [&] {
        setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
        setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "null", 1);
        // The graphics driver's own leaks cannot be told apart, as it is unloaded before they are listed.
        setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
        const int log = open(log_.c_str(), O_WRONLY);
        dup2(log, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
    });
    const auto showsSomething = [&] {
        const RgbaImage shown = picture();
        return countPixels(shown, rgb(0)) < shown.width() * shown.height();
    };
    if (!eventually([&] { return !isRunning() || showsSomething(); }) || !isRunning()) {
        stop();
        throw std::runtime_error("no window came: " + output());
    }
    giveFocus();
}

GameWindow::~GameWindow() {
    stop();
    if (!held_.empty()) tryXdotool(split(held_));
}

void GameWindow::stop() {
    if (!isRunning()) return;
    kill(process_, SIGKILL);
    waitpid(process_, &waitStatus_.emplace(), 0);
    (void)eventually([&] { return window() == 0; });
}

unsigned long GameWindow::window() const {
    return x11::findWindow(Path(CASTELLAN_PROGRAM).filename().string());
}

void GameWindow::press(const std::string& keys) {
    xdotool(split("key " + keys));
}

void GameWindow::hold(const std::string& keys) {
    held_ += " keyup " + keys;
    xdotool(split("keydown " + keys));
}

void GameWindow::release(const std::string& keys) {
    xdotool(split("keyup " + keys));
}

void GameWindow::type(const std::string& text) {
    xdotool({"type", "--", text});
}

void GameWindow::pointAt(Pixel at) {
    xdotool({"mousemove", "--window", std::to_string(window()), std::to_string(at.x), std::to_string(at.y)});
}

void GameWindow::moveMouseBy(Pixel distance) {
    xdotool({"mousemove_relative", "--", std::to_string(distance.x), std::to_string(distance.y)});
}

void GameWindow::click(Pixel at, int button) {
    pointAt(at);
    xdotool({"click", std::to_string(button)});
}

void GameWindow::holdButton(int button) {
    held_ += " mouseup " + std::to_string(button);
    xdotool({"mousedown", std::to_string(button)});
}

void GameWindow::releaseButton(int button) {
    xdotool({"mouseup", std::to_string(button)});
}

void GameWindow::resize(Size size) {
    const std::string id = std::to_string(window());
    xdotool({"windowmove", id, "0", "0", "windowsize", id, std::to_string(size.width), std::to_string(size.height)});
}

void GameWindow::takeFocusAway() {
    x11::focusNothing();
}

void GameWindow::giveFocus() {
    x11::focus(window());
}

void GameWindow::moveTo(Pixel corner) {
    xdotool({"windowmove", std::to_string(window()), std::to_string(corner.x), std::to_string(corner.y)});
}

Rect GameWindow::area() const {
    return x11::areaOf(window());
}

void GameWindow::askToClose() {
    x11::askToClose(window());
}

void GameWindow::destroy() {
    xdotool({"windowclose", std::to_string(window())});
}

std::string GameWindow::title() const {
    return x11::titleOf(window());
}

bool GameWindow::titleComesToHold(const std::string& words) const {
    return eventually([&] { return title().find(words) != std::string::npos; });
}

RgbaImage GameWindow::picture() const {
    return x11::pictureOf(window());
}

RgbaImage GameWindow::stillPicture() const {
    constexpr int kLooks = 6;
    RgbaImage last;
    int same = 0;
    const bool settled = eventually([&] {
        const RgbaImage before = std::exchange(last, picture());
        same = before == last ? same + 1 : 0;
        return same == kLooks;
    });
    if (!settled) throw std::runtime_error("the picture never stood still");
    return last;
}

bool GameWindow::isRunning() {
    if (int status = 0; !waitStatus_ && waitpid(process_, &status, WNOHANG) == process_) waitStatus_ = status;
    return !waitStatus_;
}

std::optional<int> GameWindow::exitStatus() {
    if (!eventually([&] { return !isRunning(); })) return std::nullopt;
    const int status = waitStatus_.value_or(0);
    return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

std::string GameWindow::output() const {
    return readFile(log_, kMebibyte);
}

World currentWorld(GameWindow& game, const ScratchFolder& home) {
    const Path file = home / "data/castellan/saves/quick.save";
    std::filesystem::remove(file);
    game.press("F5");
    if (!eventually([&] { return std::filesystem::exists(file); })) throw std::runtime_error("F5 did not save");
    const Save save = readSave(file);
    return restoreWorld(save, loadEmbeddedLevel(save.texts).level);
}

bool comesTo(GameWindow& game, const ScratchFolder& home, const std::function<bool(const World&)>& state) {
    return eventually([&] { return state(currentWorld(game, home)); });
}

bool comesToHold(const Path& file, const std::string& text) {
    return eventually(
        [&] { return std::filesystem::exists(file) && readFile(file, kMebibyte).find(text) != std::string::npos; });
}

double differingShare(const RgbaImage& a, const RgbaImage& b, Rect area) {
    int differing = 0;
    forEachCell(area, [&](Pixel at) { differing += !a.contains(at) || !b.contains(at) || a[at] != b[at]; });
    return 1.0 * differing / (area.width * area.height);
}

int countPixels(const RgbaImage& picture, Rgb colour) {
    return static_cast<int>(std::count(picture.values().begin(), picture.values().end(), Rgba{colour, kOpaque}));
}

}  // namespace castellan
