#include "game/screens/campaign/journey.hpp"

#include <fmt/core.h>

#include "game/content/campaign.hpp"
#include "game/screens/campaign/intermission.hpp"
#include "game/screens/campaign/journey_screen.hpp"
#include "game/screens/campaign/story.hpp"
#include "game/screens/difficulty_label.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/menu/effect_backdrop.hpp"
#include "game/screens/problem_text.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/screens/title/title.hpp"

namespace castellan {
namespace {

ScreenPtr setback(Context& context, const Problems& problems, const std::function<ScreenPtr()>& retry) {
    return choiceMenu(
        context, titleBackdrop(context), {"Cannot go on", worstProblemText(problems), 304},
        {{"Try again", [retry] { return restarting(retry()); }, "Once the file is mended."}, titleChoice(context)}, 0,
        [] { return Transition{}; });
}

ScreenPtr victory(Context& context, const std::string& name, const Journey& journey, std::vector<Choice> choices) {
    choices.push_back(titleChoice(context));
    choices.push_back({"Quit", quitting});
    const std::string body = fmt::format("{}\nWon on {}, with {} points.", name, labelOf(journey.difficulty),
                                         journey.progress.atEntry.score);
    return choiceMenu(context, victoryBackdrop(context), {"Victory", body, 220}, std::move(choices), 0,
                      titleChoice(context).take);
}

ScreenPtr ending(Context& context, const Campaign& campaign, const Journey& journey) {
    context.audio.playMusic(kTitleMusic);
    if (campaign.ending.empty()) return victory(context, campaign.name, journey, {});
    return storyScreen(
        context, victoryBackdrop(context), campaign.name, campaign.ending,
        [&context, name = campaign.name, journey] { return restarting(victory(context, name, journey, {})); });
}

/// To the level that the journey has come to, or to the ending.
ScreenPtr travel(Context& context, const Journey& journey, const LevelAssets* earlier = nullptr) {
    const auto retry = [&context, journey] { return travel(context, journey); };
    const CampaignReading reading = readCampaign(journey.progress.campaignFile);
    if (!reading.campaign) {
        logProblems(reading.problems);
        return setback(context, reading.problems, retry);
    }

    Journey onward = journey;
    Progress& progress = onward.progress;
    const std::vector<CampaignLevel>& levels = reading.campaign->levels;
    const auto exists = [&] { return static_cast<std::size_t>(progress.levelIndex) < levels.size(); };
    if (progress.inSecretLevel && exists() && !levels[progress.levelIndex].secret) {
        progress.inSecretLevel = false;
        ++progress.levelIndex;
    }
    if (!exists()) return ending(context, *reading.campaign, onward);

    const CampaignLevel& entry = levels[progress.levelIndex];
    const bool secret = progress.inSecretLevel;
    const LoadedLevel loaded =
        loadLevel(secret ? entry.secret->path : entry.map.path, {.earlier = earlier, .analyse = false});
    logProblems(loaded.problems);
    if (!loaded.level) return setback(context, loaded.problems, retry);
    return enterLevel(context, loaded, std::move(onward), secret ? entry.secretText : entry.text);
}

}  // namespace

ScreenPtr enterLevel(Context& context, const LoadedLevel& loaded, Journey journey, const std::string& story) {
    World world = makeWorld(loaded.level, journey.difficulty, journey.progress.atEntry);
    auto screen = std::make_unique<JourneyScreen>(context, loaded, std::move(world), std::move(journey));
    screen->begin(story);
    return screen;
}

ScreenPtr setOut(Context& context, const Journey& journey) {
    try {
        setAutosaveAside(context);
    } catch (const InputError& error) {
        context.notify(fmt::format("The last game's autosave will be replaced: {}", error.what()));
    }
    return travel(context, journey);
}

ScreenPtr leaveLevel(Context& context, const World& world, const LoadedLevel& loaded, Journey journey) {
    const Journey again = journey;
    Progress& progress = journey.progress;
    progress.atEntry = carriedBy(world);
    if (progress.campaignFile.empty()) {
        const Onward replay = [&context, loaded, again] { return restarting(enterLevel(context, loaded, again)); };
        return intermission(context, world, [&context, name = world.level->name, journey, replay] {
            return restarting(victory(context, name, journey, {{"Play again", replay}}));
        });
    }
    progress.inSecretLevel = world.outcome == Outcome::ExitedSecretly && !progress.inSecretLevel;
    if (!progress.inSecretLevel) ++progress.levelIndex;
    return intermission(context, world, [&context, journey, assets = loaded.assets] {
        return restarting(travel(context, journey, assets.get()));
    });
}

ScreenPtr resume(Context& context, const Path& saveFile, const LevelAssets* earlier,
                 std::shared_ptr<DemoRecorder> recorder) {
    const Save save = readSave(saveFile);
    const LoadedLevel loaded = loadEmbeddedLevel(save.texts, earlier);
    if (!loaded.level) throw InputError(Code::BadFile, worstProblemText(loaded.problems));
    World world = restoreWorld(save, loaded.level);
    const Journey journey{save.progress, world.difficulty, std::move(recorder)};
    auto screen = std::make_unique<JourneyScreen>(context, loaded, std::move(world), journey);
    screen->carryOn();
    return screen;
}

}  // namespace castellan
