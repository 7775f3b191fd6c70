#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/core/system.hpp"
#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {
namespace {

constexpr const char* kSound = R"({"name": "Vault", "legend": {"h": {"thing": "guard", "difficulty": "hard"}},
"grid": ["#########", "#g@eGh$DX", "#########"]})";

constexpr const char* kLockedOut = R"({"grid": [
  "######",
  "#@G.gX",
  "######"]})";

TEST_CASE("check --json describes a map in one line") {
    const ScratchFolder folder;
    const std::string file = folder.write("vault.json", kSound);
    const Finished outcome = runCastellan({"check", file, "--json"});
    CHECK(outcome.status == 0);
    CHECK(outcome.out ==
          R"({"file":)" + jsonString(file) +
              R"(,"ok":true,"name":"Vault","width":9,"height":3,"start":{"x":2.5,"y":1.5,"angle":0},)"
              R"("counts":{"doors":2,"pushwalls":0,"enemies":[1,1,2],"treasure":1,"keys":1},"problems":[]})"
              "\n");
}

TEST_CASE("check points a caret at the cell at fault") {
    const ScratchFolder folder;
    const Finished outcome = runCastellan({"check", folder.write("locked.json", kLockedOut), "--json"});
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.err, "locked.json:3:9: error: the exit at (5, 1) is behind the gold door at (2, 1)"));
    CHECK(mentions(outcome.err, "    3 |   \"#@G.gX\",\n      |         ^\n"));
    CHECK(mentions(outcome.out, R"("line":3,"column":9,"cell":[5,1])"));
}

TEST_CASE("the caret allows for a byte-order mark, tabs and wide characters, and control codes are escaped") {
    const ScratchFolder folder;
    const Finished outcome =
        runCastellan({"check", folder.write("a.json", "\xEF\xBB\xBF{\t\"name\": \"城\", ?\x1b[2J\r\n")});
    CHECK(mentions(outcome.err, "| { \"name\": \"城\", ?\\u001b[2J\n      | " + std::string(16, ' ') + "^\n"));
    CHECK_FALSE(mentions(outcome.err, "\x1b"));
}

TEST_CASE("a long line is quoted only around the place") {
    const ScratchFolder folder;
    const std::string row = std::string(500, '#') + "?" + std::string(500, '#');
    const Finished outcome = runCastellan({"check", folder.write("a.json", "[\"" + row + "\"]")});
    CHECK(mentions(outcome.err, "| ..." + row.substr(450, 100) + "...\n      | " + std::string(53, ' ') + "^\n"));
}

TEST_CASE("check goes on past a bad file, and through a campaign") {
    const ScratchFolder folder;
    folder.write("one.json", kSound);
    folder.write("two.json", kLockedOut);
    const Path campaign =
        folder.write("all.json", R"({"name": "All", "levels": [{"map": "one.json", "secret": "two.json"}]})");
    const Finished outcome =
        runCastellan({"check", folder / "absent.json", campaign, "--json", "--picture", folder / "plan.png"});
    CHECK(outcome.status == 1);
    CHECK(std::ranges::count(outcome.out, '\n') == 4);
    CHECK(mentions(outcome.out, "missing-file"));
    CHECK(mentions(outcome.out, "exit-unreachable"));
    CHECK(std::filesystem::exists(folder / "plan-3.png"));
}

TEST_CASE("a map without an exit is a warning by itself, and an error in a campaign") {
    const ScratchFolder folder;
    const Path map = folder.write("closed.json", R"(["###", "#@#", "###"])");
    const Finished alone = runCastellan({"check", map, "--json"});
    CHECK(alone.status == 0);
    CHECK(mentions(alone.out, R"("severity":"warning","code":"no-exit")"));
    const Finished listed =
        runCastellan({"check", folder.write("all.json", R"({"levels": [{"map": "closed.json"}]})"), "--json"});
    CHECK(listed.status == 1);
    CHECK(mentions(listed.out, R"("severity":"error","code":"no-exit")"));
}

TEST_CASE("check follows weapons and secret exits from level to level") {
    const ScratchFolder folder;
    folder.write(
        "zap.json",
        R"({"definitions": {"zap": {"like": "pistol"}, "zap-box": {"like": "gatling-pickup", "weapon": "zap"}}})");
    const auto writeMap = [&](const std::string& name, const std::string& members, const std::string& row) {
        folder.write(name, "{" + members + R"("grid": ["#####", ")" + row + R"(", "#####"]})");
    };
    const std::string knows = R"("include": ["zap.json"],)";
    const std::string forks = R"("legend": {"Y": {"wall": "wood", "exit": "secret"}},)";
    writeMap("gives", knows + R"("legend": {"z": {"thing": "zap-box"}},)", "#@z.X");
    writeMap("drops", knows + R"("legend": {"z": {"thing": "guard", "drops": "zap-box"}},)", "#@z.X");
    writeMap("issues", knows + R"("kit": {"weapons": ["zap"]},)", "#@..X");
    writeMap("knows", knows, "#@..X");
    writeMap("plain", "", "#@..X");
    writeMap("disarms", R"("kit": {"weapons": ["blade"]},)", "#@..X");
    writeMap("forks", knows + forks, "Y@..X");

    // Each level is on a line of its own, from line 2.
    const auto problemsOf = [&](const std::vector<std::string>& levels) {
        std::string list;
        for (const std::string& level : levels)
            list += (list.empty() ? "\n{\"map\": \"" : ",\n{\"map\": \"") + level + "\"}";
        const Finished run =
            runCastellan({"check", folder.write("all.json", "{\"levels\": [" + list + "]}"), "--json"});
        CHECK(run.status == 0);
        const auto report = nlohmann::json::parse(run.out.substr(0, run.out.find('\n')));
        std::string found;
        for (const auto& problem : report.at("problems")) {
            found += problem.at("code").get<std::string>() + "@" + problem.at("line").dump();
        }
        return found;
    };
    const std::string secretly = R"(forks", "secret": ")";
    for (const char* source : {"gives", "drops", "issues"}) CHECK(problemsOf({source, "plain"}) == "weapon-lost@3");
    CHECK(problemsOf({"gives", "knows", "plain", "plain"}) == "weapon-lost@4");
    CHECK(problemsOf({"gives", secretly + "plain", "knows"}) == "weapon-lost@3");
    CHECK(problemsOf({secretly + "gives", "plain"}) == "weapon-lost@3");
    CHECK(problemsOf({"knows", "plain", "gives"}).empty());
    CHECK(problemsOf({"gives", "disarms", "plain"}).empty());
    CHECK(problemsOf({"plain", "forks", "plain"}) == "no-secret-level@3");
    CHECK(problemsOf({secretly + "forks"}) == "no-secret-level@2");
}

TEST_CASE("the built-in campaign has no problem, in its levels or between them") {
    const Finished outcome = runCastellan({"check", builtInFolder() / "data/campaign.json"});
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

TEST_CASE("the picture shows the route only where it runs") {
    const ScratchFolder folder;
    const Path map = folder.write("a.json", R"(["######", "#.@..X", "######"])");
    REQUIRE(runCastellan({"check", map, "--picture", folder / "plan.png"}).status == 0);
    const RgbaImage picture = readImage(folder / "plan.png");
    const int cell = picture.width() / 6;
    CHECK(picture.height() == 3 * cell);
    CHECK(picture[{cell * 7 / 2, cell * 3 / 2}].colour.b > 200);
    CHECK(picture[{cell * 3 / 2, cell * 3 / 2}].colour.b < 100);
}

}  // namespace
}  // namespace castellan
