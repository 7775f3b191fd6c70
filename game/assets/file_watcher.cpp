#include "game/assets/file_watcher.hpp"

#include <utility>

#include "engine/core/file_system.hpp"
#include "engine/gfx/image_file.hpp"

namespace castellan {
namespace {

/// A folder's own time would also change with every backup, swap file and demo written there.
std::uintmax_t hashOfImageNames(const Path& folder) {
    std::uintmax_t sum = 0;
    for (const std::string& name : namesIn(folder)) sum += isImageName(name) ? std::hash<std::string>()(name) : 0;
    return sum;
}

/// Brings the stamp up to date, and says whether that changed it. For a file, it allocates nothing.
bool refresh(FileStamp& stamp) {
    const auto before = std::pair(stamp.written, stamp.fingerprint);
    const FileStatus status = statusOf(stamp.path);
    stamp.written = status.written;
    stamp.fingerprint = status.isFolder ? hashOfImageNames(stamp.path) : status.size;
    return std::pair(stamp.written, stamp.fingerprint) != before;
}

}  // namespace

FileStamp stampOf(const Path& path) {
    FileStamp stamp{path};
    refresh(stamp);
    return stamp;
}

FileWatcher::FileWatcher(std::vector<FileStamp> files) : files_(std::move(files)) {}

bool FileWatcher::changed(Clock::time_point now) {
    if (lastLook_ && now - *lastLook_ < kInterval) return false;
    lastLook_ = now;
    bool differs = false;
    for (FileStamp& file : files_) differs |= refresh(file);
    return std::exchange(settling_, differs) && !differs;
}

}  // namespace castellan
