#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {

struct Ending {
    int status = 0;  ///< -1 if a signal ended it.
    std::string output;
};

/// A folder in which to run the real program with a cap on memory and processor time, no display and no home.
struct Capped : ScratchFolder {
    /// Of address space. The sanitizers reserve too much of that to be capped.
    std::size_t mebibytes = 1024;
    /// Called in the new process, before the program starts.
    std::function<void()> prepare = [] {};

    Ending run(std::vector<std::string> arguments) const;
    /// Writes map.json, and draws it small.
    Ending render(const std::string& map) const;
};

void checkDone(const Ending& ending);
/// The input was at fault, and the message says this much.
void checkRefused(const Ending& ending, const std::string& words);

/// A small map with these members too.
std::string mapWith(const std::string& members);

/// `count` items parted by commas. In each, {0} is its number in six digits, counting from 10.
std::string listOf(int count, const std::string& item);

/// A black TGA image, run-length coded.
std::string imageOf(int width, int height);

}  // namespace castellan
