#include "tools/artgen/catalogue.hpp"

#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/input_error.hpp"

namespace castellan::artgen {
namespace {

TEST_CASE("subjects are chosen by their own name or their group's") {
    CHECK(selectSubjects({"logo", "fire"}).size() == 2);
    CHECK(selectSubjects({"interface", "logo"}).size() == selectSubjects({"interface"}).size());
    CHECK(selectSubjects({}).size() > selectSubjects({"interface", "surfaces"}).size());
}

TEST_CASE("a misspelt subject is refused with the likely name") {
    const std::string refusal = refusalOf([] { selectSubjects({"logo", "mountins"}); });
    CHECK(refusal == R"(unknown-name: there is no subject "mountins"; did you mean "mountains"?)");
}

TEST_CASE("no two subjects or groups share a name") {
    std::set<std::string> names;
    for (const Group& group : catalogue()) CHECK(names.insert(group.name).second);
    for (const Subject& subject : selectSubjects({})) {
        CAPTURE(subject.name);
        CHECK(names.insert(subject.name).second);
    }
}

}  // namespace
}  // namespace castellan::artgen
