#include <algorithm>
#include <map>
#include <set>

#include "engine/core/rng.hpp"
#include "game/analysis/findings.hpp"
#include "game/analysis/route.hpp"
#include "tests/game/analysis/drawn_level.hpp"

// The rules played one step at a time on the map's own characters, sharing nothing with the code under test.
namespace castellan {
namespace {

constexpr int kWidth = 9;
constexpr int kHeight = 8;
constexpr std::array kSteps{-kWidth, 1, kWidth, -1};

bool isOneOf(char cell, std::string_view kinds) {
    return kinds.find(cell) != std::string_view::npos;
}

struct Play {
    std::string cells;  ///< A pushwall that has slid is `#`, and what it covers is gone.
    int player = 0;
    bool gold = false;
    bool silver = false;

    friend auto operator<=>(const Play&, const Play&) = default;

    bool isOver() const { return cells[player] == 'x'; }
    bool isAtExit() const {
        return isOver() || std::ranges::any_of(kSteps, [&](int step) { return cells[player + step] == 'X'; });
    }
    /// Walks, pushes or, without a step, kills.
    Play after(int step) const {
        Play next = *this;
        const int ahead = player + step;
        const char cell = cells[ahead];
        if (cell == 'P') {
            int rest = ahead;
            while (rest != ahead + 2 * step && !isOneOf(cells[rest + step], "#XPDGS=o")) rest += step;
            if (rest == ahead) return next;
            next.cells[ahead] = '.';
            next.cells[rest] = '#';
        } else if (!isOneOf(cell, "#X=o") && (cell != 'G' || gold) && (cell != 'S' || silver)) {
            next.player = ahead;
            next.gold = gold || cell == 'g' || (step == 0 && cell == 'B');
            next.silver = silver || cell == 's';
        }
        return next;
    }
};

struct Truth {
    bool canFinish = false;
    bool canGetStuck = false;
    std::set<int> visited;
};

Truth playEveryWay(const Play& opening) {
    Truth truth;
    std::map<Play, std::vector<const Play*>> sources{{opening, {}}};
    std::vector<const Play*> pending{&sources.begin()->first};
    std::vector<const Play*> winning;
    while (!pending.empty()) {
        const Play* play = pending.back();
        pending.pop_back();
        truth.visited.insert(play->player);
        if (play->isAtExit()) winning.push_back(play);
        if (play->isOver()) continue;
        for (const int step : {0, -kWidth, 1, kWidth, -1}) {
            const auto [entry, isNew] = sources.try_emplace(play->after(step));
            entry->second.push_back(play);
            if (isNew) pending.push_back(&entry->first);
        }
    }
    std::set<const Play*> hopeful;
    while (!winning.empty()) {
        const Play* play = winning.back();
        winning.pop_back();
        if (hopeful.insert(play).second) std::ranges::copy(sources[*play], std::back_inserter(winning));
    }
    truth.canFinish = !hopeful.empty();
    truth.canGetStuck = truth.canFinish && hopeful.size() < sources.size();
    return truth;
}

Play randomPlay(Rng& rng, int pushwalls) {
    Play play{std::string(kWidth * kHeight, '#')};
    const auto anywhere = [&] { return rng.between(1, kHeight - 2) * kWidth + rng.between(1, kWidth - 2); };
    for (int count = rng.between(35, 70); count > 0; --count) play.cells[anywhere()] = '.';
    for (const char cell : std::string(pushwalls, 'P') + "$$$") play.cells[anywhere()] = cell;
    for (const char cell : std::string_view("gsBGGSD=o")) {
        if (rng.chance(1, 2)) play.cells[anywhere()] = cell;
    }
    play.player = anywhere();
    play.cells[play.player] = '@';
    int exit = anywhere();
    while (exit == play.player) exit = anywhere();
    play.cells[exit] = rng.chance(1, 3) ? 'x' : 'X';
    return play;
}

int indexOf(Cell cell) {
    return cell.y * kWidth + cell.x;
}

bool leadsOut(Play play, const Level& level, const Route& route) {
    auto goal = route.goals.begin();
    for (const Cell cell : walkThrough(level, Difficulty::Medium, route.goals)) {
        if (indexOf(cell) != play.player) play = play.after(indexOf(cell) - play.player);
        if (indexOf(cell) != play.player) return false;
        for (; goal != route.goals.end() && goal->from == cell; ++goal) {
            if (goal->kind != Goal::Kind::Exit) play = play.after(indexOf(goal->cell) - play.player);
        }
    }
    return goal == route.goals.end() && play.isAtExit();
}

TEST_CASE("on random small maps, the analysis agrees with trying every step and push") {
    Rng rng{6};
    std::map<std::string, int> tally;
    for (int round = 0; round < 400; ++round) {
        const int pushwalls = rng.between(0, 7);
        const Play opening = randomPlay(rng, pushwalls);
        std::vector<std::string> rows;
        for (int y = 0; y < kHeight; ++y) rows.push_back(opening.cells.substr(y * kWidth, kWidth));
        CAPTURE(round, rows);

        const Level level = drawnLevel(rows);
        const Truth truth = playEveryWay(opening);
        const std::vector<Finding> findings = analyse(level);
        const auto says = [&](Code code) { return std::ranges::count(findings, code, &Finding::code) != 0; };
        REQUIRE_FALSE(says(Code::Undecided));
        REQUIRE(says(Code::ExitUnreachable) == !truth.canFinish);
        REQUIRE(says(Code::PushSealsExit) == truth.canGetStuck);
        for (int thing = 0; thing < std::ssize(level.things); ++thing) {
            const int cell = indexOf(cellAt(level.things[thing].position));
            if (!isOneOf(opening.cells[cell], "$gs")) continue;
            const bool blamed =
                std::ranges::any_of(findings, [&](const Finding& found) { return found.thing == thing; });
            REQUIRE(blamed == !truth.visited.contains(cell));
        }

        const Route route = findRoute(level, Difficulty::Medium);
        REQUIRE((route.verdict == Verdict::Reachable) == truth.canFinish);
        if (truth.canFinish) REQUIRE(leadsOut(opening, level, route));
        ++tally[truth.canGetStuck ? "can get stuck" : truth.canFinish ? "safe" : "impossible"];
        tally["needs a push"] += std::ranges::count(route.goals, Goal::Kind::Push, &Goal::kind) != 0;
    }
    for (const char* kind : {"can get stuck", "safe", "impossible", "needs a push"}) CHECK(tally[kind] >= 10);
}

}  // namespace
}  // namespace castellan
