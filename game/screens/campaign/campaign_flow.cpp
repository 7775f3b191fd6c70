#include "game/screens/campaign/campaign_flow.hpp"

#include <fmt/core.h>

#include <random>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "game/content/campaign.hpp"
#include "game/persist/records.hpp"
#include "game/screens/campaign/campaign_files.hpp"
#include "game/screens/campaign/campaign_screen.hpp"
#include "game/screens/campaign/interlude.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/problem_text.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/screens/title/title.hpp"
#include "game/sim/player/exit.hpp"

namespace castellan {
namespace {

ScreenPtr brokenFileMenu(Context& context, std::string reason, const std::function<ScreenPtr()>& retry) {
    return choiceMenu(
        context, titleBackdrop(context), {"Cannot go on", std::move(reason), 304},
        {{"Try again", [retry] { return restarting(retry()); }, "Once that is put right."}, titleChoice(context)}, 0,
        [] { return Transition{}; });
}

ScreenPtr victory(Context& context, const std::string& name, const CampaignState& state, std::vector<Choice> choices) {
    choices.push_back(titleChoice(context));
    choices.push_back({"Quit", quitting});
    std::string body =
        fmt::format("{}\nWon on {}, with {} points.", name, labelOf(state.difficulty), state.progress.atEntry.score);
    if (const auto& [levels, seconds, found, total] = state.progress.totals; levels > 1) {
        body += fmt::format("\n{} levels in {}\nKills {}/{}, secrets {}/{}\nTreasure {}/{}", levels,
                            clockText(seconds).view(), found.kills, total.kills, found.secrets, total.secrets,
                            found.treasure, total.treasure);
    }
    return choiceMenu(context, victoryBackdrop(context), {"Victory", body, 220}, std::move(choices), 0,
                      titleChoice(context).take);
}

/// Goes straight on if there is nothing to tell.
ScreenPtr afterStory(Context& context, const std::string& heading, const Story& story,
                     const std::function<ScreenPtr()>& next) {
    if (story.empty()) return next();
    return storyScreen(context, victoryBackdrop(context), heading, story, [next] { return restarting(next()); });
}

ScreenPtr ending(Context& context, const Campaign& campaign, const CampaignState& state) {
    context.audio.playMusic(kTitleMusic);
    const auto totals = [&context, name = campaign.name, state] { return victory(context, name, state, {}); };
    return afterStory(context, campaign.name, campaign.endingStory(), [&context, credits = campaign.credits, totals] {
        return afterStory(context, "Credits", {credits}, totals);
    });
}

void addToTotals(Totals& totals, const World& finished) {
    // A save may say anything.
    const auto add = [](int& sum, int more) {
        sum = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{sum} + more, 0, INT32_MAX));
    };
    add(totals.levels, 1);
    add(totals.seconds, tallyOf(finished).seconds);
    for (const auto count : {&Counts::kills, &Counts::secrets, &Counts::treasure}) {
        add(totals.found.*count, finished.found.*count);
        add(totals.total.*count, finished.total.*count);
    }
}

void keepRecord(Context& context, const Progress& progress, const World& finished) {
    try {
        if (!isNowhere(context.dataFolder)) enterRecord(context.recordsFile(), progress.campaignName, finished);
    } catch (const InputError& error) {
        context.notify(fmt::format("No record was kept: {}", error.what()));
    }
}

std::string whyUnread(const Context& context, const Path& campaign, const Problems& problems) {
    if (statusOf(campaign).exists) return worstProblemText(problems);
    return fmt::format("There is no campaign \"{}\" now. If it has moved, put it in \"{}\".", campaign.string(),
                       (context.dataFolder / "campaigns").string());
}

