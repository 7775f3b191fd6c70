#pragma once

#include "engine/core/problem.hpp"

namespace castellan {

/// The first of the most severe, and how many more there are, short enough for the screen. Empty if there are none.
std::string worstProblemText(const Problems& problems);

/// All of them, on standard error.
void logProblems(const Problems& problems);

}  // namespace castellan
