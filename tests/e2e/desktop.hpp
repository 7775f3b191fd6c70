#pragma once

#include <optional>
#include <string>

#include "engine/core/rect.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {

/// An X server with two monitors and a window manager, which is $DISPLAY while it lives. Its layout, pointer and focus
/// are its own, so nothing that a test does to them reaches another test.
class Desktop {
public:
    static constexpr Rect kLeftMonitor{0, 0, 800, 600};
    static constexpr Rect kRightMonitor{800, 0, 640, 400};

    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// As setxkbmap names it: "fr", or "us,ru" for two.
    void setLayout(const std::string& layout);
    void movePointer(Pixel to);

private:
    ScratchFolder home_;
    std::optional<std::string> outerDisplay_;
    int server_ = 0;
    int windowManager_ = 0;
};

}  // namespace castellan
