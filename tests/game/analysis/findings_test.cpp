#include "game/analysis/findings.hpp"

#include "game/analysis/route.hpp"
#include "tests/game/analysis/drawn_level.hpp"

namespace castellan {
namespace {

using Messages = std::vector<std::string>;

Messages said(Code code, const std::vector<std::string>& rows) {
    Messages messages;
    for (const Finding& finding : analyse(drawnLevel(rows))) {
        if (finding.code == code) messages.push_back(finding.message);
    }
    return messages;
}

// clang-format off
TEST_CASE("a level with a key before its door has nothing wrong") {
    CHECK(analyse(drawnLevel({"########",
                              "#g@G.$.X",
                              "########"})).empty());
}

TEST_CASE("a key behind its own door is named as the cause") {
    CHECK(said(Code::ExitUnreachable, {"#######",
                                       "#@.G.gX",
                                       "#######"}) ==
          Messages{"the exit at (6, 1) is behind the gold door at (3, 1), and so is the gold key at (5, 1)"});
    CHECK(said(Code::ExitUnreachable, {"######", "#@GB.X", "######"}) ==
          Messages{"the exit at (5, 1) is behind the gold door at (2, 1), and so is the Castellan at (3, 1), which "
                   "drops the gold key"});
}

TEST_CASE("why a key cannot be had is said once") {
    const std::vector<std::string> rows{"#########",
                                        "#g.S@G$.X",
                                        "#########"};
    CHECK(said(Code::ExitUnreachable, rows) ==
          Messages{"the exit at (8, 1) is behind the gold door at (5, 1), and the gold key at (1, 1) is behind the "
                   "silver door at (3, 1), and there is no silver key"});
    CHECK(said(Code::Unreachable, rows) == Messages{"the room at (1, 1) is behind the silver door at (3, 1)",
                                                    "the room at (6, 1) is behind the gold door at (5, 1)",
                                                    "the gold key at (1, 1) is behind the silver door at (3, 1)",
                                                    "the coins at (6, 1) are behind the gold door at (5, 1)"});
}

TEST_CASE("a dropped key counts, if its carrier can be reached") {
    CHECK(said(Code::ExitUnreachable, {"#######", "#B@.G.X", "#######"}).empty());
    const Messages messages = said(Code::ExitUnreachable, {"########", "#B#@.G.X", "########"});
    REQUIRE(messages.size() == 1);
    CHECK(messages[0].ends_with("and the Castellan at (1, 1), which drops the gold key, is walled off from the start"));
}

TEST_CASE("a key that is missing on some difficulties is reported for those") {
    CHECK(said(Code::ExitUnreachable, {"#######", "#k@.G.X", "#######"}) ==
          Messages{"on easy and medium, the exit at (6, 1) is behind the gold door at (4, 1), and there is no gold key"});
}

TEST_CASE("solid scenery and grates bar the way") {
    CHECK(said(Code::ExitUnreachable, {"######", "#@.o.X", "######"}) ==
          Messages{"the exit at (5, 1) is behind the barrel at (3, 1), which is solid"});
    CHECK(said(Code::ExitUnreachable, {"#####", "#@.oX", "#####"}) ==
          Messages{"the exit at (4, 1) is behind the barrel at (3, 1), which is solid"});
    CHECK(said(Code::ExitUnreachable, {"######", "#@.=.X", "######"}) ==
          Messages{"the exit at (5, 1) is behind the grate at (3, 1)"});
}

TEST_CASE("a pushwall stays solid where it comes to rest") {
    CHECK(said(Code::ExitUnreachable, {"########", "#@P....X", "########"}) ==
          Messages{"the exit at (7, 1) is cut off by the pushwall at (2, 1), which comes to rest at (4, 1)"});
}

TEST_CASE("a pushwall with a door behind it is blocked") {
    CHECK(said(Code::PushwallBlocked, {"######", "X@PD.#", "######"}).size() == 1);
}

TEST_CASE("what a pushwall must bury cannot be had") {
    CHECK(said(Code::Unreachable, {"######", "X@P.g#", "######"}) ==
          Messages{"the gold key at (4, 1) is buried by the pushwall at (2, 1)"});
}

TEST_CASE("a push that can plug the only corridor is warned of") {
    CHECK(said(Code::PushSealsExit, {"#########",
                                     "#....####",
                                     "#@.P....X",
                                     "#########"}) ==
          Messages{"pushed east, the pushwall at (3, 2) comes to rest at (5, 2) and can leave no way to the exit"});
}

TEST_CASE("so is one that can bury a key before it is fetched") {
    CHECK(said(Code::PushSealsExit, {"########",
                                     "#....G.X",
                                     "#@P.g###",
                                     "########"}).size() == 1);
}

TEST_CASE("nobody gets past an exit that is walked onto") {
    CHECK(said(Code::Unreachable, {"#####", "#@x$#", "#####"}).back().ends_with("lie beyond the exit at (2, 1)"));
}

TEST_CASE("a sealed room is reported, with the secret and the things in it") {
    CHECK(said(Code::Unreachable, {"##########",
                                   "X@#......#",
                                   "###.e.P..#",
                                   "##########"}) ==
          Messages{"the secret at (6, 2) is walled off from the start",
                   "the room at (3, 1) is walled off from the start",
                   "the guard at (4, 2) is walled off from the start"});
}

TEST_CASE("a cell behind a grate, a nook behind scenery and the blank outside are not lost rooms") {
    CHECK(said(Code::Unreachable, {"  #######",
                                   "  #e=@o.#",
                                   "  ###X###"}).empty());
}

TEST_CASE("a secret exit that cannot be reached is a warning, while the normal one can") {
    CHECK(said(Code::Unreachable, {"######", "X@o.Z#", "######"}) ==
          Messages{"the secret exit at (4, 1) is behind the barrel at (2, 1), which is solid"});
}

TEST_CASE("one cause is not told over and over") {
    const Messages messages = said(Code::Unreachable, {"##############", "X@Gg$$$$$$$$$#", "##############"});
    REQUIRE(messages.size() == 8);
    CHECK(messages[1] == "the gold key at (3, 1) is behind the gold door at (2, 1)");
    CHECK(messages[2].starts_with("the coins at (4, 1) are behind"));
    CHECK(messages[7] == "4 more things are out of reach behind (2, 1)");
}

TEST_CASE("a map without an exit is only warned of") {
    const std::vector<Finding> findings = analyse(drawnLevel({"###", "#@#", "###"}));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].code == Code::NoExit);
}
// clang-format on

