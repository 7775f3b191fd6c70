#include <nlohmann/json.hpp>

#include "engine/core/system.hpp"
#include "game/analysis/route.hpp"
#include "game/loader/load_level.hpp"
#include "tests/support/catch.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {
namespace {

using Reply = nlohmann::json;

constexpr int kMainLevels = 8;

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
            if (level.contains(key)) maps.push_back(folder / level.at(key).get<std::string>());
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
        CHECK(replyTo({"check", entry.path(), "--json"}).at("problems").empty());
        ++count;
    }
    CHECK(count > 10);
}

TEST_CASE("the campaign has eight full levels, a boss and a secret one, each with three secrets") {
    const std::vector<std::string> maps = campaignMaps();
    REQUIRE(maps.size() == kMainLevels + 2);
    for (int index = 0; index < kMainLevels + 2; ++index) {
        INFO(maps[index]);
        const Reply counts = replyTo({"check", maps[index], "--json"}).at("counts");
        CHECK(counts.at("pushwalls") >= 3);
        CHECK(counts.at("enemies")[0] < counts.at("enemies")[2]);
        if (index >= kMainLevels) continue;
        CHECK(counts.at("enemies")[1] >= 15);
        CHECK(openFloorOf(*loadLevel(maps[index]).level).size() >= 800);
    }
}

TEST_CASE("the bot finishes every level on every difficulty, and each third of the campaign costs it more") {
    const std::vector<std::string> maps = campaignMaps();
    std::array<int, 4> damage{};
    std::array<int, 4> ammo{};
    for (std::size_t index = 0; index < maps.size(); ++index) {
        for (const std::string difficulty : {"easy", "medium", "hard"}) {
            INFO(maps[index] << " on " << difficulty);
            const Reply run = replyTo({"solve", maps[index], "--difficulty", difficulty, "--json"});
            CHECK(run.at("solved") == true);
            damage.at(index / 3) += run.at("damage_taken").get<int>();
            ammo.at(index / 3) += run.at("player").at("ammo").get<int>();
        }
    }
    for (int third = 1; third < 3; ++third) {
        CHECK(damage[third] > damage[third - 1]);
        CHECK(ammo[third] < ammo[third - 1]);
    }
}

TEST_CASE("the title's demo plays to the exit under today's rules") {
    const Reply run = replyTo({"replay", builtInFolder() / "data/attract.demo", "--json"});
    CHECK(run.at("rules_match") == true);
    CHECK(run.at("finished") == true);
}

}  // namespace castellan
