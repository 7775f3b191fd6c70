#include "game/screens/title/new_game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/difficulty_label.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/problem_text.hpp"

namespace castellan {
namespace {

Path builtInCampaign() {
    return builtInFolder() / "data" / "campaign.json";
}

void gatherCampaigns(const Path& folder, int depth, std::vector<Path>& found) {
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        const Path& path = entry->path();
        const std::string name = lowerCase(path.filename().string());
        if (depth > 0 && entry->is_directory(failure)) {
            gatherCampaigns(path, depth - 1, found);
        } else if (name == "campaign.json" || (name.ends_with(".json") && isCampaignFile(path))) {
            found.push_back(path);
        }
    }
}

/// The built-in one, then the player's, which lie in their campaigns folder or one folder further in.
std::vector<Path> findCampaigns(const Context& context) {
    std::vector<Path> found{builtInCampaign()};
    gatherCampaigns(context.dataFolder / "campaigns", 1, found);
    std::sort(found.begin() + 1, found.end());
    return found;
}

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
