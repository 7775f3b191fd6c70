#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/gfx/image_file.hpp"
#include "game/sim/world.hpp"
#include "tests/e2e/process.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {

/// The real program in a real window on $DISPLAY, driven by real key and mouse events.
/// Its settings go in HOME/config/castellan, its saves in HOME/data/castellan, and its sound nowhere.
class GameWindow {
public:
    /// Returns once the window has shown something.
    GameWindow(const ScratchFolder& home, const std::vector<std::string>& arguments);
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    ~GameWindow();

    // Keys go by xdotool's names, several parted by spaces: "w", "F2", "ctrl+s", "Down Down Return".
    void press(const std::string& keys);
    void hold(const std::string& keys);
    void release(const std::string& keys);
    void type(const std::string& text);

    // In the window's pixels. Buttons: 1 left, 2 middle, 3 right, 4 and 5 the wheel.
    void pointAt(Pixel at);
    void moveMouseBy(Pixel distance);
    void click(Pixel at, int button = 1);
    void holdButton(int button = 1);
    void releaseButton(int button = 1);

    void resize(Size size);
    void moveTo(Pixel corner);
    void takeFocusAway();
    void giveFocus();
    /// As the window's close button does.
    void askToClose();
    /// As another program may, without asking.
    void destroy();

    unsigned long window() const;
    /// On the desktop, without decorations.
    Rect area() const;
    std::string title() const;
    [[nodiscard]] bool titleComesToHold(const std::string& words) const;
    RgbaImage picture() const;
    /// The picture, once it has stopped changing.
    RgbaImage stillPicture() const;

    bool isRunning();
    /// Waits for the program to end. Nothing if it does not, or if a signal ends it.
    std::optional<int> exitStatus();
    /// Both standard output and standard error, so far.
    std::string output() const;

private:
    void stop();

    Path log_;
    int process_ = 0;
    std::optional<int> waitStatus_;
    std::string held_;
};

/// The game as it stands, by way of a quick save.
World currentWorld(GameWindow& game, const ScratchFolder& home);
[[nodiscard]] bool comesTo(GameWindow& game, const ScratchFolder& home, const std::function<bool(const World&)>& state);
[[nodiscard]] bool comesToHold(const Path& file, const std::string& text);

/// Of the pixels in `area`, from 0 to 1.
double differingShare(const RgbaImage& a, const RgbaImage& b, Rect area);

int countPixels(const RgbaImage& picture, Rgb colour);

}  // namespace castellan
