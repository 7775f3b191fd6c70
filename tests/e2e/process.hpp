#pragma once

#include <functional>
#include <string>
#include <vector>

namespace castellan {

using CommandLine = std::vector<std::string>;

/// Whether the condition came true. It is given long enough for a busy machine and a sanitised build.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Gives the id of a process that cannot outlive the tests. `prepare` runs in it first.
int spawn(
    CommandLine command, const std::function<void()>& prepare = [] {});

/// Runs it to its end, and says whether it succeeded.
bool run(CommandLine command);

}  // namespace castellan
