#pragma once

#include <string>
#include <vector>

#include "engine/core/files.hpp"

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

/// Text or a path, which on Windows is no string.
struct CommandWord : std::string {
    CommandWord(const char* text) : std::string(text) {}
    CommandWord(std::string text) : std::string(std::move(text)) {}
    CommandWord(const std::derived_from<Path> auto& path) : std::string(path.string()) {}
};

inline Finished runCastellan(std::initializer_list<CommandWord> arguments) {
    return runCastellan(std::vector<std::string>(arguments.begin(), arguments.end()));
}

inline bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace castellan
