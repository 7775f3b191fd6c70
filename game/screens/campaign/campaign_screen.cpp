#include "game/screens/campaign/campaign_screen.hpp"

#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "game/screens/play/demo_recorder.hpp"
#include "game/screens/problem_text.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/screens/settings/options_menu.hpp"
#include "game/screens/title/title.hpp"

namespace castellan {
namespace {

/// Long enough to see the switch thrown.
constexpr double kSecondsAtExit = 0.7;
/// Long enough that a player still firing does not restart by accident.
constexpr double kSecondsDying = 1.2;
/// On a larger map, the search for the way out would hold a reload up.
constexpr std::size_t kMostCellsAnalysed = 256 * 256;

Path mapFileOf(const Level& level) {
    return level.texts.front().path;
}

IncludingFile campaignOf(const Level& level) {
    const auto campaign = std::ranges::find(level.texts, true, &SourceText::isCampaign);
    return campaign == level.texts.end() ? IncludingFile() : campaign->path;
}

/// As on entry, less a life, and never worse off than at the start of a game, so that a level entered half dead can
/// still be won.
Carried carriedAfterDeath(const World& world, const Carried& atEntry) {
    const Carried fresh;
    Carried carried = atEntry;
    carried.health = fresh.health;
    carried.ammo = std::max(carried.ammo, fresh.ammo);
    carried.lives = world.player.lives - 1;
    if (carried.lives < 0) {
        carried.lives = fresh.lives;
        carried.score = fresh.score;
    }
    return carried;
}

}  // namespace

CampaignScreen::CampaignScreen(Context& shared, LoadedLevel loaded, World first, CampaignState state)
    : PlayScreen(shared, loaded.assets, std::move(first)),
      loaded_(std::move(loaded)),
      state_(std::move(state)),
      watcher_(loaded_.files) {}

void CampaignScreen::begin(const Story& story) {
    if (state_.recorder) state_.recorder->begin(*loaded_.level, state_.difficulty, state_.progress.atEntry);
    if (story.empty()) return autosave();
    // Not before, or a player who quits while reading would go on without the story.
    open(storyScreen(context, storyBackdrop(context), loaded_.level->name, story, [this] {
        autosave();
        return closing();
    }));
}

void CampaignScreen::resume() {
    loaded_.files.push_back(stampOf(mapFileOf(*loaded_.level)));
    watcher_ = FileWatcher(loaded_.files);
    logProblems(loaded_.problems);
    std::erase_if(loaded_.problems, [](const Problem& problem) { return problem.code != Code::MissingTexture; });
    if (!loaded_.problems.empty()) context.notify(worstProblemText(loaded_.problems));
    say("Game loaded");
    if (state_.recorder && state_.recorder->isRunning() && !state_.recorder->rewindTo(world())) {
        stopRecording("another game was loaded");
    }
}

std::optional<Command> CampaignScreen::nextCommand() {
    const std::optional<Command> command = PlayScreen::nextCommand();
    if (command && state_.recorder && world().outcome == Outcome::Playing) state_.recorder->add(*command);
    return command;
}

void CampaignScreen::update(double elapsedSeconds) {
    reloadIfChanged();
    const bool wasPlaying = world().outcome == Outcome::Playing;
    PlayScreen::update(elapsedSeconds);
    if (world().outcome == Outcome::Playing) return;

    if (wasPlaying) endAttempt();
    secondsSinceEnd_ = wasPlaying ? 0 : secondsSinceEnd_ + elapsedSeconds;
    if (world().finished() && secondsSinceEnd_ > kSecondsAtExit) {
        go(restarting(finishLevel(context, world(), loaded_, state_)));
    }
}

void CampaignScreen::endAttempt() {
    // The next level's autosave comes only after the tally, and not at all if that level is broken.
    if (world().finished() && !state_.progress.campaignFile.empty()) autosave();
    if (!state_.recorder) return;
    if (world().finished()) state_.recorder->stop();
    writeRecording();
}

bool CampaignScreen::awaitsRetry() const {
    return world().outcome == Outcome::Died && secondsSinceEnd_ > kSecondsDying;
}

void CampaignScreen::act(InputAction action) {
    if (action == InputAction::Menu) open(pauseMenu());
    if (action == InputAction::QuickSave && saveManually(kQuickSave)) say("Game saved");
    if (action == InputAction::QuickLoad) quickLoad();
    if ((action == InputAction::Use || action == InputAction::Fire) && awaitsRetry()) {
        go(world().player.lives > 0 ? restartLevel() : opening(gameOverMenu()));
    }
}

void CampaignScreen::drawNotes(Canvas& canvas) {
    if (!reloadProblem_.empty()) canvas.textBox(reloadProblem_, 40, Ink::Alarm);
    if (!awaitsRetry()) return;
    const int lives = world().player.lives;
    const std::string_view key = keyNameFor(context, InputAction::Use);
    canvas.textBox(lives > 0 ? shortText("You have fallen, with {} {} to spare.\nPress {} to try again.", lives,
                                         lives == 1 ? "life" : "lives", key)
                             : shortText("You have fallen for the last time.\nPress {}.", key),
                   84, Ink::Bright);
}

Transition CampaignScreen::restartLevel() {
    CampaignState again = state_;
    if (world().outcome == Outcome::Died) again.progress.atEntry = carriedAfterDeath(world(), again.progress.atEntry);
    return restarting(enterLevel(context, loaded_, std::move(again)));
}

ScreenPtr CampaignScreen::pauseMenu() {
    const auto afterAsking = [this](const Choice& choice) {
        return Choice{choice.label, [this, choice] {
                          return opening(confirmationBox(context, asBackdrop(), choice.label,
                                                         "What you have not saved will be lost.", choice));
                      }};
    };
    const Saver saver = [this](std::string_view slot) { return saveManually(slot); };
    std::vector<Choice> choices{{"Resume", closing},
                                loadChoice(),
                                {"Options", [this] { return opening(optionsMenu(context, asBackdrop())); }},
                                {"Difficulty", [this] { return opening(difficultyMenu()); }},
                                afterAsking({"Restart level", [this] { return restartLevel(); }}),
                                afterAsking(titleChoice(context)),
                                afterAsking({"Quit", quitting})};
    if (world().outcome == Outcome::Playing) {
        choices.insert(choices.begin() + 1,
                       {"Save game", [this, saver] { return opening(saveMenu(context, asBackdrop(), saver)); }});
    }
    return choiceMenu(context, asBackdrop(), {.heading = "Paused", .width = 150}, std::move(choices));
}

ScreenPtr CampaignScreen::difficultyMenu() {
    std::vector<Choice> choices;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        choices.push_back({std::string(labelOf(difficulty)), [this, difficulty] {
                               changeDifficulty(difficulty);
                               return closing();
                           }});
    }
    const char* body = "Blows change at once, and the garrison when a level next begins.";
    return choiceMenu(context, asBackdrop(), {"Difficulty", body, 220}, std::move(choices),
                      static_cast<int>(state_.difficulty));
}

