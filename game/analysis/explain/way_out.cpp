#include "game/analysis/explain/way_out.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "game/analysis/wording.hpp"

namespace castellan::reach {

std::vector<Finding> judgeWayOut(const Level& level, Study& study, const std::vector<Cell>& exits) {
    std::vector<Finding> findings;
    if (study.found.verdict == Verdict::Unreachable && !exits.empty()) {
        const Cell exit = std::ranges::min(
            exits, {}, [&](Cell cell) { return study.reasons.remoteness(doorstepOf(study, cell)).value_or(INT_MAX); });
        findings.push_back(
            {Code::ExitUnreachable, fmt::format("the exit at {} {}", spell(exit), whyUnusable(study, exit)), exit});
    }
    std::optional<std::vector<Seal>> seals = std::vector<Seal>{};
    if (study.found.verdict == Verdict::Reachable && study.found.complete &&
        !std::ranges::all_of(study.plan.pushes, &Push::harmless)) {
        seals = findSeals(study.plan);
    }
    if (!study.found.complete || !seals) {
        const char* doubt = study.found.verdict == Verdict::Undecided   ? "whether the exit can be reached"
                            : study.found.verdict == Verdict::Reachable ? "whether a push can seal the way to the exit"
                                                                        : "what they cut off";
        findings.push_back({Code::Undecided,
                            fmt::format("the pushwalls can be pushed in too many ways to tell {}; give each a track of "
                                        "its own that ends in a dead end",
                                        doubt),
                            level.pushwalls.front()});
    }
    for (const Seal seal : seals.value_or(std::vector<Seal>{})) {
        const Push& push = study.plan.pushes[seal.push];
        const Cell wall = level.pushwalls[push.wall];
        findings.push_back(
            {Code::PushSealsExit,
             fmt::format("pushed {}, the pushwall at {} comes to rest at {} and can leave no way to the exit",
                         nameOf(push.toward), spell(wall), spell(study.plan.spots[seal.rest].cell)),
             wall});
    }
    return findings;
}

}  // namespace castellan::reach
