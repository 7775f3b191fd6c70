#include <algorithm>

#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {

TEST_CASE("a faulty call exits with 2 and faulty input with 1, each saying why") {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", "[[1,1,1],[1,0,1],[1,1,1]]");
    const std::string out = folder / "a.png";
    const auto expect = [](int status, const std::string& part, const std::vector<std::string>& arguments) {
        const Finished run = runCastellan(arguments);
        INFO(run.err);
        CHECK(run.status == status);
        CHECK(mentions(run.err, part));
        CHECK(run.out.empty());
    };
    expect(2, "castellan check --help", {"check"});
    expect(2, "--out", {"render", map});
    expect(2, "640x480", {"render", map, "--out", out, "--size", "0x9"});
    expect(2, "too-large", {"render", map, "--out", out, "--size", "7681x1"});
    expect(2, "1 to 1024", {"render", map, "--out", out, "--threads", "1.5"});
    expect(2, "10 to 170", {"render", map, "--out", out, "--fov", "nan"});
    expect(2, "\\u001b", {"render", map, "--out", out, "--renderer", "\x1b[2J"});
    expect(1, "outside the map", {"render", map, "--out", out, "--pose", "9,1,0"});
    expect(1, "cannot write", {"render", map, "--out", folder / "no/a.png"});
    expect(1, "none.json", {"render", folder / "none.json", "--out", out});
    expect(1, "poses:2:1: error", {"bench", map, "--poses", folder.write("poses", "1.5 1.5 0\n1.5 east\n")});
    expect(1, "poses:3:1: error", {"bench", map, "--poses", folder.write("poses", "1 1 0\r1 1 0\r\neast")});
    CHECK_FALSE(std::filesystem::exists(out));
}

TEST_CASE("a mistyped command or flag is answered with the right one") {
    const auto suggestionFor = [](const std::vector<std::string>& arguments) {
        const Finished run = runCastellan(arguments);
        CHECK(run.status == 2);
        const std::string lead = "did you mean \"";
        if (!mentions(run.err, lead)) return std::string("nothing");
        const std::size_t first = run.err.find(lead) + lead.size();
        return run.err.substr(first, run.err.find('"', first) - first);
    };
    CHECK(suggestionFor({"rendr", "a.json"}) == "render");
    CHECK(suggestionFor({"new", "a.json"}) == "edit");
    CHECK(suggestionFor({"lint", "a.json"}) == "check");
    CHECK(suggestionFor({"help"}) == "--help");
    CHECK(suggestionFor({"-v"}) == "--version");
    CHECK(suggestionFor({"a.json"}) == "play a.json");
    CHECK(suggestionFor({"run.demo"}) == "replay run.demo");
    CHECK(suggestionFor({"render", "a.json", "--szie=9x9"}) == "--size");
    CHECK(suggestionFor({"render", "a.json", "-o", "a.png"}) == "--out");
    CHECK(suggestionFor({"render", "a.json", "--output", "a.png"}) == "--out");
    CHECK(suggestionFor({"solve", "a.json", "--diff", "hard"}) == "--difficulty");
    CHECK(suggestionFor({"solve", "a.json", "--difficulty", "hrad"}) == "hard");
    CHECK(suggestionFor({"render", "a.json", "-s"}) == "nothing");
    CHECK(suggestionFor({"solve", "a.json", "json.json"}) == "nothing");
}

TEST_CASE("every command's help has an example of it") {
    const std::string all = runCastellan({"--help"}).out;
    for (const std::string command :
         {"play", "edit", "check", "solve", "replay", "render", "bench", "import", "pack", "list"}) {
        CHECK(mentions(all, "\n  " + command + " "));
        CHECK(mentions(runCastellan({command, "--help"}).out, "\n  castellan " + command + " "));
    }
}

TEST_CASE("a picture named as another format is still a PNG, with one warning") {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", R"(["###", "#@X", "###"])");
    for (const auto& [command, flag] : {std::pair{"render", "--out"}, {"check", "--picture"}}) {
        CAPTURE(command);
        const Path misnamed = folder / (std::string(command) + ".jpg");
        const Finished run = runCastellan({command, map, flag, misnamed});
        CHECK(run.status == 0);
        CHECK(mentions(run.err, "warning"));
        CHECK(mentions(run.err, "PNG"));
        CHECK(readFile(misnamed, kMebibyte).starts_with("\x89PNG"));
        for (const Path& fitting : {folder / "a.png", folder / "B.PNG", folder / "bare"}) {
            CHECK(runCastellan({command, map, flag, fitting}).err.empty());
        }
    }
    const Finished several = runCastellan({"check", map, map, "--json", "--picture", folder / "plan.bmp"});
    CHECK(std::ranges::count(several.err, '\n') == 1);
    CHECK_FALSE(mentions(several.out, "PNG"));
}

}  // namespace castellan
