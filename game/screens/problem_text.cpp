#include "game/screens/problem_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/files.hpp"

namespace castellan {

std::string worstProblemText(const Problems& problems) {
    if (problems.empty()) return {};
    const auto severity = [](const Problem& problem) { return stopsLoading(problem.code) + isError(problem.code); };
    Problem worst = *std::ranges::max_element(problems, {}, severity);
    worst.place.file = Path(worst.place.file).filename().string();
    return problems.size() == 1 ? describe(worst)
                                : fmt::format("{} (and {} more)", describe(worst), problems.size() - 1);
}

void logProblems(const Problems& problems) {
    for (const Problem& problem : problems) fmt::print(stderr, "{}\n", describe(problem));
}

}  // namespace castellan
