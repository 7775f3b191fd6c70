#include "tests/game/content/maps.hpp"

namespace castellan {
namespace {

/// The one problem of a room whose cells (2, 1) and (3, 1) are `x`, as its code and message.
std::string faultOfEntry(const std::string& entry, const std::string& members = "") {
    const MapReading reading =
        readText(R"({"grid": ["#####", "#@xx#", "#####"],)" + members + R"("legend": {"x": {)" + entry + "}}}");
    REQUIRE(!reading.problems.empty());
    return std::string(nameOf(reading.problems[0].code)) + ": " + reading.problems[0].message;
}

TEST_CASE("a name that joins nothing is reported, with the likely one") {
    using Catch::Matchers::StartsWith;
    CHECK(faultOfEntry(R"("on": "gaet", "sends": "gate")") ==
          R"(unknown-name: nothing sends "gaet"; did you mean "gate"?)");
    CHECK_THAT(faultOfEntry("", R"("ends-on": "won",)"), StartsWith(R"(unknown-name: nothing sends "won")"));
    CHECK_THAT(faultOfEntry(R"("teleport": "roof")"), StartsWith(R"(unknown-name: there is no place "roof")"));
    CHECK_THAT(faultOfEntry(R"("place": "roof")"), StartsWith(R"(bad-value: the place "roof" is already at (2, 1))"));
    CHECK_THAT(faultOfEntry(R"("sends": "gate")"), StartsWith(R"(unused-signal: nothing waits for "gate")"));
    CHECK_THAT(faultOfEntry(R"("moves-to": 2, "ceiling-height": 1)"),
               StartsWith("bad-value: the floor at (2, 1) goes up to 2"));
}

TEST_CASE("only the entries that a map places count, and names go by no letter case") {
    const Level level = cleanLevel(readText(R"({"grid": ["######", "L@.A.#", "######"], "legend": {
        "L": {"wall": "lever", "sends": "Gate"}, "A": {"door": "door", "on": ["GATE", "gate"]},
        "z": {"on": "nothing-sends-this", "teleport": "nowhere"}}})"));
    CHECK(level.conditions[level.typeAt({3, 1}).on].signals == std::vector{level.typeAt({0, 1}).sends});
}

TEST_CASE("a moving floor's default ceiling is one above its higher stop") {
    CHECK(cleanLevel(readText(roomWith(R"("legend": {"x": {"moves-to": 2.5}})", "x"))).map[{2, 1}].ceiling ==
          Fixed::ratio(7, 2));
}

}  // namespace
}  // namespace castellan
