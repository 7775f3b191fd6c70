#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/persist/records.hpp"
#include "game/screens/campaign/campaign_files.hpp"
#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/problem_text.hpp"
#include "game/screens/title/title.hpp"

namespace castellan {
namespace {

ScreenPtr difficultyMenu(Context& context, const Backdrop& backdrop, const Path& campaign, int level,
                         const std::string& description = {}) {
    const auto choice = [&](Difficulty difficulty, const char* help) {
        const CampaignState state{{.campaignFile = absolutePath(campaign), .levelIndex = level}, difficulty};
        return Choice{std::string(labelOf(difficulty)),
                      [&context, state] { return restarting(startCampaign(context, state)); }, help};
    };
    return choiceMenu(context, backdrop, {"Difficulty", description, description.empty() ? 150 : 280},
                      {choice(Difficulty::Easy, "A thin garrison, whose blows fall lightly."),
                       choice(Difficulty::Medium, "The garrison as it stands."),
                       choice(Difficulty::Hard, "Every post is manned. Make each round count."),
                       {"Back", closing}},
                      static_cast<int>(Difficulty::Medium));
}

std::map<std::string, Record> recordsOf(Context& context, const Campaign& campaign) {
    try {
        return readRecords(context.recordsFile())[campaign.name];
    } catch (const InputError& error) {
        context.notify(error.what());
        return {};
    }
}

ScreenPtr levelMenu(Context& context, const Backdrop& backdrop, const Path& file, const Campaign& campaign) {
    std::vector<Choice> choices;
    const std::map<std::string, Record> records = recordsOf(context, campaign);
    for (const CampaignLevel& entry : campaign.levels) {
        const auto record = records.find(Path(entry.map.path).filename().string());
        const int index = static_cast<int>(choices.size());
        const std::optional<Level> level = readMapUnder(campaign.includingFile(), entry.map.path).level;
        choices.push_back(
            {fmt::format("{}. {}", index + 1, level ? level->name : Path(entry.map.path).filename().string()),
             [=, &context] { return opening(difficultyMenu(context, backdrop, file, index)); },
             record == records.end()
                 ? "You begin with the starting kit."
                 : fmt::format("Best: {}, kills {}%, secrets {}%", clockText(record->second.seconds).view(),
                               record->second.killPercent, record->second.secretPercent)});
    }
    choices.push_back({"Back", closing});
    return choiceMenu(context, backdrop, {.heading = "Choose level", .width = 220}, std::move(choices));
}

std::string creditOf(const Campaign& campaign) {
    const std::size_t count = campaign.levels.size();
    return fmt::format("{} level{}{}{}", count, count == 1 ? "" : "s", campaign.author.empty() ? "" : ", by ",
                       campaign.author);
}

/// Its paths begin in the campaigns folder, so that a line has room for what is wrong.
std::string reasonOf(const Context& context, Problems problems) {
    const std::string folder = (context.dataFolder / "campaigns" / "").string();
    for (Problem& problem : problems) {
        for (std::size_t at = 0; (at = problem.message.find(folder, at)) != std::string::npos;)
            problem.message.erase(at, folder.size());
    }
    const bool isOfWholeFile = problems.size() == 1 && problems[0].place == Place{problems[0].place.file};
    return isOfWholeFile ? printable(problems[0].message) : worstProblemText(problems);
}

ScreenPtr menuFor(Context& context, const Backdrop& backdrop, const Path& file, StartAt start) {
    const CampaignReading reading = readListedCampaign(file);
    logProblems(reading.problems);
    if (!reading.campaign) return messageBox(context, backdrop, "Cannot start", reasonOf(context, reading.problems));
    if (start == StartAt::ChosenLevel) return levelMenu(context, backdrop, file, *reading.campaign);
    return difficultyMenu(context, backdrop, file, 0, reading.campaign->description);
}

}  // namespace

ScreenPtr newGameMenu(Context& context, const Backdrop& backdrop, StartAt start) {
    const std::vector<Path> files = findCampaigns(context.dataFolder);
    if (files.size() == 1) return menuFor(context, backdrop, files.front(), start);

    std::vector<Choice> choices;
    for (const Path& file : files) {
        const CampaignReading reading = readListedCampaign(file);
        const std::optional<Campaign>& campaign = reading.campaign;
        choices.push_back(
            {campaign ? campaign->name : file.lexically_relative(context.dataFolder / "campaigns").string(),
             [=, &context] { return opening(menuFor(context, backdrop, file, start)); },
             campaign ? creditOf(*campaign) : reasonOf(context, reading.problems)});
    }
    choices.push_back({"Back", closing});
    return choiceMenu(context, backdrop, {.heading = "Campaign", .width = 220, .footer = 44}, std::move(choices));
}

}  // namespace castellan
