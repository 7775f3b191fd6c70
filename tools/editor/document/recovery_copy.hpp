#pragma once

#include <cstdio>
#include <memory>
#include <vector>

#include "engine/core/files.hpp"

namespace castellan::editor {

/// One editor's unsaved edits to a map, in a file of their own. No other editor touches it while this object lives.
class RecoveryCopy {
public:
    /// A new one, which is not on disk until it is written.
    RecoveryCopy(const Path& folder, const Path& map);
    RecoveryCopy(const RecoveryCopy&) = delete;
    RecoveryCopy& operator=(const RecoveryCopy&) = delete;
    ~RecoveryCopy() { unlock(); }

    /// Takes over those that editors left behind when they closed, the newest first. `mapText` is what the map holds.
    static std::vector<std::shared_ptr<RecoveryCopy>> leftBehind(const Path& folder, const Path& map,
                                                                 std::string_view mapText);

    /// Of one left behind: the map with its edits, and whether they were made to this text.
    const std::string& text() const { return text_; }
    bool isBasedOn(std::string_view mapText) const;

    /// `base` is the text that the edits were made to. Throws InputError.
    void write(std::string_view text, std::string_view base);
    void remove();

private:
    bool read(std::string_view mapText);
    bool lock();
    void unlock();

    Path map_;
    Path file_;
    std::FILE* lock_ = nullptr;  ///< A file beside it, since the copy itself is replaced by each write.
    std::string text_;
    std::string baseHash_;
};

}  // namespace castellan::editor
