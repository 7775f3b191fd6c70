#pragma once

#include "engine/core/files.hpp"
#include "engine/core/problem.hpp"
#include "engine/platform/keyboard_layout.hpp"
#include "game/screens/settings/settings.hpp"

namespace castellan {

inline constexpr int kSettingsFormat = 1;

/// The settings on disk, which the player and other running games may change too. Nothing in the file is ever lost.
class SettingsFile {
public:
    /// Reads it. What is missing or wrong has its default, and a damaged file is copied to NAME.damaged.
    /// `keyboard` places the keys of a file that names them by their labels.
    explicit SettingsFile(Path file, const KeyboardLayout& keyboard = {});

    /// As read, or as last stored.
    const Settings& settings() const { return settings_; }
    /// What was wrong with the file. If it was damaged, the first also says what was done about that.
    const Problems& problems() const { return problems_; }

    /// Makes the changes since settings() to the file as it is now, unless it is a newer game's. Throws InputError.
    void store(const Settings& settings);

private:
    Path file_;
    KeyboardLayout keyboard_;
    Settings settings_;
    Settings written_;  ///< Behind `settings_` after a write that failed.
    Problems problems_;
    bool damaged_ = false;
};

}  // namespace castellan
