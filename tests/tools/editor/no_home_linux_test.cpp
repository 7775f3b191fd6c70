#include <cstdlib>

#include "engine/core/system.hpp"
#include "tests/support/catch.hpp"
#include "tools/editor/session/session.hpp"

namespace castellan::editor {

TEST_CASE("with no home, a new map is offered a place in the working folder") {
    const Path home = homeFolder();
    unsetenv("HOME");
    const Path nowhere = homeFolder();
    setenv("HOME", home.c_str(), 1);
    Session session({}, nowhere);
    session.save();
    REQUIRE(session.fileRequest);
    CHECK(session.fileRequest->folder == std::filesystem::current_path());
}

}  // namespace castellan::editor
