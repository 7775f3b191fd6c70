#include "engine/core/problem.hpp"

#include <fmt/core.h>

#include <array>

#include "engine/core/text.hpp"

namespace castellan {

std::string_view nameOf(Code code) {
    static constexpr std::array kNames{
        "syntax",          "duplicate-key", "bad-value",        "ragged-row",      "unknown-cell",  "unknown-name",
        "missing-file",    "bad-file",      "too-large",        "newer-format",    "start-in-wall", "exit-unreachable",
        "exit-unproved",   "no-exit",       "no-start",         "no-exit",         "open-edge",     "unknown-key",
        "unreachable",     "door-frame",    "pushwall-blocked", "push-seals-exit", "undecided",     "thing-in-wall",
        "missing-texture", "missing-frame", "weapon-lost",      "no-secret-level", "unused-signal", "no-return"};
    static_assert(kNames.size() == static_cast<std::size_t>(Code::NoReturn) + 1);
    return kNames[static_cast<std::size_t>(code)];
}

std::string describe(const Problem& problem) {
    const Place& place = problem.place;
    return printable(fmt::format("{}:{}:{}: {}: {}", place.file, place.line, place.column,
                                 isError(problem.code) ? "error" : "warning", problem.message));
}

}  // namespace castellan
