#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/rng.hpp"
#include "game/analysis/bot/solve.hpp"
#include "game/analysis/findings.hpp"
#include "game/analysis/route.hpp"
#include "tests/game/analysis/drawn_level.hpp"

// The rules played one step at a time on the map's own characters, sharing nothing with the code under test.
namespace castellan {
namespace {

constexpr int kWidth = 9;
constexpr int kHeight = 8;
constexpr std::array kSteps{-kWidth, 1, kWidth, -1};

const std::string kMeekBoss =
    R"("definitions": {"boss": {"like": "guard", "drops": "gold-key", "speed": 0, "range": 0}},)";

bool isOneOf(char cell, std::string_view kinds) {
    return kinds.find(cell) != std::string_view::npos;
}

/// In quarters of a cell.
struct Heights {
    std::array<int, kWidth * kHeight> floors{};
    std::array<int, kWidth * kHeight> ceilings{};

    bool allowStep(int from, int to) const {
        return floors[to] - floors[from] <= 1 &&
               std::min(ceilings[from], ceilings[to]) - std::max(floors[from], floors[to]) >= 3;
    }
    bool allowUse(int from, int wall) const { return std::abs(floors[wall] - floors[from]) <= 2; }
};

struct Play {
    const Heights* heights;
    std::string cells;  ///< A pushwall that has slid is `#`, and what it covers is gone.
    int player = 0;
    bool gold = false;
    bool silver = false;

    friend auto operator<=>(const Play&, const Play&) = default;

    bool isOver() const { return cells[player] == 'x'; }
    bool isAtExit() const {
        return isOver() || std::ranges::any_of(kSteps, [&](int step) {
                   return cells[player + step] == 'X' && heights->allowUse(player, player + step);
               });
    }
    /// Walks, pushes or, without a step, kills.
    Play after(int step) const {
        Play next = *this;
        const int ahead = player + step;
        const char cell = cells[ahead];
        if (cell == 'P') {
            int rest = ahead;
            while (rest != ahead + 2 * step && !isOneOf(cells[rest + step], "#XPDGS=o") &&
                   heights->floors[rest + step] == heights->floors[ahead])
                rest += step;
            if (rest == ahead || !heights->allowUse(player, ahead)) return next;
            next.cells[ahead] = '.';
            next.cells[rest] = '#';
        } else if (!isOneOf(cell, "#X=o") && (cell != 'G' || gold) && (cell != 'S' || silver) &&
                   (step == 0 || heights->allowStep(player, ahead))) {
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

Play randomPlay(Rng& rng, int pushwalls, const Heights& heights) {
    Play play{&heights, std::string(kWidth * kHeight, '#')};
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

/// Lays some terraces, pits and crawlways over the map, and gives them as its "areas".
std::string shape(Rng& rng, int plots, const Play& play, Heights& heights) {
    heights.ceilings.fill(16);
    std::string areas = R"("areas": [{"x": 0, "y": 0, "width": 99, "height": 99, "ceiling-height": 4})";
    for (; plots > 0; --plots) {
        const Rect plot{rng.between(0, kWidth - 3), rng.between(0, kHeight - 3), rng.between(1, 3), rng.between(1, 3)};
        const int floor = rng.between(-2, 2);
        const int ceiling = rng.chance(1, 5) ? floor + rng.between(3, 4) : 16;
        forEachCell(plot, [&](Cell cell) {
            heights.floors[cell.y * kWidth + cell.x] = floor;
            heights.ceilings[cell.y * kWidth + cell.x] = ceiling;
        });
        areas += fmt::format(
            R"(, {{"x": {}, "y": {}, "width": {}, "height": {}, "floor-height": {}, "ceiling-height": {}}})", plot.x,
            plot.y, plot.width, plot.height, floor / 4.0, ceiling / 4.0);
    }
    for (int cell = 0; cell < kWidth * kHeight; ++cell) {
        if (isOneOf(play.cells[cell], "PDGS")) heights.ceilings[cell] = heights.floors[cell] + 4;
    }
    return areas + "],";
}

int indexOf(Cell cell) {
    return cell.y * kWidth + cell.x;
}

bool leadsOut(Play play, const Level& level, const Route& route) {
    auto goal = route.goals.begin();
    for (const Cell cell : walkThrough(level, Difficulty::Medium, route)) {
        if (indexOf(cell) != play.player) play = play.after(indexOf(cell) - play.player);
        if (indexOf(cell) != play.player) return false;
        for (; goal != route.goals.end() && goal->from == cell; ++goal) {
            if (goal->kind != Goal::Kind::Exit) play = play.after(indexOf(goal->cell) - play.player);
        }
    }
    return goal == route.goals.end() && play.isAtExit();
}

TEST_CASE(
    "on random small maps and heights, the analysis agrees with trying every step and push, and the bot finishes") {
    Rng rng{6};
    std::map<std::string, int> tally;
    for (int round = 0; round < 600; ++round) {
        const bool isLevel = round % 3 == 0;
        Heights heights;
        const Play opening = randomPlay(rng, rng.between(0, isLevel ? 7 : 4), heights);
        const std::string areas = shape(rng, isLevel ? 0 : rng.between(3, 9), opening, heights);
        std::vector<std::string> rows;
        for (int y = 0; y < kHeight; ++y) rows.push_back(opening.cells.substr(y * kWidth, kWidth));
        CAPTURE(round, rows, areas);

        const Level level = drawnLevel(rows, areas + kMeekBoss);
        const Truth truth = playEveryWay(opening);
        const std::vector<Finding> findings = analyse(level);
        const auto says = [&](Code code) { return std::ranges::count(findings, code, &Finding::code) != 0; };
        REQUIRE_FALSE(says(Code::Undecided));
        REQUIRE(says(Code::ExitUnreachable) == !truth.canFinish);
        REQUIRE((says(Code::PushSealsExit) || says(Code::NoReturn)) == truth.canGetStuck);
        for (int thing = 0; thing < std::ssize(level.things); ++thing) {
            const int cell = indexOf(cellAt(level.things[thing].position));
            if (!isOneOf(opening.cells[cell], "$gs")) continue;
            const bool blamed =
                std::ranges::any_of(findings, [&](const Finding& found) { return found.thing == thing; });
            REQUIRE(blamed == !truth.visited.contains(cell));
        }

        const Route route = findRoute(level, Difficulty::Medium);
        REQUIRE((route.verdict == Verdict::Reachable) == truth.canFinish);
        if (truth.canFinish) {
            REQUIRE(leadsOut(opening, level, route));
            const Playthrough run = solve(makeWorld(std::make_shared<Level>(level), Difficulty::Medium));
            CAPTURE(run.failure);
            CHECK(run.world.finished());
        }
        tally["no return"] += says(Code::NoReturn) ? 1 : 0;
        ++tally[truth.canGetStuck ? "can get stuck" : truth.canFinish ? "safe" : "impossible"];
        tally["needs a push"] += std::ranges::count(route.goals, Goal::Kind::Push, &Goal::kind) != 0;
    }
    for (const char* kind : {"can get stuck", "safe", "impossible", "needs a push", "no return"})
        CHECK(tally[kind] >= 10);
}

}  // namespace
}  // namespace castellan
