#include "tests/tools/cli/run_castellan.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "engine/core/system.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

std::string shellWord(const std::string& text) {
    std::string word = " '";
    for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + "'";
}

std::string commandLine(const std::vector<std::string>& arguments) {
    std::string line = "env -u DISPLAY -u WAYLAND_DISPLAY" + shellWord(builtInFolder() / "../../bin/castellan");
    for (const std::string& argument : arguments) line += shellWord(argument);
    return line;
}

/// The line is to write the files "out" and "err".
Finished finish(const std::string& line, const ScratchFolder& folder) {
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, readFile(folder / "out", 64 * kMebibyte),
            readFile(folder / "err", 64 * kMebibyte)};
}

}  // namespace

Finished runCastellan(const std::vector<std::string>& arguments) {
    const ScratchFolder folder;
    return finish(commandLine(arguments) + " >" + shellWord(folder / "out") + " 2>" + shellWord(folder / "err"),
                  folder);
}

Finished runCastellanOnTerminal(const std::vector<std::string>& arguments) {
    const ScratchFolder folder;
    const std::string inner = commandLine(arguments) + " >" + shellWord(folder / "out");
    return finish(
        "SHELL=/bin/sh script -qec" + shellWord(inner) + " /dev/null </dev/null >" + shellWord(folder / "err"), folder);
}

}  // namespace castellan