TEST_CASE("a thing's title fits into the sentence") {
    const auto sentenceFor = [](const std::string& title) {
        const MapReading reading = readMap(
            "titled.json", R"({"grid": ["X@#$#"], "definitions": {"coins": {"title": )" + jsonString(title) + "}}}");
        const std::string message = analyse(reading.level.value()).back().message;
        return message.substr(0, message.find(" walled off"));
    };
    CHECK(sentenceFor("THE Crown") == "the Crown at (3, 0) is");
    CHECK(sentenceFor("an amulet") == "the amulet at (3, 0) is");
    CHECK(sentenceFor("thaler") == "the thaler at (3, 0) is");
    CHECK(sentenceFor("pearls") == "the pearls at (3, 0) are");
    CHECK(sentenceFor("papyrus") == "the papyrus at (3, 0) is");
}

std::vector<std::string> hallOf(int secrets, const std::vector<std::string>& secret) {
    std::vector<std::string> rows{"###", "X@."};
    rows.resize(2 + secret.size(), "###");
    for (int count = 0; count < secrets; ++count) {
        rows[0] += "###";
        rows[1] += "...";
        for (std::size_t row = 0; row < secret.size(); ++row) rows[2 + row] += secret[row];
    }
    for (std::string& row : rows) row += '#';
    return rows;
}

TEST_CASE("hundreds of ordinary secrets are decided") {
    CHECK(analyse(drawnLevel(hallOf(300, {"P##", ".$#", ".##", "###"}))).empty());
}

TEST_CASE("so are hundreds that plug their own dead ends") {
    const std::vector<Finding> findings = analyse(drawnLevel(hallOf(200, {"P##", ".##", ".##", "$##", "###"})));
    REQUIRE(findings.size() == 101);
    CHECK(findings.front().code == Code::Unreachable);
    CHECK(findings.back().message == "100 more problems of this kind are not listed");
}

TEST_CASE("a trap is found among hundreds of secrets") {
    std::vector<std::string> rows = hallOf(300, {"P##", ".$#", ".##", "###"});
    rows[1].replace(0, 8, "X...P.@.");
    rows[2][3] = rows[3][3] = rows[3][4] = rows[4][3] = '#';
    rows.insert(rows.begin(), std::string(rows[0].size(), '#'));
    rows[1].replace(3, 3, "...");
    const std::vector<Finding> findings = analyse(drawnLevel(rows));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].message.starts_with("pushed west, the pushwall at (4, 2) comes to rest at (2, 2)"));
}

/// Twenty pushwalls that can stop one another, and at the far end `vault`, three rows of five cells.
std::vector<std::string> looseHall(const std::array<std::string, 3>& vault) {
    std::string walls = "#..";
    for (int count = 0; count < 20; ++count) walls += "P.";
    walls += "...";
    const std::string floor = '#' + std::string(walls.size() - 1, '.');
    std::vector<std::string> rows{std::string(walls.size() + 5, '#'), floor + vault[0], floor + vault[1],
                                  floor + vault[2], walls + "#####"};
    rows.insert(rows.end(), 3, floor + "#####");
    rows.push_back(rows[0]);
    rows[1][1] = '@';
    return rows;
}

TEST_CASE("twenty pushwalls loose in a hall do not hide the one that matters") {
    CHECK(analyse(drawnLevel(looseHall({"G.X##", "#####", "g####"}))).empty());
    CHECK(
        said(Code::ExitUnreachable, looseHall({"G.X##", "#####", "P.g##"})) ==
        Messages{"the exit at (48, 1) is behind the gold door at (46, 1), and the gold key at (48, 3) is buried by the "
                 "pushwall at (46, 3)"});
    CHECK(said(Code::Undecided, looseHall({"G.X##", "#####", "P.g##"})).empty());
}

