#include "game/screens/settings/settings_file.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace castellan::fuzz {
namespace {

/// Nothing is written while the settings are the defaults, so other ones go first.
Path stored(const Settings& settings) {
    const Path path = scratchFile("stored.json");
    std::filesystem::remove(path);
    SettingsFile file(path);
    Settings other;
    other.bindings.bind(InputAction{}, 0, Key::None);
    if (settings == Settings()) file.store(other);
    file.store(settings);
    return path;
}

}  // namespace

std::vector<std::string> prepare() {
    return {readFile(stored({}), kMebibyte)};
}

void tryInput(const std::string& bytes) {
    const SettingsFile read(writeScratch("settings.json", bytes));
    const SettingsFile again(stored(read.settings()));
    promise(again.problems().empty() && again.settings() == read.settings(), "settings come back as they were stored");
}

}  // namespace castellan::fuzz
