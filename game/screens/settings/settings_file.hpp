#pragma once

#include <string>

#include "engine/core/files.hpp"
#include "game/screens/settings/settings.hpp"

namespace castellan {

inline constexpr int kSettingsFormat = 1;

/// The settings on disk. A file that cannot be understood is never lost.
class SettingsFile {
public:
    /// Reads it. What is missing or wrong has its default, and a damaged file is copied to NAME.damaged.
    explicit SettingsFile(Path file);

    const Settings& settings() const { return settings_; }
    /// What was wrong with the file; empty if nothing.
    const std::string& complaint() const { return complaint_; }

    /// Writes them if they have changed, unless the file is a newer game's. Throws InputError.
    void store(const Settings& settings);

private:
    void keepDamaged();

    Path file_;
    Settings settings_;
    std::string complaint_;
    bool writable_ = true;
};

}  // namespace castellan
