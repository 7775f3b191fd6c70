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

}  // namespace

FileStamp stampOf(const Path& path) {
    std::error_code ignored;  // What cannot be examined gets a time and a size that no real file has.
    if (fs::is_directory(path, ignored)) return {path, {}, hashOfImageNames(path)};
    return {path, fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
}

FileWatcher::FileWatcher(std::vector<FileStamp> files) : files_(std::move(files)) {}

bool FileWatcher::changed(Clock::time_point now) {
    if (lastLook_ && now - *lastLook_ < kInterval) return false;
    lastLook_ = now;
    bool differs = false;
    for (FileStamp& file : files_) {
        FileStamp current = stampOf(file.path);
        differs |= current != file;
        file = std::move(current);
    }
    return std::exchange(settling_, differs) && !differs;
}

}  // namespace castellan
