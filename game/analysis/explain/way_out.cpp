#include "game/analysis/explain/study.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/analysis/reach/search.hpp"
#include "game/analysis/wording.hpp"

namespace castellan::reach {
namespace {

Finding describeTrap(const Level& level, const Graph& graph, Move move) {
    if (move.kind == Move::Kind::Drop) {
        const Drop& drop = graph.drops[move.index];
        return {
            Code::NoReturn,
            fmt::format("the drop from {} to {} is {} deep and can leave no way to the exit; add steps of at most {} "
                        "that lead back",
                        spell(drop.ledge), spell(drop.landing),
                        spell(level.map[drop.ledge].floor - level.map[drop.landing].floor), spell(kHighestStep)),
            drop.landing};
    }
    const Push& push = graph.pushes[move.index];
    const Cell wall = level.pushwalls[push.wall];
    return {Code::PushSealsExit,
            fmt::format("pushed {}, the pushwall at {} comes to rest at {} and can leave no way to the exit",
                        nameOf(push.toward), spell(wall), spell(graph.nodes[move.rest].cell)),
            wall};
}

Finding describeDoubt(const Level& level, Code code, std::string_view doubt) {
    if (level.pushwalls.empty()) {
        return {code, fmt::format("the drops and keys can be taken in too many orders to tell {}; add steps that lead "
                                  "back from some of the drops",
                                  doubt)};
    }
    return {code,
            fmt::format("the pushwalls can be pushed in too many ways to tell {}; give each a track of its own that "
                        "ends in a dead end",
                        doubt),
            level.pushwalls.front()};
}

}  // namespace

std::vector<Finding> judgeWayOut(const Level& level, Study& study, const std::vector<Cell>& exits) {
    const Verdict verdict = study.found.verdict;
    if (verdict == Verdict::Undecided)
        return {describeDoubt(level, Code::ExitUnproved, "whether the exit can be reached")};

    std::vector<Finding> findings;
    if (verdict == Verdict::Unreachable && !exits.empty()) {
        const Cell exit =
            std::ranges::min(exits, {}, [&](Cell cell) { return study.remoteness(study.doorstepOf(cell)); });
        findings.push_back(
            {Code::ExitUnreachable, fmt::format("the exit at {} {}", spell(exit), study.whyUnusable(exit)), exit});
    }
    const Traps traps = verdict == Verdict::Reachable ? findTraps(study.graph) : Traps{};
    if (!traps.complete || !study.found.complete) {
        findings.push_back(
            describeDoubt(level, Code::Undecided,
                          traps.complete ? "what they cut off" : "whether the player can be left with no way out"));
    }
    for (const Move move : traps.moves) findings.push_back(describeTrap(level, study.graph, move));
    return findings;
}

}  // namespace castellan::reach
