#include "tools/cli/output/progress_line.hpp"

#include <fmt/core.h>

#include "engine/core/system.hpp"

namespace castellan {

void ProgressLine::show(const std::string& text) {
    if (text == shown_) return;
    if (isTerminal(stderr)) {
        // Not fmt::print, which throws once the terminal has gone, and this runs in a destructor.
        const std::string rubbedOut = '\r' + std::string(shown_.size(), ' ') + '\r';
        std::fputs((rubbedOut + text).c_str(), stderr);
    }
    shown_ = text;
}

void ProgressLine::show(const std::string& task, double share) {
    show(fmt::format("{}: {}%", task, static_cast<int>(100 * share)));
}

}  // namespace castellan
