#pragma once

#include "game/screens/context.hpp"
#include "game/screens/screen_stack.hpp"
#include "game/screens/settings/settings_file.hpp"

namespace castellan {

inline constexpr const char* kGameName = "Castellan";

struct UserFolders {
    Path config;
    Path data;
};

/// All that runs in the window, apart from the window: the screens, and the keys and notices common to them.
class Game {
public:
    Game(const UserFolders& folders, const Overrides& overrides, const KeyboardLayout& keyboard = {});

    void start(const ScreenMaker& first);
    /// Closes the screens, and keeps the settings.
    void stop();
    bool running() const { return screens_ && !screens_->empty(); }

    void handle(const Input& input);
    // These need the game to be running.
    void update(double elapsedSeconds);
    void draw();
    Screen& top() { return screens_->top(); }
    const std::string& windowTitle();

    Context& context() { return context_; }
    const Framebuffer& frame() const { return frame_; }
    const Palette& palette() const { return palette_; }

private:
    bool takeCommonKey(const Input& input);
    void applyVolumes();
    void storeSettings();
    void takeScreenshot();

    SettingsFile settingsFile_;
    Context context_;
    std::optional<ScreenStack> screens_;
    Framebuffer frame_{kInterfaceSize};
    Palette palette_;
    ShortText screenTitle_;  ///< What `windowTitle_` was made from.
    std::string windowTitle_ = kGameName;
    double secondsSinceStored_ = 0;
    bool screenshotWanted_ = false;
};

/// Opens the window and runs screens, from `first`, until the last one closes or the process is asked to end.
/// Throws InputError if there is no display, or if the game's own files are missing.
void runGame(const Overrides& overrides, const ScreenMaker& first, const ScreenMaker& editor);

}  // namespace castellan