void CampaignScreen::changeDifficulty(Difficulty difficulty) {
    if (difficulty == state_.difficulty) return;
    stopRecording("the difficulty has changed");
    state_.difficulty = state_.progress.chosenDifficulty = difficulty;
    state_.progress.hasChosenDifficulty = true;
    setHarshness(difficulty);
}

ScreenPtr CampaignScreen::gameOverMenu() {
    return choiceMenu(context, asBackdrop(), {"Game over", fmt::format("You scored {}.", world().player.score), 170},
                      {{"Try the level again", [this] { return restartLevel(); }, "With new lives, and no score."},
                       loadChoice(),
                       titleChoice(context)});
}

Choice CampaignScreen::loadChoice() {
    const Loader loader = [this](const Path& file) { return load(file); };
    return {"Load game", [this, loader] { return opening(loadMenu(context, asBackdrop(), loader)); }};
}

void CampaignScreen::autosave() {
    if (!isNowhere(context.dataFolder)) save(autosaveSlot(context, state_.progress));
}

bool CampaignScreen::saveManually(std::string_view slot) {
    if (world().outcome == Outcome::Playing) return save(slot);
    context.notify("Not saved: this attempt is over.");
    return false;
}

bool CampaignScreen::save(std::string_view slot) {
    try {
        saveToSlot(context, slot, world(), state_.progress, renderThumbnail());
        return true;
    } catch (const InputError& error) {
        context.notify(fmt::format("Not saved: {}", error.what()));
        return false;
    }
}

ScreenPtr CampaignScreen::load(const Path& file) {
    return resumeSave(context, file, loaded_.assets.get(), state_.recorder);
}

void CampaignScreen::quickLoad() {
    const Path file = slotFile(context, kQuickSave);
    if (!statusOf(file).exists) return say("There is no quick save yet");
    try {
        go(restarting(load(file)));
    } catch (const InputError& error) {
        context.notify(fmt::format("Not loaded: {}", error.what()));
    }
}

void CampaignScreen::reloadIfChanged() {
    if (world().finished() || !watcher_.changed()) return;
    const bool analyse = loaded_.level->cells.values().size() <= kMostCellsAnalysed;
    LoadedLevel edited =
        loadLevel(mapFileOf(*loaded_.level), {loaded_.assets.get(), analyse, campaignOf(*loaded_.level)});
    watcher_ = FileWatcher(edited.files);
    logProblems(edited.problems);
    reloadProblem_ = edited.level ? "" : worstProblemText(edited.problems);
    if (!edited.level) return;

    // New images, meshes and sounds have no bearing on play, which goes on undisturbed.
    const bool sameRules = edited.level->texts == loaded_.level->texts;
    World next = sameRules ? world() : transplant(world(), edited.level);
    next.level = edited.level;
    next.harshness = world().harshness;
    next.events.clear();
    show(edited.assets, std::move(next));
    say("Level reloaded");
    const std::string warning = worstProblemText(edited.problems);
    if (warning != worstProblemText(loaded_.problems)) context.notify(warning);
    loaded_ = std::move(edited);
    if (!sameRules) stopRecording("the map has changed");
}

void CampaignScreen::writeRecording() {
    try {
        state_.recorder->write();
    } catch (const InputError& error) {
        context.notify(fmt::format("The demo was not written: {}", error.what()));
    }
}

void CampaignScreen::stopRecording(std::string_view why) {
    if (!state_.recorder || !state_.recorder->isRunning()) return;
    context.notify(fmt::format("The demo ends here, as {}.", why));
    state_.recorder->stop();
    writeRecording();
}

}  // namespace castellan
