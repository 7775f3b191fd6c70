#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

using namespace castellan;
using nlohmann::json;

namespace {

const std::string kLevel = R"({"name": "Yard", "grid": ["#########", "#@g.G..eX", "#########"]})";

std::vector<json> linesOf(const std::string& out) {
    std::istringstream lines(out);
    std::vector<json> values;
    for (std::string line; std::getline(lines, line);) values.push_back(json::parse(line));
    return values;
}

}  // namespace

TEST_CASE("solve leaves a demo that replays to the same end under any renderer, without the map") {
    const ScratchFolder folder;
    const std::string map = folder.write("yard.json", kLevel);
    const std::string demo = folder / "yard.demo";
    const auto solving = runCastellan({"solve", map, "--record", demo, "--difficulty", "hard", "--json"});
    REQUIRE(solving.status == 0);
    const json solved = json::parse(solving.out);
    CHECK(solved["solved"] == true);
    CHECK(solved["kills"]["found"] == 1);
    CHECK(solved["player"]["x"] > 7);

    std::filesystem::remove(map);
    const json headless = json::parse(runCastellan({"replay", demo, "--json"}).out);
    const json drawn = json::parse(
        runCastellan({"replay", demo, "--json", "--renderer", "fixed", "--size", "64x40", "--threads", "2"}).out);
    for (const char* field : {"ticks", "finished", "state_hash", "rules_match", "player"}) {
        CHECK(headless.at(field) == solved.at(field));
        CHECK(drawn.at(field) == solved.at(field));
    }
    CHECK(!headless.contains("ms_per_frame"));
    CHECK(drawn.at("ms_per_frame") > 0);

    json older = json::parse(readFile(demo, kMebibyte));
    older["rules"] = 0;
    const auto replaying = runCastellan({"replay", folder.write("older.demo", older.dump(2)), "--json"});
    CHECK(replaying.status == 0);
    CHECK(json::parse(replaying.out)["rules_match"] == false);
}

TEST_CASE("solve reports on each level of a campaign, carries the kit along, and fails if one level does") {
    const ScratchFolder folder;
    folder.write("yard.json", kLevel);
    folder.write("sealed.json", R"({"grid": ["######", "#@.#.X", "######"]})");
    const std::string campaign = folder.write("campaign.json", R"({"name": "Two", "levels": [
        {"map": "yard.json"}, {"map": "yard.json", "secret": "sealed.json"}]})");
    const auto run = runCastellan({"solve", campaign, "--json", "--record", folder / "run.demo"});
    const std::vector<json> levels = linesOf(run.out);
    REQUIRE(levels.size() == 3);
    CHECK(levels[1]["player"]["score"] == 2 * levels[0]["player"]["score"].get<int>());
    CHECK(levels[2]["solved"] == false);
    CHECK(mentions(run.err, "sealed.json: not solved on medium: there is no way"));
    CHECK(run.status == 1);
    CHECK(std::filesystem::exists(folder / "run-02.demo"));
}

TEST_CASE("replay says when a file is not a demo") {
    const ScratchFolder folder;
    const std::string map = folder.write("yard.json", kLevel);
    const auto run = runCastellan({"replay", map});
    CHECK(run.status == 1);
    CHECK(mentions(run.err, "is not a Castellan demo"));
}