TEST_CASE("a route through a grid of secret doors pushes only those on its way") {
    constexpr int kRooms = 12;
    constexpr int kSide = 8 * kRooms + 1;
    std::vector<std::string> rows(kSide, std::string(kSide, '.'));
    forEachCell({0, 0, kSide, kSide}, [&](Cell cell) {
        const bool isEdge = !grown({0, 0, kSide, kSide}, -1).contains(cell);
        if (cell.x % 8 == 0 || cell.y % 8 == 0)
            rows[cell.y][cell.x] = (cell.x + cell.y) % 8 == 4 && !isEdge ? 'P' : '#';
    });
    rows[1][1] = '@';
    rows[kSide - 2][kSide - 1] = 'X';
    const Level level = drawnLevel(rows);
    CHECK(std::ranges::count(findRoute(level, Difficulty::Medium).goals, Goal::Kind::Push, &Goal::kind) ==
          2 * (kRooms - 1));
    CHECK(analyse(level).empty());
}

Messages errorsOf(const std::string& map) {
    Messages messages;
    for (const Finding& finding : analyse(readMap("map.json", map).level.value())) {
        if (isError(finding.code)) messages.push_back(finding.message);
    }
    return messages;
}

TEST_CASE("a key is won from an enemy only with the means to harm it") {
    const auto errors = [](const std::string& kit, char found) {
        return errorsOf(R"({"kit": )" + kit + R"(, "legend": {"k": {"thing": "guard", "drops": "gold-key"},
            "a": {"thing": "ammo"}, "r": {"thing": "repeater-pickup"}}, "grid": ["#)" +
                        found + R"(@.kG.X"]})");
    };
    const std::string cause =
        "the exit at (7, 0) is behind the gold door at (5, 0), and the guard at (4, 0), which drops "
        "the gold key, cannot be killed without ";
    CHECK(errors(R"({"weapons": []})", 'a') == Messages{cause + "a weapon that does harm"});
    CHECK(errors(R"({"weapons": ["pistol"], "ammo": 0})", '.') == Messages{cause + "ammunition"});
    CHECK(errors(R"({"weapons": ["pistol"], "ammo": 0})", 'a').empty());
    CHECK(errors(R"({"weapons": ["blade"], "ammo": 0})", '.').empty());
    CHECK(errors(R"({"weapons": [], "ammo": 0})", 'r').empty());
}

TEST_CASE("a key on a table is out of reach, unless it lies at the edge") {
    const auto errors = [](const std::string& x) {
        return errorsOf(R"({"legend": {"t": {"thing": "table"}}, "grid": ["X.G@t#"],
            "things": [{"thing": "gold-key", "y": 0.5, "x": )" +
                        x + "}]}");
    };
    CHECK(errors("4.5") ==
          Messages{"the exit at (0, 0) is behind the gold door at (2, 0), and the gold key at (4, 0) shares "
                   "a cell with the table at (4, 0), which is solid"});
    CHECK(errors("4.25").empty());
}

TEST_CASE("a ledge, a low opening and a switch out of reach are each named, with the figures") {
    const auto errors = [](const std::string& entry, const std::string& row) {
        return errorsOf(R"({"ceiling": "sky", "legend": {"a": )" + entry + R"(}, "grid": [")" + row + R"("]})");
    };
    CHECK(errors(R"({"floor-height": 0.25})", "@.aX").empty());
    CHECK(errors(R"({"floor-height": 0.5})", "@.a.X") ==
          Messages{"the exit at (4, 0) is out of reach: the ledge at (2, 0) is 0.5 high; a step may be 0.25"});
    CHECK(errors(R"({"ceiling": "wood", "ceiling-height": 0.6})", "@.a.X") ==
          Messages{"the exit at (4, 0) is out of reach: the opening at (2, 0) is 0.6 high; a body needs 0.75"});
    CHECK(errors(R"({"floor-height": -2})", "@aX") ==
          Messages{R"(the exit at (2, 0) is 2 above the floor at (1, 0); give it a "floor-height" of -2)"});
}

TEST_CASE("a pit with no way out is warned of, and a key in it is of no use") {
    const std::string pit = R"("areas": [{"x": 0, "y": 0, "width": 9, "height": 9, "ceiling": "sky"},
        {"x": 3, "y": 0, "width": 2, "height": 1, "floor-height": -0.5}],)";
    const std::vector<Finding> findings = analyse(drawnLevel({"X@..."}, pit));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].code == Code::NoReturn);
    CHECK(findings[0].cell == Cell{3, 0});
    CHECK(analyse(drawnLevel({"xG@.g"}, pit))
              .at(0)
              .message.ends_with("from the gold key at (4, 0) there is no way back to that door"));
}

TEST_CASE("solid scenery in a doorway bars nobody, as in play") {
    CHECK(errorsOf(R"({"grid": ["#@D.X"], "things": [{"thing": "barrel", "x": 2.5, "y": 0.5}]})").empty());
}

}  // namespace
}  // namespace castellan
