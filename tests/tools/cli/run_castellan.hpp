#pragma once

#include <string>
#include <vector>

namespace castellan {

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the real program; on Linux, without a display.
Finished runCastellan(const std::vector<std::string>& arguments);
/// The same, with standard error on a pseudo-terminal. Linux only.
Finished runCastellanOnTerminal(const std::vector<std::string>& arguments);

inline bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace castellan
