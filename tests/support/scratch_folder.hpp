#pragma once

#include <string_view>

#include "engine/core/files.hpp"

namespace castellan {

/// Also serves as a string, which on Windows a Path does not.
struct ScratchPath : Path {
    operator std::string() const { return string(); }
};

/// An empty folder that is removed, with all in it, at the end of the test.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return path_; }
    ScratchPath operator/(std::string_view name) const { return {(path_ / name).make_preferred()}; }
    ScratchPath write(std::string_view name, std::string_view bytes) const;

private:
    Path path_;
};

}  // namespace castellan
