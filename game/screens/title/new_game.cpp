#include <fmt/core.h>

#include "game/content/campaign.hpp"
#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/problem_text.hpp"
#include "game/screens/title/title.hpp"

namespace castellan {
namespace {

ScreenPtr difficultyMenu(Context& context, const Backdrop& backdrop, const Path& campaign, int level) {
    const auto choice = [&](Difficulty difficulty, const char* help) {
        const CampaignState state{{.campaignFile = campaign.string(), .levelIndex = level}, difficulty};
        return Choice{std::string(labelOf(difficulty)),
                      [&context, state] { return restarting(startCampaign(context, state)); }, help};
    };
    return choiceMenu(context, backdrop, {.heading = "Difficulty", .width = 150},
                      {choice(Difficulty::Easy, "A thin garrison, whose blows fall lightly."),
                       choice(Difficulty::Medium, "The garrison as it stands."),
                       choice(Difficulty::Hard, "Every post is manned. Make each round count."),
                       {"Back", closing}},
                      static_cast<int>(Difficulty::Medium));
}

ScreenPtr levelMenu(Context& context, const Backdrop& backdrop, const Path& file, const Campaign& campaign) {
    std::vector<Choice> choices;
    for (const CampaignLevel& entry : campaign.levels) {
        const int index = static_cast<int>(choices.size());
        const std::optional<Level> level = readMap(entry.map.path).level;
        choices.push_back(
            {fmt::format("{}. {}", index + 1, level ? level->name : Path(entry.map.path).filename().string()),
             [=, &context] { return opening(difficultyMenu(context, backdrop, file, index)); },
             "You begin with the starting kit."});
    }
    choices.push_back({"Back", closing});
    return choiceMenu(context, backdrop, {.heading = "Choose level", .width = 220}, std::move(choices));
}

ScreenPtr menuFor(Context& context, const Backdrop& backdrop, const Path& file, StartAt start) {
    const CampaignReading reading = readCampaign(file);
    logProblems(reading.problems);
    if (!reading.campaign) return messageBox(context, backdrop, "Cannot start", worstProblemText(reading.problems));
    if (start == StartAt::ChosenLevel) return levelMenu(context, backdrop, file, *reading.campaign);
    return difficultyMenu(context, backdrop, file, 0);
}

}  // namespace

ScreenPtr newGameMenu(Context& context, const Backdrop& backdrop, StartAt start) {
    const std::vector<Path> files = findCampaigns(context);
    if (files.size() == 1) return menuFor(context, backdrop, files.front(), start);

    std::vector<Choice> choices;
    for (const Path& file : files) {
        const std::optional<Campaign> campaign = readCampaign(file).campaign;
        const std::size_t count = campaign ? campaign->levels.size() : 0;
        choices.push_back({campaign ? campaign->name : (file.parent_path().filename() / file.filename()).string(),
                           [=, &context] { return opening(menuFor(context, backdrop, file, start)); },
                           campaign ? fmt::format("{} level{}", count, count == 1 ? "" : "s") : "It has a problem."});
    }
    choices.push_back({"Back", closing});
    return choiceMenu(context, backdrop, {.heading = "Campaign", .width = 220}, std::move(choices));
}

}  // namespace castellan
