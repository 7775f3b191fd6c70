#pragma once

#include "engine/core/files.hpp"
#include "engine/core/problem.hpp"
#include "game/screens/settings/settings.hpp"

namespace castellan {

inline constexpr int kSettingsFormat = 1;

/// The settings on disk. A file that cannot be understood is never lost.
class SettingsFile {
public:
    /// Reads it. What is missing or wrong has its default, and a damaged file is copied to NAME.damaged.
    explicit SettingsFile(Path file);

    const Settings& settings() const { return settings_; }
    /// What was wrong with the file; the first also says what was done about it.
    const Problems& problems() const { return problems_; }

    /// Writes them if they have changed or the file was damaged, unless it is a newer game's. Throws InputError.
    void store(const Settings& settings);

private:
    void keepDamaged();

    Path file_;
    Settings settings_;
    Problems problems_;
    bool damaged_ = false;
    bool writable_ = true;
};

}  // namespace castellan
