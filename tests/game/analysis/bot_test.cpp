#include "game/analysis/bot/bot.hpp"

#include "game/analysis/bot/solve.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;

namespace {

Playthrough solved(const Rows& rows, const std::string& members = "") {
    Playthrough run = solve(worldFrom(rows, members));
    INFO(run.failure);
    CHECK(run.world.finished());
    return run;
}

std::string failureOf(const Rows& rows, const std::string& members = "") {
    const Playthrough run = solve(worldFrom(rows, members));
    CHECK(!run.world.finished());
    return run.failure;
}

/// Walls, doors, locks, pushwalls, scenery and both kinds of exit, with or without a few guards.
Rows randomRows(Rng& rng, bool guarded) {
    const std::string cells = std::string("....................#########DDGSPPP=bgs") + (guarded ? "ek" : "");
    Rows rows(rng.between(5, 10), std::string(rng.between(6, 12), '.'));
    for (std::string& row : rows) std::generate(row.begin(), row.end(), [&] { return cells[rng.below(cells.size())]; });
    rows[0][0] = '@';
    rows.back().back() = rng.chance(1, 2) ? 'X' : 'x';
    return rows;
}

}  // namespace

TEST_CASE("the bot fetches keys, opens doors and takes the exit, by commands alone") {
    const World start = worldFrom({"#########", "#s.G@D.g#", "####S####", "#X......#", "#########"});
    const Playthrough run = solve(start);
    World replayed = start;
    for (const Command& command : run.commands) {
        CHECK(std::abs(command.turn.signedRaw()) <= Angle::wholeDegrees(7).signedRaw());
        step(replayed, command);
    }
    CHECK(replayed.outcome == Outcome::Exited);
    CHECK(replayed.player.keys.size() == 2);
}

TEST_CASE("the bot pushes a wall when it must, and not otherwise") {
    CHECK(solved({"#######", "#@P...#", "###.###", "###X###"}).world.found.secrets == 1);
    CHECK(solved({"#######", "#@P...#", "#...###", "###X###"}).world.found.secrets == 0);
}

TEST_CASE("the bot goes round a secret exit in the floor, to reach the usual one") {
    CHECK(solved({"@.x.X", "....#"}, R"("legend": {"x": {"exit": "secret"}})").world.outcome == Outcome::Exited);
}

TEST_CASE("the bot kills the boss on hard for his key") {
    Rows hall(13, std::string(16, '.') + "##");
    hall[6] = "@.............B.GX";
    const Playthrough run = solved(hall, R"("legend": {"B": {"thing": "boss", "angle": "west"}},
        "kit": {"weapons": ["blade", "repeater"], "ammo": 99})");
    CHECK(run.world.found.kills == 1);
    CHECK(run.world.lowestAmmo < 99 - 1200 / 60);
}

TEST_CASE("the bot leaves its way to heal only when it is hurt") {
    const Rows rows{"@......X", ".#######", "....m###"};
    const std::string legend = R"("legend": {"m": {"thing": "medkit"}})";
    CHECK(solved(rows, legend + R"(, "kit": {"health": 20})").world.player.health == 45);
    CHECK(solved(rows, legend).world.tick < 2 * kTicksPerSecond);
}

TEST_CASE("without ammunition the bot uses the blade, and without a weapon it goes round") {
    CHECK(solved({"@...e...X"}, R"("kit": {"ammo": 0})").world.found.kills == 1);
    solved({"........#", "@...d...X", "........#"},
           kHarmless + R"(, "legend": {"d": {"thing": "dummy"}}, "kit": {"weapons": []})");
}

TEST_CASE("when the bot fails, it says where and why") {
    CHECK(failureOf({"@.#.X"}) == "there is no way from the start at (0, 0) to an exit");
    CHECK(failureOf({"@.d.X"}, kHarmless + R"(, "legend": {"d": {"thing": "dummy"}}, "kit": {"weapons": []})") ==
          "stuck at (1, 0) for 30 seconds, on the way to the exit at (4, 0)");
    CHECK(failureOf({"@.e.X"}, R"("definitions": {"guard": {"speed": 0}}, "kit": {"weapons": [], "ammo": 5})") ==
          "killed at (1, 0) by the guard at (2, 0), with 5 rounds left, on the way to the exit at (4, 0)");
}

TEST_CASE("the bot finishes every random map that has a route") {
    int routes = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        Rng rng{seed};
        const Rows rows = randomRows(rng, seed % 2 == 0);
        const World world = worldFrom(rows, R"("legend": {"b": {"thing": "barrel"}, "x": {"exit": true},
            "k": {"thing": "guard", "drops": "silver-key"}})",
                                      Difficulty::Easy);
        if (findRoute(*world.level, world.difficulty).verdict != Verdict::Reachable) continue;
        ++routes;
        const Playthrough run = solve(world);
        CAPTURE(seed, rows, run.failure);
        CHECK(run.world.finished());
    }
    CHECK(routes > 100);
}

TEST_CASE("the bot that cannot win on what it has opens a secret for more, and no other") {
    const Playthrough run =
        solved({"##########", "#aa..#####", "###..#####", "###..#####", "###P######", "#..@D..BGX", "###P######",
                "###.######", "###.######", "##########"},
               R"("kit": {"weapons": ["pistol"], "ammo": 1}, "legend": {"a": {"thing": "ammo-crate"},
        "B": {"thing": "guard", "drops": "gold-key"}}, "definitions": {"guard": {"health": 200, "damage": 1}})");
    CHECK(run.attempts > 1);
    CHECK(run.world.found.secrets == 1);
}
