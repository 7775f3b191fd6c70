#include "game/assets/file_watcher.hpp"

#include <utility>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

bool isImageName(const Path& file) {
    const std::string type = lowerCase(file.extension().string());
    return type == ".png" || type == ".bmp" || type == ".jpg" || type == ".jpeg" || type == ".tga";
}

/// A folder's own time would also change with every backup, swap file and demo written there.
std::uintmax_t hashOfImageNames(const Path& folder) {
    std::uintmax_t sum = 0;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (isImageName(entry->path())) sum += fs::hash_value(entry->path());
    }
    return sum;
}

/// Brings the stamp up to date, and says whether that changed it. For a file, it allocates nothing.
bool refresh(FileStamp& stamp) {
    std::error_code ignored;  // What cannot be examined gets a time and a size that no real file has.
    const auto before = std::pair(stamp.written, stamp.fingerprint);
    const bool folder = fs::is_directory(stamp.path, ignored);
    stamp.written = folder ? fs::file_time_type() : fs::last_write_time(stamp.path, ignored);
    stamp.fingerprint = folder ? hashOfImageNames(stamp.path) : fs::file_size(stamp.path, ignored);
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
