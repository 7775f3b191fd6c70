#include "game/analysis/findings.hpp"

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

TEST_CASE("past the budget the search says that it is undecided, and blames nothing in doubt") {
    const std::vector<Finding> findings = analyse(drawnLevel(hallOf(40, {"P..", "...", "$..", "...", "###"})));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].code == Code::Undecided);
}

}  // namespace
}  // namespace castellan
