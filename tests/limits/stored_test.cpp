// Saves and demos that claim more than there can be.

#include <nlohmann/json.hpp>

#include "game/persist/demo.hpp"
#include "game/persist/stored_file.hpp"
#include "tests/limits/capped.hpp"

using namespace castellan;

namespace {

Ending replayOf(const Capped& folder, const std::vector<std::int64_t>& runsOfTicks, const nlohmann::json& turn = 0) {
    nlohmann::json commands = nlohmann::json::array();
    for (const std::int64_t ticks : runsOfTicks) commands.push_back({ticks, 0, 0, turn, 0, 0, 0});
    const std::vector<SourceText> texts{{folder / "map.json", "[[0]]"}};
    writeStored(folder / "long.demo", {"demo", kDemoFormat}, kRulesVersion,
                {{"texts", texts}, {"difficulty", Difficulty::Easy}, {"carried", Carried{}}, {"commands", commands}});
    return folder.run({"replay", "long.demo"});
}

}  // namespace

TEST_CASE_METHOD(Capped, "a demo may last six hours") {
    constexpr std::int64_t kSixHours = 6 * 60 * 60 * 70;
    mebibytes = 256;
    checkDone(replayOf(*this, {SANITIZED ? 70 : kSixHours}));
    checkRefused(replayOf(*this, {kSixHours, 1}), "long.demo");
    checkRefused(replayOf(*this, {2'000'000'000}), "long.demo");
    checkRefused(replayOf(*this, {(std::int64_t{1} << 32) + 1}), "long.demo");
    checkRefused(replayOf(*this, std::vector<std::int64_t>(10'000, 1'000'000)), "long.demo");
}

TEST_CASE_METHOD(Capped, "a demo of nothing but brackets is refused before it is built") {
    mebibytes = 512;
    write("deep.demo", R"(["castellan-demo",)" + std::string(30 * kMebibyte, '['));
    checkRefused(run({"replay", "deep.demo"}), "deep.demo");
}

TEST_CASE_METHOD(Capped, "a stored number that is not whole is damage") {
    checkDone(replayOf(*this, {1}, 1));
    checkRefused(replayOf(*this, {1}, 1.5), "damaged");
    checkRefused(replayOf(*this, {1}, 1e300), "damaged");
}
