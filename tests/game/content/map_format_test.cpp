#include "game/content/map_format.hpp"

#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

std::string formatted(const std::string& text) {
    Problems problems;
    const JsonDocument document("", text, problems);
    REQUIRE(problems.empty());
    return formatMap(document.root());
}

}  // namespace

TEST_CASE("the formatter writes a row a line, with keys in a stable order") {
    const std::string expected = R"({
  "format": 1,
  "name": "A \"keep\"",
  "lighting": {"ambient": 0.90, "fog": 24},
  "legend": {
    "o": {"thing": "officer", "angle": "west"},
    "█": {"wall": {"effect": "tunnel", "texture": "brick"}}
  },
  "grid": [
    "###",
    "#@#"
  ],
  "areas": [],
  "things": [
    {"thing": "ammo", "x": 1.5, "y": 2}
  ],
  "mine": {"b": 1, "a": null}
}
)";
    CHECK(
        formatted(R"({"mine":{"b":1,"a":null},"things":[{"y":2,"x":1.5,"thing":"ammo"}],"grid":["###","#@#"],"areas":[],
        "legend":{"o":{"angle":"west","thing":"officer"},"\u2588":{"wall":{"texture":"brick","effect":"tunnel"}}},
        "lighting":{"fog":24,"ambient":0.90},"name":"A \"keep\"","format":1})") == expected);
    CHECK(formatted(expected) == expected);
}

TEST_CASE("rows of numbers line up") {
    CHECK(formatted("[[1,10,1],[1,0,1]]") == "[\n  [ 1,10, 1],\n  [ 1, 0, 1]\n]\n");
}
