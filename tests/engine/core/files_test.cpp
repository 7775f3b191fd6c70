#include "engine/core/file_system.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

template <class Attempt>
std::optional<Code> faultOf(Attempt attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.code;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("reading says what is wrong with a file") {
    const ScratchFolder folder;
    const Path file = folder.write("four", "1234");
    CHECK(readFile(file, 4) == "1234");
    CHECK(faultOf([&] { readFile(file, 3); }) == Code::TooLarge);
    CHECK(faultOf([&] { readFile(folder / "none", 9); }) == Code::MissingFile);
    CHECK(faultOf([&] { readFile(folder.path(), 9); }) == Code::BadFile);
}

TEST_CASE("an atomic write replaces a file unless it is read-only, and leaves nothing else behind") {
    const ScratchFolder folder;
    const Path file = folder.write("map", "old");
    writeFileAtomically(file, "new");
    CHECK(readFile(file, 9) == "new");

    fs::permissions(file, fs::perms::owner_read);
    CHECK(faultOf([&] { writeFileAtomically(file, "newer"); }) == Code::BadFile);
    CHECK(faultOf([&] { writeFileAtomically(folder / "no/such", "x"); }) == Code::BadFile);
    CHECK(readFile(file, 9) == "new");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a name in any script is kept, and so is every byte") {
    const ScratchFolder folder;
    const std::string name = "château Замок 城 🏰.json";
    const std::string bytes = "a\r\nb\n\x1a" + name;
    CHECK(readFile(folder.write(name, bytes), 99) == bytes);
    CHECK(fs::exists(folder.path() / u8"château Замок 城 🏰.json"));
    CHECK(namesIn(folder.path()) == std::vector{name});
}

TEST_CASE("a zip that has been read can be replaced") {
    const ScratchFolder folder;
    for (const std::string text : {"first", "the second"}) {
        folder.write("mod.zip", zipOf({{"map", text}}));
        CHECK(readFile(folder / "mod.zip/map", 99) == text);
    }
}

TEST_CASE("a file's text cannot drive the terminal") {
    CHECK(printable("a\x1b[2J\n\xC2\x9B{}é") == "a\\u001b[2J\\u000a\\u009b{}é");
    CHECK(printable("\x9B") == "\xEF\xBF\xBD");
    CHECK(describe({Code::NoExit, {"a\tb", 2, 3}, "x"}) == "a\\u0009b:2:3: warning: x");
}

TEST_CASE("a near name is suggested, and a far one is not") {
    const std::vector<std::string> names{"brick", "concrete"};
    CHECK(didYouMean("Birck", names) == "; did you mean \"brick\"?");
    CHECK(didYouMean("marble", names).empty());
}

}  // namespace castellan
