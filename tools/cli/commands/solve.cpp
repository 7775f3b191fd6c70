#include "game/analysis/bot/solve.hpp"

#include <fmt/core.h>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/content/map_keys.hpp"
#include "game/loader/load_level.hpp"
#include "game/persist/demo.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/output/output_files.hpp"
#include "tools/cli/output/play_report.hpp"
#include "tools/cli/output/progress_line.hpp"

namespace castellan {
namespace {

constexpr std::string_view kSecretSuffix = "-secret";

void printUnloaded(const SolveFlags& flags, const std::string& file) {
    if (!flags.json) return;
    fmt::print("{{\"file\": {}, \"solved\": false, \"reason\": \"it does not load\"}}\n", jsonString(file));
}

void printResult(const SolveFlags& flags, const std::string& file, const Playthrough& run) {
    const World& world = run.world;
    const std::string_view difficulty = kDifficultyNames[static_cast<int>(world.difficulty)];
    if (flags.json) {
        const std::string reason = world.finished() ? "" : fmt::format(R"("reason": {}, )", jsonString(run.failure));
        fmt::print(R"({{"file": {}, "solved": {}, {}"difficulty": "{}", "attempts": {}, {}}})"
                   "\n",
                   jsonString(file), world.finished(), reason, difficulty, run.attempts, playFields(world, true));
    } else if (world.finished()) {
        fmt::print("{}: solved on {} in {}, at attempt {}\n{}\n", printable(file), difficulty, playTime(world),
                   run.attempts, playSummary(world));
    }
    std::fflush(stdout);
    if (world.finished()) return;
    const std::string attempts = run.attempts > 1 ? fmt::format(" in {} attempts", run.attempts) : "";
    fmt::print(stderr, "{}: not solved on {}{}: {}\n", printable(file), difficulty, attempts, printable(run.failure));
}

Playthrough solveShowingProgress(const World& start) {
    ProgressLine progress("Finding a route");
    return solve(start, [&](const Playthrough& run) {
        progress.show(fmt::format("Attempt {}: {} played, {}/{} kills", run.attempts, playTime(run.world),
                                  run.world.found.kills, run.world.total.kills));
    });
}

/// The world as the bot left it, if it finished. `loaded` is the level before, whose art need not be decoded again.
std::optional<World> solveMap(const SolveFlags& flags, const std::string& file, const IncludingFile& campaign,
                              const Carried& carried, const Path& demo, LoadedLevel& loaded) {
    loaded = loadLevel(file, LoadOptions{.earlier = loaded.assets.get(), .campaign = campaign});
    logProblems(loaded.problems);
    if (!loaded.level) {
        printUnloaded(flags, file);
        return std::nullopt;
    }
    const Difficulty difficulty = flags.difficulty.value_or(Difficulty::Medium);
    Playthrough run = solveShowingProgress(makeWorld(loaded.level, difficulty, carried));
    printResult(flags, file, run);
    if (!demo.empty()) writeDemo(demo, {loaded.level->texts, difficulty, carried, std::move(run.commands)});
    return run.world.finished() ? std::optional(std::move(run.world)) : std::nullopt;
}

/// "run.demo" becomes "run-01.demo", as a demo holds one level.
Path numberedDemo(const Path& demo, int number, std::string_view suffix) {
    return demo.empty() ? demo : withSuffix(demo, fmt::format("-{:02}{}", number, suffix));
}

std::vector<OutputFile> demosOf(const Campaign& campaign, const Path& demo) {
    std::vector<OutputFile> demos;
    for (int number = 0; const CampaignLevel& level : campaign.levels) {
        demos.push_back({numberedDemo(demo, ++number, ""), OutputFile::Kind::Demo});
        if (level.secret) demos.push_back({numberedDemo(demo, number, kSecretSuffix), OutputFile::Kind::Demo});
    }
    return demos;
}

/// Secret levels are played too, but what is won there is carried on only if the bot left by the secret exit.
/// After a failure it goes on with a new game's kit, so that one run reports on every level.
bool solveCampaign(const SolveFlags& flags, const Campaign& campaign) {
    bool allSolved = true;
    Carried carried;
    LoadedLevel loaded;
    int number = 0;
    const auto play = [&](const NamedFile& map, std::string_view suffix) {
        std::optional<World> world = solveMap(flags, map.path, campaign.includingFile(), carried,
                                              numberedDemo(flags.record, number, suffix), loaded);
        allSolved = allSolved && world;
        return world;
    };
    for (const CampaignLevel& level : campaign.levels) {
        ++number;
        const std::optional<World> world = play(level.map, "");
        carried = world ? carriedBy(*world) : Carried{};
        if (!level.secret) continue;
        const std::optional<World> secret = play(*level.secret, kSecretSuffix);
        if (secret && world && world->outcome == Outcome::ExitedSecretly) carried = carriedBy(*secret);
    }
    return allSolved;
}

}  // namespace

int runSolve(const SolveFlags& flags) {
    const auto checkDemos = [&](const std::vector<OutputFile>& demos) {
        if (!flags.record.empty()) checkOutputs(demos, filesReadFor({flags.map}), flags.force);
    };
    if (!isCampaignFile(flags.map)) {
        checkDemos({{flags.record, OutputFile::Kind::Demo}});
        LoadedLevel loaded;
        return solveMap(flags, flags.map, {}, {}, flags.record, loaded) ? kDone : kBadInput;
    }
    const CampaignReading reading = readCampaign(flags.map);
    logProblems(reading.problems);
    if (!reading.campaign) {
        printUnloaded(flags, flags.map);
        return kBadInput;
    }
    checkDemos(demosOf(*reading.campaign, flags.record));
    return solveCampaign(flags, *reading.campaign) ? kDone : kBadInput;
}

}  // namespace castellan
