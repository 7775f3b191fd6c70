#include "engine/core/rng.hpp"
#include "tests/game/content/maps.hpp"

using namespace castellan;

namespace {

void checkProblem(const std::string& text, const std::string& expected, const std::string& words) {
    CAPTURE(text);
    const MapReading reading = readText(text);
    REQUIRE(briefly(reading.problems) == Strings{expected});
    CAPTURE(reading.problems[0].message);
    CHECK(reading.problems[0].message.find(words) != std::string::npos);
    CHECK(reading.level.has_value() != stopsLoading(reading.problems[0].code));
}

std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) result += text;
    return result;
}

}  // namespace

TEST_CASE("a fault in the grid is reported at its cell or row") {
    checkProblem(R"(["####", "#@d#", "####"])", "unknown-cell 1:13", R"(did you mean "D")");
    checkProblem(R"([[1,1,1],[1,"@",-1],[1,1,1]])", "unknown-cell 1:17", "legend");
    checkProblem(R"([[1,1,1],[1,"@",1.5],[1,1,1]])", "bad-value 1:17", "whole number");
    checkProblem(R"(["#####", "#@.#", "####"])", "ragged-row 1:2", "remove 1");
    checkProblem(R"(["####", "#@.#", "###"])", "ragged-row 1:18", "add 1");
    checkProblem(R"(["####", "#@@#", "####"])", "bad-value 1:13", "already a start at (1, 1)");
    checkProblem(R"(["####", "#@..", "####"])", "open-edge 1:14", "(3, 1)");
    checkProblem(R"(["#####", "#@D.#", "#...#", "#####"])", "door-frame 1:14", "(2, 1)");
    checkProblem(R"(["##", "##"])", "start-in-wall 1:1", "no open cell");
    checkProblem(R"({"grid": []})", "bad-value 1:10", "a list of rows");
    checkProblem(R"({"grid": [""]})", "bad-value 1:10", "no cells");
}

TEST_CASE("a fault in a key is reported at its value, with the likely mend") {
    checkProblem(roomWith(R"("flor": "wood")"), "unknown-key 2:1", R"(did you mean "floor")");
    checkProblem(roomWith(R"("floor": "brik")"), "unknown-name 2:10", R"(did you mean "brick")");
    checkProblem(roomWith(R"("floor": "383838")"), "unknown-name 2:10", "#383838");
    checkProblem(roomWith(R"("floor": "#38383")"), "bad-value 2:10", "six");
    checkProblem(roomWith(R"("floor": "none.png")"), "missing-file 2:10", "none.png");
    checkProblem(roomWith(R"("floor": {"frames": "none*.png"})"), "missing-file 2:21", "none*.png");
    checkProblem(roomWith(R"("floor": {"frames": ["wood"], "seconds": 0})"), "bad-value 2:42", "above 0");
    checkProblem(roomWith(R"("floor": {"effect": "tunel", "texture": "wood"})"), "bad-value 2:21", "did you mean");
    checkProblem(roomWith(R"("par": "90")"), "bad-value 2:8", "without quotes");
    checkProblem(roomWith(R"("par": 1, "Par": 2)"), "duplicate-key 2:11", "keep one");
    checkProblem(roomWith(R"("lighting": {"ambient": 80})"), "bad-value 2:25", "from 0 to 1");
    checkProblem(roomWith(R"("format": 2, "lasers": true)"), "newer-format 2:11", "newer");
    checkProblem(roomWith(R"("player": {"x": 0.5, "y": 1.5})"), "start-in-wall 2:11", "in a wall");
    checkProblem(roomWith(R"("player": {"x": -3, "y": 1.5})"), "start-in-wall 2:11", "outside");
    checkProblem(roomWith(R"("player": {"x": 1.5})"), "bad-value 2:11", R"(needs "y")");
    checkProblem(roomWith(R"("kit": {"weapons": ["pistal"]})"), "unknown-name 2:21", R"("pistol")");
}

TEST_CASE("a backslash that JSON took for an escape is explained") {
    checkProblem(roomWith(R"("floor": "Art\banner.png")"), "missing-file 2:10", R"(write "Art/banner.png")");
    checkProblem(roomWith(R"("include": "a\tb\nc\fd\re")"), "missing-file 2:12", R"(write "a/tb/nc/fd/re")");
    checkProblem(roomWith(R"("music": "Music\theme")"), "missing-file 2:10", R"(\t is a control character)");
    checkProblem(roomWith(R"("sky": {"frames": "Art\fire*.png"})"), "missing-file 2:19", "Art/fire*.png");
}

TEST_CASE("a file for including is not taken for another program's map") {
    checkProblem(R"({"definitions": {"imp": {"like": "guard", "states": {"walk": {"frames": [0, 1, 2, 3]}}}}})",
                 "bad-value 1:1", R"(in its "include")");
    checkProblem(R"({"legend": {"1": "stone"}, "rows": ["11", "11"]})", "bad-value 1:1", "castellan import");
}

TEST_CASE("a fault in an entry is reported once, however many cells use it") {
    const auto entry = [](const std::string& text) { return roomWith(R"("legend": {"x": )" + text + "}", "x"); };
    checkProblem(entry(R"({"thing": "gaurd"})"), "unknown-name 2:27", R"(did you mean "guard")");
    checkProblem(entry(R"({"thing": "gatling"})"), "unknown-name 2:27", "gatling-pickup");
    checkProblem(entry(R"({"door": "door", "key": "glod"})"), "unknown-name 2:41", R"(did you mean "gold")");
    checkProblem(entry(R"({"key": "gold"})"), "bad-value 2:18", R"(goes with "door")");
    checkProblem(entry(R"({"wall": "wood", "grate": "wood"})"), "bad-value 2:34", "both");
    checkProblem(entry(R"({"wall": "wood", "push": true, "exit": true})"), "bad-value 2:56", "exit");
    checkProblem(entry(R"({"thing": "guard", "height": 2})"), "unknown-key 2:36", "definitions");
    checkProblem(entry(R"({"wall": "wood", "thing": "ammo"})"), "thing-in-wall 1:23", "(2, 1)");
    checkProblem(entry(R"("wood")"), "bad-value 2:17", R"({"wall": "wood"})");
    checkProblem(roomWith(R"("legend": {"ab": {}})"), "bad-value 2:12", "one character");
    checkProblem(roomWith(R"("legend": {"7": {}, "07": {}})"), "duplicate-key 2:21", "same cell");
    checkProblem(roomWith(R"("things": [{"thing": "ammo", "x": 9, "y": 1}])"), "thing-in-wall 2:12", "outside");
}

TEST_CASE("all of a file's problems come at once, in its order, and the rest of it is still read") {
    const MapReading reading = readText(R"({"sky": 1,
"grid": ["####", "#@?#", "###"],
"nme": "x", "legend": {"q": {"wall": "brik"}}})");
    CHECK(briefly(reading.problems) ==
          Strings{"bad-value 1:9", "unknown-cell 2:21", "ragged-row 2:26", "unknown-key 3:1", "unknown-name 3:38"});
    CHECK(reading.problems[1].cell == Cell{2, 1});
    CHECK_FALSE(reading.level);
    CHECK(reading.draft.value().start == centreOf({1, 1}));
}

TEST_CASE("another program's map is answered with the command that imports it") {
    const std::string command = "castellan import map.json --out";
    checkProblem(R"({"tiledversion": "1.10", "layers": []})", "bad-value 1:1", command);
    checkProblem(R"({"level": {"map": [[1,1],[1,1]]}})", "bad-value 1:1", command);
    checkProblem(R"({"width": 3, "grid": [1,1,1,1,0,1,1,1,1]})", "bad-value 1:22", command);
    checkProblem("TED5v1.0\x01\x02", "syntax 1:1", command);
    checkProblem(R"({"gird": ["#"]})", "bad-value 1:1", R"(did you mean "grid")");
    checkProblem(R"({"levels": [{"map": "a.json"}]})", "bad-value 1:1", "campaign");
    CHECK(readMap("it's mine.json", "TED5v1.0").problems.at(0).message.find(R"('it'\''s mine.json')") !=
          std::string::npos);
}

TEST_CASE("a map past a limit is refused, naming it") {
    const auto room = [](int width, int height, const std::string& inside) {
        const std::string wall = '"' + repeated("#", width) + '"';
        return '[' + wall + ",\"#@" + repeated("#", width - 2) + '"' +
               repeated(",\"#" + repeated(inside, width - 2) + "#\"", height - 3) + ',' + wall + ']';
    };
    CHECK(cleanLevel(readText(room(1024, 1024, "."))).cells.size() == Size{1024, 1024});
    checkProblem(room(1025, 4, "."), "too-large 1:2", "1024 x 1024");
    checkProblem(room(4, 1025, "."), "too-large 1:1", "1024 x 1024");
    CHECK(cleanLevel(readText(room(1002, 103, "$"))).things.size() == 100'000);
    CHECK(readText(room(1002, 104, "$")).problems.at(0).code == Code::TooLarge);
    CHECK(readText(room(1000, 1000, "?")).problems.size() <= 100);
    CHECK(readText(room(1000, 1000, "@")).problems.size() == 100);
}

TEST_CASE("whatever is done to a map's text, it loads whole or says why not") {
    const std::string good = R"({"floor": {"effect": "flower", "texture": "wood"}, "kit": {"weapons": ["blade"]},
        "lighting": {"ambient": 0.5}, "player": {"x": 1.5, "y": 1.5}, "areas": [{"x": 1, "y": 1, "width": 2, "height": 1}],
        "legend": {"a": {"wall": "wood", "push": true}, "b": {"sprite": "#102030", "solid": true}, "c": {"door": "wood", "key": "gold"}},
        "grid": ["#######", "#@aPbc#", [1,0,0,"=",0,2,1], "#######"], "things": [{"thing": "guard", "x": 1.5, "y": 2.5}]})";
    Problems none;
    const JsonDocument document("", good, none);
    std::vector<Json> values{document.root()};
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const Json item : values[i]) values.push_back(item);
    }
    const Strings oddities{"null",        "true",  "-1", "1e300", "0.5", "\"\"",
                           "\"\\u0000\"", "\"#\"", "[]", "[[]]",  "{}",  "[{}]"};
    Rng rng{7};
    for (int round = 0; round < 300; ++round) {
        const ByteRange bytes = values[rng.below(static_cast<int>(values.size()))].bytes();
        std::string text = good;
        text.replace(bytes.begin, bytes.end - bytes.begin, oddities[rng.below(static_cast<int>(oddities.size()))]);
        CAPTURE(text);
        const MapReading reading = readText(text);
        const bool stopped = std::any_of(reading.problems.begin(), reading.problems.end(),
                                         [](const Problem& p) { return stopsLoading(p.code); });
        REQUIRE(reading.level.has_value() != stopped);
        if (reading.level) CHECK(reading.level->map[cellAt(reading.level->start)].isClear());
    }
}
