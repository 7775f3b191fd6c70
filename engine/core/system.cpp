#include "engine/core/system.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

#include "engine/core/problem.hpp"

namespace castellan {
namespace {

Path userFolder(const char* variable, const char* underHome) {
    const char* chosen = std::getenv(variable);
    if (chosen != nullptr && Path(chosen).is_absolute()) return Path(chosen) / "castellan";
    const char* home = std::getenv("HOME");
    if (home != nullptr && *home != '\0') return Path(home) / underHome / "castellan";
    throw InputError(Code::MissingFile, fmt::format("there is nowhere to keep files: set HOME or {}", variable));
}

}  // namespace

const Path& builtInFolder() {
    static const Path kFolder =
        std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "castellan";
    return kFolder;
}

Path userConfigFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

Path userDataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

bool flushToDisk(std::FILE* stream) {
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

}  // namespace castellan
