#pragma once

#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/play/play_screen.hpp"

namespace castellan {

/// A level played with saves, lives, a pause menu and a next level. It follows changes to the level's files.
class CampaignScreen : public PlayScreen {
public:
    CampaignScreen(Context& shared, LoadedLevel loaded, World first, CampaignState state);

    /// One of these two comes first: for a level at its start, and for a loaded game.
    void begin(const Story& story);
    void resume();

    void update(double elapsedSeconds) override;
    void updateWhileCovered() override { reloadIfChanged(); }

    /// Why the last change to the level's files was not taken; empty if it was.
    const std::string& reloadProblem() const { return reloadProblem_; }

private:
    std::optional<Command> nextCommand() override;
    void act(InputAction action) override;
    void drawNotes(Canvas& canvas) override;

    // These four borrow this screen.
    ScreenPtr pauseMenu();
    ScreenPtr difficultyMenu();
    ScreenPtr gameOverMenu();
    Choice loadChoice();

    /// After a death, this costs a life.
    Transition restartLevel();
    void changeDifficulty(Difficulty difficulty);
    void endAttempt();
    // These two tell the player if they fail.
    bool saveManually(std::string_view slot);
    bool save(std::string_view slot);
    void autosave();
    ScreenPtr load(const Path& file);
    void quickLoad();
    void reloadIfChanged();
    void writeRecording();
    void stopRecording(std::string_view why);
    bool awaitsRetry() const;

    LoadedLevel loaded_;
    CampaignState state_;
    FileWatcher watcher_;
    std::string reloadProblem_;
    double secondsSinceEnd_ = 0;
};

/// The edited level, with the player as they were: where they stood, what they held and had seen, and the doors as
/// they left them. Enemies, items and pushwalls start afresh, so that changes to them show.
World transplant(const World& from, std::shared_ptr<const Level> edited);

}  // namespace castellan
