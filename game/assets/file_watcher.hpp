#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "engine/core/files.hpp"

namespace castellan {

/// Enough of a file's state to tell that it has changed, appeared or gone.
struct FileStamp {
    Path path;
    std::filesystem::file_time_type written;
    std::uintmax_t fingerprint = 0;  ///< A file's size, or a hash of the names of a folder's images.

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Take it before reading the file, so that a change made meanwhile is not missed.
FileStamp stampOf(const Path& path);

/// Looks at paths, not at open files, so it follows editors that save by renaming.
class FileWatcher {
public:
    using Clock = std::chrono::steady_clock;

    /// How often the disk is looked at.
    static constexpr std::chrono::milliseconds kInterval{100};

    explicit FileWatcher(std::vector<FileStamp> files = {});

    /// Call it every frame. It is true once for each save, when the files have stayed the same for an interval.
    bool changed(Clock::time_point now = Clock::now());

private:
    std::vector<FileStamp> files_;
    std::optional<Clock::time_point> lastLook_;
    bool settling_ = false;
};

}  // namespace castellan