/// To the level that `state` names, or to the ending.
ScreenPtr goToLevel(Context& context, const CampaignState& state, const LoadedLevel& previous) {
    const auto retry = [&context, state, previous] { return goToLevel(context, state, previous); };
    CampaignState next = state;
    Progress& progress = next.progress;
    if (previous.level) {
        std::vector<SourceText> texts = previous.level->texts;
        followMovedCampaign(context, progress, texts, previous.level->name);
    }
    const CampaignReading reading = readAsCampaign(progress.campaignFile);
    if (!reading.campaign) {
        logProblems(reading.problems);
        return brokenFileMenu(context, whyUnread(context, progress.campaignFile, reading.problems), retry);
    }

    progress.campaignName = reading.campaign->name;
    if (!settleInto(progress, *reading.campaign)) return ending(context, *reading.campaign, next);

    const CampaignLevel& entry = reading.campaign->levels[progress.levelIndex];
    const bool secret = progress.inSecretLevel;
    const LoadedLevel loaded =
        loadLevel(entry.mapOf(secret).path, {previous.assets.get(), false, reading.campaign->includingFile()});
    logProblems(loaded.problems);
    if (!loaded.level) return brokenFileMenu(context, worstProblemText(loaded.problems), retry);
    return enterLevel(context, loaded, std::move(next), entry.storyOf(secret));
}

}  // namespace

void passLevel(Progress& progress, const World& finished) {
    progress.atEntry = carriedBy(finished);
    addToTotals(progress.totals, finished);
    progress.inSecretLevel = finished.outcome == Outcome::ExitedSecretly && !progress.inSecretLevel;
    if (!progress.inSecretLevel) ++progress.levelIndex;
}

bool settleInto(Progress& progress, const Campaign& campaign) {
    const auto exists = [&] { return progress.levelIndex < std::ssize(campaign.levels); };
    if (progress.inSecretLevel && exists() && !campaign.levels[progress.levelIndex].secret) {
        progress.inSecretLevel = false;
        ++progress.levelIndex;
    }
    return exists();
}

ScreenPtr enterLevel(Context& context, const LoadedLevel& loaded, CampaignState state, const Story& story) {
    state.progress.hasChosenDifficulty = false;
    World world = makeWorld(loaded.level, state.difficulty, state.progress.atEntry);
    auto screen = std::make_unique<CampaignScreen>(context, loaded, std::move(world), std::move(state));
    screen->begin(story);
    return screen;
}

ScreenPtr startCampaign(Context& context, CampaignState state) {
    removeUnplayedAutosaves(context, state.progress.campaignFile);
    std::random_device entropy;
    state.progress.gameId = std::uniform_int_distribution<std::uint64_t>()(entropy);
    state.progress.firstLevelIndex = state.progress.levelIndex;
    return goToLevel(context, state, {});
}

ScreenPtr finishLevel(Context& context, const World& world, const LoadedLevel& loaded, CampaignState state) {
    const CampaignState again = state;
    Progress& progress = state.progress;
    passLevel(progress, world);
    if (progress.campaignFile.empty()) {
        const NextScreen replay = [&context, loaded, again] { return restarting(enterLevel(context, loaded, again)); };
        return intermission(context, world, [&context, name = world.level->name, state, replay] {
            return restarting(victory(context, name, state, {{"Play again", replay}}));
        });
    }
    keepRecord(context, progress, world);
    return intermission(context, world,
                        [&context, state, loaded] { return restarting(goToLevel(context, state, loaded)); });
}

ScreenPtr resumeSave(Context& context, const Path& saveFile, const LevelAssets* earlier,
                     std::shared_ptr<DemoRecorder> recorder) {
    Save save = readSave(saveFile);
    followMovedCampaign(context, save.progress, save.texts, save.label.levelName);
    const LoadedLevel loaded = loadEmbeddedLevel(save.texts, earlier);
    if (!loaded.level) throw InputError(Code::BadFile, worstProblemText(loaded.problems));
    World world = restoreWorld(save, loaded.level);
    if (save.progress.hasChosenDifficulty) world.harshness = save.progress.chosenDifficulty;
    const CampaignState state{save.progress, world.harshness, std::move(recorder)};
    auto screen = std::make_unique<CampaignScreen>(context, loaded, std::move(world), state);
    screen->resume();
    return screen;
}

}  // namespace castellan
