#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/analysis/bot/solve.hpp"
#include "game/analysis/findings.hpp"
#include "game/analysis/route.hpp"
#include "tests/game/sim/playing.hpp"

namespace castellan::playing {
namespace {

using Sentences = std::vector<std::string>;

const std::string kGateLegend = R"("areas": [{"x": 0, "y": 0, "width": 9999, "height": 9999, "ceiling-height": 3}],
    "legend": {"L": {"wall": "lever", "sends": "gate"}, "M": {"wall": "lever", "sends": "won"}, "p": {"sends": "gate"},
               "A": {"door": "door", "on": "gate"}, "B": {"door": "door", "on": "won"},
               "C": {"door": "door", "locked-by": "gate", "on": "won"}, "F": {"door": "door", "locked-by": "gate"},
               "w": {"thing": "guard", "sends": "won"}, "h": {"thing": "guard", "sends": "won", "difficulty": "hard"},
               "q": {"thing": "guard", "sends": "gate"}, "k": {"thing": "powder-keg"}, "K": {"thing": "powder-keg", "sends": "gate"},
               "T": {"teleport": "t"}, "V": {"teleport": "t", "on": "gate"}, "t": {"place": "t"},
               "u": {"moves-to": 2}, "^": {"floor-height": 2}, "Y": {"wall": "exit-switch", "exit": true, "floor-height": 2},
               "b": {"floor-height": -2, "moves-to": 0, "on": "gate"}, "~": {"damage": 20},
               "j": {"hazard": "steam", "period": 2}})";

Sentences findingsOf(Code code, const Rows& rows, const std::string& members = "") {
    Sentences sentences;
    for (const Finding& finding : analyse(*worldFrom(rows, members + kGateLegend).level)) {
        if (finding.code == code) sentences.push_back(finding.message);
    }
    return sentences;
}

World afterBot(const Rows& rows) {
    Playthrough run = solve(worldFrom(rows, kGateLegend));
    CAPTURE(run.failure);
    CHECK(run.world.finished());
    CHECK(run.attempts == 1);
    return std::move(run.world);
}

TEST_CASE("a way that waits for a signal is explained as a chain") {
    const auto why = [](const Rows& rows, const std::string& members = "") {
        return findingsOf(Code::ExitUnreachable, rows, members).at(0);
    };
    CHECK(
        why({"###L#", "@A..X"}) ==
        R"(the exit at (4, 1) is shut off: the door at (1, 1) waits for "gate", and its lever at (3, 0) is behind that door)");
    CHECK(why({"p.B@A.X", "M######"}) ==
          R"(the exit at (6, 0) is shut off: the door at (4, 0) waits for "gate", and its plate at (0, 0) is )"
          R"(shut off: the door at (2, 0) waits for "won", and its lever at (0, 1) is behind that door)");
    CHECK(
        why({"@V#t.X", "###L##"}) ==
        R"(the exit at (5, 0) is shut off: the teleporter at (1, 0) waits for "gate", and its lever at (3, 1) is beyond that teleporter)");
    CHECK(
        why({"@b..X", "###L#"}) ==
        R"(the exit at (4, 0) is shut off: the floor at (1, 0) waits for "gate", and its lever at (3, 1) is beyond that floor)");
    CHECK(why({"@pF.X"}) ==
          R"(the exit at (4, 0) is behind the door at (2, 0), which "gate" shuts before the player can pass)");
    CHECK(why({"t@T.X"}) == "the exit at (4, 0) lies beyond the teleporter at (2, 0), which cannot be crossed");
    CHECK(
        why({"h#@B.X"}) ==
        R"(on hard, the exit at (5, 0) is shut off: the door at (3, 0) waits for "won", and the guard at (0, 0), which sends it, is walled off from the start)");
    CHECK(why({"@k.X"}, R"("kit": {"weapons": []},)") ==
          "the exit at (3, 0) is behind the powder keg at (1, 0), which cannot be broken without a weapon that does "
          "harm");
    CHECK(why({"@#w"}, R"("ends-on": "won",)") ==
          R"(the level ends on "won", and the guard at (2, 0), which sends it, is walled off from the start)");
}

TEST_CASE("a signal or a teleporter that can strand the player is warned of") {
    CHECK(findingsOf(Code::NoReturn, {"X@F.p"}) ==
          Sentences{R"(the plate at (4, 0) sends "gate", which can leave no way to the exit)"});
    CHECK(findingsOf(Code::NoReturn, {"X@T#t"}) ==
          Sentences{"the teleporter at (2, 0) can leave no way to the exit; add a way back from (4, 0)"});
    CHECK(findingsOf(Code::NoReturn, {"X@Cp.w"}).empty());
    CHECK(findingsOf(Code::NoReturn, {"@F.qX"}).at(0) ==
          R"(the guard at (3, 0) sends "gate", which can leave no way to the exit when shot from near (0, 0))");
}

TEST_CASE("hundreds of levers that open only closets leave a drop decided") {
    constexpr int kClosets = 300;
    Rows rows{"#", "@", "#", "#"};
    std::string legend;
    for (int closet = 0; closet < kClosets; ++closet) {
        const auto key = [&](int part) { return toUtf8(0x4E00 + 2 * closet + part); };
        legend += fmt::format(R"("{0}": {{"wall": "lever", "sends": "{2}"}}, "{1}": {{"door": "door", "on": "{2}"}},)",
                              key(0), key(1), closet);
        rows = {rows[0] + key(0) + '#', rows[1] + "..", rows[2] + key(1) + '#', rows[3] + ".#"};
    }
    rows = {rows[0] + "X#", rows[1] + "._", rows[2] + "##", rows[3] + "##"};
    const std::vector<Finding> findings = analyse(
        *worldFrom(rows, R"("legend": {)" + legend + R"("_": {"floor-height": -1, "ceiling-height": 1}})").level);
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].code == Code::NoReturn);
}

TEST_CASE("the bot pulls levers, waits for bridges, and takes lifts and teleporters") {
    CHECK(afterBot({"L@.A.b.u^Y"}).player.elevation == 2);
    const Rows rows{"@.T#t.X"};
    CHECK(cellAt(afterBot(rows).player.position) == Cell{5, 0});
    const World start = worldFrom(rows, kGateLegend);
    CHECK(walkThrough(*start.level, start.difficulty, findRoute(start)) ==
          std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {4, 0}, {5, 0}});
}

TEST_CASE("the bot shoots kegs from a safe distance") {
    CHECK(afterBot({"....@kk.X"}).damageTaken == 0);
    CHECK(afterBot({"....@K#", "A######", ".X#####"}).damageTaken == 0);
}

TEST_CASE("the bot goes round what hurts if it can, and else waits for its moment") {
    CHECK(afterBot({"@~~~~.X", "......#"}).damageTaken == 0);
    CHECK(afterBot({"L@~~~~.X", "#.bbbb.#"}).damageTaken == 0);
    CHECK(afterBot({"@~.X"}).damageTaken > 0);
    for (int steps = 0; steps < 18; ++steps) CHECK(afterBot({'@' + std::string(steps, '.') + "jj.X"}).damageTaken == 0);
}

}  // namespace
}  // namespace castellan::playing
