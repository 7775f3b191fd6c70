#include "game/analysis/explain/study.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/analysis/reach/search.hpp"
#include "game/analysis/wording.hpp"

namespace castellan::reach {
namespace {

Finding describeDrop(const Level& level, const Drop& drop) {
    const auto teleporter = [&](Cell cell) {
        return Finding{Code::NoReturn,
                       fmt::format("the teleporter at {} can leave no way to the exit; add a way back from {}",
                                   spell(cell), spell(*level.typeAt(cell).destination)),
                       cell};
    };
    if (drop.teleports) return teleporter(drop.ledge);
    if (level.typeAt(drop.landing).destination) return teleporter(drop.landing);
    const Fixed depth = level.map[drop.ledge].floor - level.map[drop.landing].floor;
    if (level.map[drop.ledge].moves || level.map[drop.landing].moves || depth <= kHighestStep) {
        return {Code::NoReturn,
                fmt::format("the step from {} to {} cannot be taken back, and can leave no way to the exit",
                            spell(drop.ledge), spell(drop.landing)),
                drop.landing};
    }
    return {Code::NoReturn,
            fmt::format("the drop from {} to {} is {} deep and can leave no way to the exit; add steps of at most {} "
                        "that lead back",
                        spell(drop.ledge), spell(drop.landing), spell(depth), spell(kHighestStep)),
            drop.landing};
}

Finding describeSending(const Level& level, const Graph& graph, Move move) {
    const Source& source = graph.sources[move.index];
    const bool isThing = source.thing != kNone;
    const SignalId signal = isThing ? level.things[source.thing].sends : level.typeAt(source.target).sends;
    const std::string sender =
        isThing
            ? nameWithPlace(level, level.things[source.thing])
            : fmt::format("the {} at {}", source.kind == Source::Kind::Lever ? "lever" : "plate", spell(source.target));
    const std::string shot =
        move.rest == kNone ? "" : fmt::format(" when shot from near {}", spell(graph.nodes[move.rest].cell));
    const std::string sends = signal == kNoSignal ? "" : fmt::format(" sends {}, which", spellSignal(level, signal));
    return {Code::NoReturn, fmt::format("{}{} can leave no way to the exit{}", sender, sends, shot), source.target};
}

Finding describeTrap(const Level& level, const Graph& graph, Move move) {
    if (move.kind == Move::Kind::Drop) return describeDrop(level, graph.drops[move.index]);
    if (move.kind == Move::Kind::Take) return describeSending(level, graph, move);
    if (move.kind == Move::Kind::Leave) {
        const Cell side = graph.nodes[move.index].cell;
        return {
            Code::NoReturn,
            fmt::format("a way can close with the player in it, and from the side toward {} there is none to the exit",
                        spell(side)),
            side};
    }
    const Push& push = graph.pushes[move.index];
    const Cell wall = level.pushwalls[push.wall];
    if (graph.logic.isRisky(graph.walls[push.wall].gives)) {
        return {Code::NoReturn,
                fmt::format("the pushwall at {} sends {}, and can leave no way to the exit", spell(wall),
                            spellSignal(level, level.typeAt(wall).sends)),
                wall};
    }
    return {Code::PushSealsExit,
            fmt::format("pushed {}, the pushwall at {} comes to rest at {} and can leave no way to the exit",
                        nameOf(push.toward), spell(wall), spell(graph.nodes[move.rest].cell)),
            wall};
}

Finding describeDoubt(const Level& level, Code code, std::string_view doubt) {
    if (level.signals.size() > level.pushwalls.size()) {
        return {code, fmt::format("the signals can be sent in too many orders to tell {}; put their senders in an "
                                  "order, each behind the last",
                                  doubt)};
    }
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
    if (verdict == Verdict::Unreachable && exits.empty() && level.endsOn != kNoSignal) {
        findings.push_back({Code::ExitUnreachable,
                            "the level ends on " + spellSignal(level, level.endsOn) + study.whyUnsent(level.endsOn)});
    }
    const Traps traps = verdict == Verdict::Reachable ? findTraps(study.graph, study.terrain) : Traps{};
    if (!traps.complete || !study.found.complete) {
        findings.push_back(
            describeDoubt(level, Code::Undecided,
                          traps.complete ? "what they cut off" : "whether the player can be left with no way out"));
    }
    for (const Move move : traps.moves) findings.push_back(describeTrap(level, study.graph, move));
    return findings;
}

}  // namespace castellan::reach
