#include "game/analysis/route.hpp"

#include <algorithm>

#include "game/analysis/reach/search.hpp"

namespace castellan {
namespace {

using namespace reach;

/// Trimming only tidies a route, so on an enormous level it stops when this much is spent.
constexpr long long kTrimBudget = 8'000'000;

/// Tries lists of moves. Unlike a flood, it picks up no key that the list does not name.
class Rehearsal {
public:
    Rehearsal(const FloorPlan& plan, Exit exit) : plan_(plan), exit_(exit) {}

    bool isSpent() const { return work_ >= kTrimBudget; }

    /// The exit that the moves lead to, or kNone.
    int play(const std::vector<Move>& moves) {
        Situation situation = openingSituation(plan_);
        for (const Move move : moves) {
            const int place = move.kind == Move::Kind::Push ? plan_.pushes[move.index].from
                                                            : plan_.spotAt[plan_.keySources[move.index].cell];
            if (isSpent() || walk(situation, [&](int spot) { return spot == place; }) == kNone) return kNone;
            if (!perform(plan_, situation, move)) return kNone;
        }
        return walk(situation, [&](int spot) { return plan_.spots[spot].exit == exit_; });
    }

private:
    template <class IsTarget>
    int walk(const Situation& situation, IsTarget isTarget) {
        std::vector<char> closed(plan_.spots.size());
        for (const int spot : situation.wallSpots) closed[spot] = 1;
        work_ += std::ssize(closed) / 8 + std::ssize(situation.wallSpots);
        std::vector<int> queue{situation.player};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            if (isTarget(queue[next])) return queue[next];
            const Spot& spot = plan_.spots[queue[next]];
            if (spot.endsLevel) continue;
            work_ += std::ssize(spot.neighbours);
            for (const int neighbour : spot.neighbours) {
                const int lock = plan_.spots[neighbour].lock;
                if (closed[neighbour] != 0 || (lock != kNone && situation.keys[lock] == 0)) continue;
                closed[neighbour] = 1;
                queue.push_back(neighbour);
            }
        }
        return kNone;
    }

    const FloorPlan& plan_;
    Exit exit_;
    long long work_ = 0;
};

/// Leaves out all the pushes if it can, then ever shorter runs of moves.
void trim(const FloorPlan& plan, Survey& found) {
    Rehearsal rehearsal(plan, plan.spots[found.exitSpot].exit);
    const auto offer = [&](std::vector<Move> shorter) {
        const int exitSpot = rehearsal.play(shorter);
        if (exitSpot == kNone) return false;
        found.way = std::move(shorter);
        found.exitSpot = exitSpot;
        return true;
    };
    std::vector<Move> keysOnly = found.way;
    std::erase_if(keysOnly, [](Move move) { return move.kind == Move::Kind::Push; });
    offer(std::move(keysOnly));
    for (std::ptrdiff_t run = std::ssize(found.way); run > 0;) {
        bool shortened = false;
        for (std::ptrdiff_t end = std::ssize(found.way); end > 0 && !rehearsal.isSpent(); end -= run) {
            std::vector<Move> shorter = found.way;
            shorter.erase(shorter.begin() + std::max<std::ptrdiff_t>(0, end - run), shorter.begin() + end);
            shortened = offer(std::move(shorter)) || shortened;
        }
        if (run > 1 || !shortened) run /= 2;
    }
}

std::vector<Goal> goalsOf(const Level& level, const FloorPlan& plan, const Survey& found) {
    std::vector<Goal> goals;
    Situation situation = openingSituation(plan);
    for (const Move move : found.way) {
        perform(plan, situation, move);
        if (move.kind == Move::Kind::Push) {
            const Push& push = plan.pushes[move.index];
            const Cell wall = level.pushwalls[push.wall];
            const Cell rest = plan.spots[situation.wallSpots[push.wall]].cell;
            goals.push_back({Goal::Kind::Push, wall, wall - stepOf(push.toward), rest});
        } else {
            const KeySource& source = plan.keySources[move.index];
            const bool isEnemy = level.definitions[level.things[source.thing].definition].category == Category::Enemy;
            goals.push_back(
                {isEnemy ? Goal::Kind::Kill : Goal::Kind::Fetch, source.cell, source.cell, {}, source.thing});
        }
    }
    const Spot& exit = plan.spots[found.exitSpot];
    goals.push_back({Goal::Kind::Exit, exit.exitCell, exit.exitFrom});
    return goals;
}

}  // namespace

Route findRoute(const Level& level, Difficulty difficulty) {
    const FloorPlan plan = floorPlanOf(level, terrainOf(level, difficulty));
    Survey found = survey(plan, SurveyUntil::BestExit);
    if (found.verdict != Verdict::Reachable) return {found.verdict};
    trim(plan, found);
    return {found.verdict, goalsOf(level, plan, found)};
}

}  // namespace castellan
