#include "game/analysis/reach/flood.hpp"

#include <algorithm>

namespace castellan::reach {
namespace {

class Flooder {
public:
    Flooder(const FloorPlan& plan, Situation situation, const Habits& habits)
        : plan_(plan), habits_(habits), filled_(plan.spots.size()), met_(plan.spots.size()), waiting_(plan.keyCount) {
        result_.situation = std::move(situation);
        for (std::size_t wall = 0; wall < plan.wallHomes.size(); ++wall) {
            if (habits.ghosts.empty() || habits.ghosts[wall] == 0) filled_[now().wallSpots[wall]] = 1;
        }
    }

    Flood run() {
        constexpr int kOverhead = 100;
        result_.work = kOverhead + std::ssize(plan_.spots) / 8 + 4 * (std::ssize(plan_.wallHomes) + plan_.keyCount);
        met_[now().player] = 1;
        result_.reached.push_back(now().player);
        for (std::size_t next = 0; next < result_.reached.size(); ++next) visit(result_.reached[next]);

        std::erase_if(result_.choices, [&](Move choice) { return !isStillOpen(choice); });
        for (const int spot : result_.reached) {
            if (filled_[spot] == 0 && !plan_.spots[spot].endsLevel) now().player = std::min(now().player, spot);
        }
        return std::move(result_);
    }

private:
    Situation& now() { return result_.situation; }

    bool isStillOpen(Move choice) {
        if (choice.kind == Move::Kind::TakeKey) return true;
        const Push& push = plan_.pushes[choice.index];
        return now().wallSpots[push.wall] == plan_.wallHomes[push.wall] && restOf(push, filled_) != kNone;
    }

    void visit(int index) {
        const Spot& spot = plan_.spots[index];
        result_.work += 1 + std::ssize(spot.neighbours);
        const Exit best = result_.exitSpot == kNone ? Exit::None : plan_.spots[result_.exitSpot].exit;
        if (spot.exit != Exit::None && best != Exit::Normal && spot.exit != best) result_.exitSpot = index;
        if (spot.endsLevel) return;
        for (const int source : spot.sources) takeKey(source);
        for (const int neighbour : spot.neighbours) meet(neighbour);
        for (const int push : spot.pushes) considerPush(push);
    }

    void meet(int index) {
        if (met_[index] != 0 || filled_[index] != 0) return;
        met_[index] = 1;
        const int lock = plan_.spots[index].lock;
        if (lock != kNone && now().keys[lock] == 0) {
            waiting_[lock].push_back(index);
        } else {
            enter(index);
        }
    }

    void enter(int index) {
        const Spot& spot = plan_.spots[index];
        const auto fresh = std::ranges::find_if(
            spot.sources, [&](int source) { return now().keys[plan_.keySources[source].key] == 0; });
        if (habits_.takesKeys || spot.endsLevel || fresh == spot.sources.end()) {
            result_.reached.push_back(index);
        } else {
            result_.choices.push_back({Move::Kind::TakeKey, *fresh});
        }
    }

    void takeKey(int source) {
        const int key = plan_.keySources[source].key;
        if (now().keys[key] != 0) return;
        now().keys[key] = 1;
        result_.done.push_back({Move::Kind::TakeKey, source});
        for (const int door : waiting_[key]) enter(door);
    }

    void considerPush(int index) {
        const Move move{Move::Kind::Push, index};
        if (habits_.pushes.empty() || habits_.pushes[index] == 0) {
            result_.choices.push_back(move);
        } else if (isStillOpen(move)) {
            const Push& push = plan_.pushes[index];
            const int home = plan_.wallHomes[push.wall];
            const int rest = now().wallSpots[push.wall] = restOf(push, filled_);
            filled_[home] = 0;
            filled_[rest] = 1;
            if (now().player == rest) now().player = home;
            result_.done.push_back(move);
            meet(home);
        }
    }

    const FloorPlan& plan_;
    const Habits& habits_;
    std::vector<char> filled_;
    std::vector<char> met_;
    std::vector<std::vector<int>> waiting_;  ///< By key: the doors met without it.
    Flood result_;
};

}  // namespace

Situation openingSituation(const FloorPlan& plan) {
    return {plan.wallHomes, std::vector<char>(plan.keyCount), plan.start};
}

bool perform(const FloorPlan& plan, Situation& situation, Move move) {
    if (move.kind == Move::Kind::TakeKey) {
        const KeySource& source = plan.keySources[move.index];
        situation.player = plan.spotAt[source.cell];
        situation.keys[source.key] = 1;
        return true;
    }
    const Push& push = plan.pushes[move.index];
    std::vector<char> filled(plan.spots.size());
    for (const int spot : situation.wallSpots) filled[spot] = 1;
    const int rest = restOf(push, filled);
    if (rest == kNone) return false;
    situation.wallSpots[push.wall] = rest;
    situation.player = push.from;
    return true;
}

Flood flood(const FloorPlan& plan, Situation situation, const Habits& habits) {
    return Flooder(plan, std::move(situation), habits).run();
}

}  // namespace castellan::reach
