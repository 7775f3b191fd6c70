#pragma once

#include <string_view>

#include "engine/core/files.hpp"

namespace castellan {

/// An empty folder that is removed, with all in it, at the end of the test.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / name; }
    Path write(std::string_view name, std::string_view bytes) const;

private:
    Path path_;
};

}  // namespace castellan
