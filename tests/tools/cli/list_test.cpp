#include <sstream>

#include "engine/core/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/tools/cli/run_castellan.hpp"

using namespace castellan;

TEST_CASE("list gives the names that a map can use") {
    const Finished json = runCastellan({"list", "--json"});
    CHECK(json.status == 0);
    CHECK(mentions(json.out, R"({"kind": "texture", "name": "brick", "group": "walls"})"));
    CHECK(mentions(json.out, R"({"kind": "thing", "name": "guard", "group": "enemies"})"));
    CHECK(mentions(json.out, R"({"kind": "music", "name": "march"})"));
    CHECK_FALSE(mentions(json.out, "font-small"));

    const std::string text = runCastellan({"list"}).out;
    std::istringstream lines(json.out);
    for (std::string line; std::getline(lines, line);) {
        Problems problems;
        const JsonDocument document("", line, problems);
        REQUIRE(document.root()["name"].isString());
        CHECK(mentions(text, "  " + std::string(document.root()["name"].string())));
    }
}
