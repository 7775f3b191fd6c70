#include "engine/core/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace castellan {
namespace {

/// Nothing can be found or made under a device.
constexpr std::string_view kNowhere = "/dev/null/no-home";

Path userFolder(const char* variable, const char* underHome) {
    const char* chosen = std::getenv(variable);
    if (chosen != nullptr && Path(chosen).is_absolute()) return Path(chosen) / "castellan";
    return homeFolder() / underHome / "castellan";
}

void flushFolder(const Path& folder) {
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

}  // namespace

const Path& builtInFolder() {
    static const Path kFolder =
        std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "castellan";
    return kFolder;
}

Path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && *home != '\0' ? home : kNowhere;
}

bool isNowhere(const Path& path) {
    return path.string().starts_with(kNowhere);
}

Path userConfigFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

Path userDataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

bool isNullDevice(const Path& path) {
    std::error_code absent;
    return std::filesystem::canonical(path, absent) == "/dev/null";
}

std::FILE* createFile(const Path& file) {
    return std::fopen(file.c_str(), "wbx");
}

bool flushToDisk(std::FILE* stream) {
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

bool tryLock(std::FILE* stream) {
    return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::error_code renameOver(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (!error) flushFolder(to.parent_path());
    return error;
}

std::filesystem::file_time_type timeWritten(const Path& file) {
    std::error_code absent;
    return std::filesystem::last_write_time(file, absent);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void prepareStandardStreams() {}

}  // namespace castellan
