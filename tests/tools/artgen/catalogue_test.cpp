#include "tools/artgen/catalogue.hpp"

#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/input_error.hpp"

namespace castellan::artgen {
namespace {

TEST_CASE("assets are chosen by their own name or their group's") {
    CHECK(selectAssets({"logo", "fire"}).size() == 2);
    CHECK(selectAssets({"interface", "logo"}).size() == selectAssets({"interface"}).size());
    CHECK(selectAssets({}).size() > selectAssets({"interface", "surfaces"}).size());
}

TEST_CASE("a misspelt asset is refused with the likely name") {
    const std::string refusal = refusalOf([] { selectAssets({"logo", "mountins"}); });
    CHECK(refusal == R"(unknown-name: there is no asset "mountins"; did you mean "mountains"?)");
}

TEST_CASE("no two assets or groups share a name") {
    std::set<std::string> names;
    for (const Group& group : catalogue()) CHECK(names.insert(group.name).second);
    for (const Asset& asset : selectAssets({})) {
        CAPTURE(asset.name);
        CHECK(names.insert(asset.name).second);
    }
}

}  // namespace
}  // namespace castellan::artgen
