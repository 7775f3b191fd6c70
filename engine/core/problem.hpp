#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/vec2.hpp"

namespace castellan {

/// Ordered by how bad it is: errors that stop a file loading, the errors that do not, then warnings.
enum class Code {
    Syntax,
    DuplicateKey,
    BadValue,
    RaggedRow,
    UnknownCell,
    UnknownName,
    MissingFile,
    BadFile,
    TooLarge,
    NewerFormat,
    StartInWall,

    ExitUnreachable,
    ExitUnproved,
    NoExitInCampaign,

    NoStart,
    NoExit,
    OpenEdge,
    UnknownKey,
    Unreachable,
    DoorFrame,
    PushwallBlocked,
    PushSealsExit,
    Undecided,
    ThingInWall,
    MissingTexture,
    MissingFrame,
    WeaponLost,
    NoSecretLevel,
    UnusedSignal,
    NoReturn,
};

constexpr bool stopsLoading(Code code) {
    return code < Code::ExitUnreachable;
}

constexpr bool isError(Code code) {
    return code < Code::NoStart;
}

/// As scripts see it: "duplicate-key".
std::string_view nameOf(Code code);

/// Lines and columns count characters from 1.
struct Place {
    std::string file;
    int line = 1;
    int column = 1;

    friend bool operator==(const Place&, const Place&) = default;
};

struct Problem {
    Code code;
    Place place;
    std::string message;  ///< What is wrong, and the likely mend. May hold control characters from the file.
    std::optional<Cell> cell;
};

using Problems = std::vector<Problem>;

/// "file:line:column: severity: message", safe to print.
std::string describe(const Problem& problem);

/// Thrown by code that finds a file at fault but does not know where that file was named.
struct InputError : std::runtime_error {
    InputError(Code fault, const std::string& message) : std::runtime_error(message), code(fault) {}

    Code code;
};

}  // namespace castellan
