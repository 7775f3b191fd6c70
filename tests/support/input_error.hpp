#pragma once

#include <string>

#include "engine/core/problem.hpp"

namespace castellan {

/// The InputError that a call throws, as "code: message"; empty if it throws none.
template <class Call>
std::string refusalOf(Call call) {
    try {
        call();
    } catch (const InputError& error) {
        return std::string(nameOf(error.code)) + ": " + error.what();
    }
    return {};
}

/// Whether a refusal has this code, and says this much.
inline bool refusedAs(const std::string& refusal, std::string_view code, std::string_view part) {
    return refusal.starts_with(code) && refusal.find(part) != std::string::npos;
}

}  // namespace castellan
