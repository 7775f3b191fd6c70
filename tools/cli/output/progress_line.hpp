#pragma once

#include <fmt/core.h>

#include <string>

#include "engine/core/system.hpp"

namespace castellan {

/// Says what is under way, on standard error, if that is a terminal. The line is rubbed out when this is destroyed, and
/// nothing else may be printed before then.
class ProgressLine {
public:
    explicit ProgressLine(const std::string& text = "") { show(text); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { show(""); }

    /// Short, so that it never wraps, and with no text of the user's in it.
    void show(const std::string& text) {
        if (text == shown_) return;
        if (isTerminal(stderr)) {
            // Not fmt::print, which throws once the terminal has gone, and this runs in a destructor.
            const std::string rubbedOut = '\r' + std::string(shown_.size(), ' ') + '\r';
            std::fputs((rubbedOut + text).c_str(), stderr);
        }
        shown_ = text;
    }

    /// "Drawing: 40%", for a share of 0.4.
    void show(const std::string& task, double share) {
        show(fmt::format("{}: {}%", task, static_cast<int>(100 * share)));
    }

private:
    std::string shown_;
};

}  // namespace castellan
