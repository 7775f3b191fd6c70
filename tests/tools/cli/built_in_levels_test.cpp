#include <nlohmann/json.hpp>

#include "engine/core/system.hpp"
#include "game/analysis/bot/solve.hpp"
#include "game/hud/widgets.hpp"
#include "game/loader/load_level.hpp"
#include "game/sim/step.hpp"
#include "tests/support/catch.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {
namespace {

using Reply = nlohmann::json;

constexpr int kMainLevels = 9;

Reply replyTo(const std::vector<std::string>& arguments) {
    const Finished run = runCastellan(arguments);
    INFO(run.err);
    REQUIRE(run.status == 0);
    return Reply::parse(run.out);
}

/// In order of play, with the secret level last.
std::vector<std::string> campaignMaps() {
    const Path folder = builtInFolder() / "data";
    const Reply campaign = Reply::parse(readFile(folder / "campaign.json", kMebibyte), nullptr, true, true);
    std::vector<std::string> maps;
    for (const char* key : {"map", "secret"}) {
        for (const Reply& level : campaign.at("levels")) {
            if (level.contains(key)) maps.push_back((folder / level.at(key).get<std::string>()).string());
        }
    }
    return maps;
}

}  // namespace

TEST_CASE("every level and example passes check without a warning") {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(builtInFolder() / "maps/")) {
        if (entry.path().extension() != ".json" || !mentions(readFile(entry.path(), kMebibyte), "\"grid\"")) continue;
        INFO(entry.path());
        CHECK(replyTo({"check", entry.path().string(), "--json"}).at("problems").empty());
        ++count;
    }
    CHECK(count > 10);
}

TEST_CASE("each of the ten levels has heights, signals, three secrets, and more enemies on hard") {
    const std::vector<std::string> maps = campaignMaps();
    REQUIRE(maps.size() == kMainLevels + 1);
    for (const std::string& map : maps) {
        INFO(map);
        const Reply counts = replyTo({"check", map, "--json"}).at("counts");
        CHECK(counts.at("pushwalls") >= 3);
        CHECK(counts.at("enemies")[0] < counts.at("enemies")[2]);
        const auto level = loadLevel(map).level;
        CHECK_FALSE(level->map.isLevel);
        CHECK_FALSE(level->signals.empty());
    }
}

TEST_CASE("no kind is over 30% of the garrison, and the guns come early") {
    std::map<std::string, int> garrison;
    std::map<std::string, int> firstLevelWith;
    int number = 0;
    int total = 0;
    for (const std::string& map : campaignMaps()) {
        const auto level = loadLevel(map).level;
        ++number;
        for (const Thing& thing : level->things) {
            const Definition& definition = level->definitions[thing.definition];
            firstLevelWith.try_emplace(definition.name, number);
            if (definition.category != Category::Enemy) continue;
            ++garrison[definition.name];
            ++total;
        }
        if (number == 1) CHECK(garrison.size() == 3);
    }
    for (const auto& [kind, count] : garrison) CHECK(100 * count <= 30 * total);
    CHECK(firstLevelWith.at("scattergun-pickup") == 1);
    for (const char* gun : {"repeater-pickup", "bombard-pickup", "gatling-pickup"}) CHECK(firstLevelWith.at(gun) <= 6);
}

// Under the sanitizers, which are slow, the campaign is played only once.
#if !SANITIZED
TEST_CASE("the bot finishes every level from the starting kit, and needs 16 minutes for the nine on medium") {
    const std::vector<std::string> maps = campaignMaps();
    int ticks = 0;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        for (const std::string difficulty : {"easy", "medium", "hard"}) {
            INFO(maps[index] << " on " << difficulty);
            const Reply run = replyTo({"solve", maps[index], "--difficulty", difficulty, "--json"});
            CHECK(run.at("solved") == true);
            if (difficulty == "medium" && index < kMainLevels) ticks += run.at("ticks").get<int>();
        }
    }
    CHECK(ticks >= 16 * 60 * kTicksPerSecond);
}
#endif

TEST_CASE("the bot finishes the campaign in sequence") {
    const std::string difficulty = GENERATE(take(SANITIZED ? 1 : 3, values({"medium", "easy", "hard"})));
    const Finished run = runCastellan({"solve", builtInFolder() / "data/campaign.json", "--difficulty", difficulty});
    INFO(run.out << run.err);
    CHECK(run.status == 0);
}

TEST_CASE("the Castellan lasts 45 seconds against the bot") {
    World world = makeWorld(loadLevel(campaignMaps().at(kMainLevels - 1)).level, Difficulty::Medium);
    const Playthrough run = solve(world);
    REQUIRE(run.failure.empty());
    int first = 0;
    int last = 0;
    for (const Command& command : run.commands) {
        step(world, command);
        if (!hud::bossInFight(world)) continue;
        if (first == 0) first = world.tick;
        last = world.tick;
    }
    CHECK(last - first >= 45 * kTicksPerSecond);
}

TEST_CASE("the title's demo plays to the exit under today's rules") {
    const Reply run = replyTo({"replay", (builtInFolder() / "data/attract.demo").string(), "--json"});
    CHECK(run.at("rules_match") == true);
    CHECK(run.at("finished") == true);
}

}  // namespace castellan
