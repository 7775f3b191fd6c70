#include "game/screens/play/playtest.hpp"

#include <algorithm>

#include "game/loader/load_level.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/problem_text.hpp"

namespace castellan {
namespace {

constexpr double kSecondsToLinger = 1.5;
constexpr double kSlowest = 0.25;
constexpr double kFastest = 16;

class PlaytestScreen : public PlayScreen {
public:
    PlaytestScreen(Context& shared, std::shared_ptr<const LevelAssets> assets, World first, Playtest how)
        : PlayScreen(shared, std::move(assets), std::move(first)), how_(std::move(how)) {}

    void handle(const Input& input) override {
        if (how_.anyKeyReturns && input.kind == Input::Kind::Press) return leave();
        PlayScreen::handle(input);
    }

    void update(double elapsedSeconds) override {
        PlayScreen::update(halted_ ? 0 : elapsedSeconds * speed_);
        const bool over = how_.pilot ? pilotDone_ || world().finished() : world().outcome != Outcome::Playing;
        if (over && !isPaused() && !halted_) secondsOver_ += elapsedSeconds;
        if (secondsOver_ > kSecondsToLinger) leave();
    }

private:
    bool playerSteers() const override { return !how_.pilot; }

    std::optional<Command> nextCommand() override {
        if (!how_.pilot) return PlayScreen::nextCommand();
        const std::optional<Command> command = pilotDone_ ? std::nullopt : how_.pilot(world());
        pilotDone_ = !command;
        return command;
    }

    void act(InputAction action) override {
        if (action == InputAction::Menu) return leave();
        if (!how_.pilot) return;
        if (action == InputAction::Use) halted_ = !halted_;
        if (action == InputAction::TurnRight) speed_ = std::min(speed_ * 2, kFastest);
        if (action == InputAction::TurnLeft) speed_ = std::max(speed_ / 2, kSlowest);
    }

    void drawNotes(Canvas& canvas) override {
        // Below the messages and above the level's name.
        constexpr int kTop = 24;
        if (halted_) return canvas.caption("Paused", kTop, Ink::Gold);
        if (speed_ != 1) return canvas.caption(shortText("Speed × {}", speed_), kTop, Ink::Gold);
        canvas.caption(how_.caption, kTop, Ink::Gold);
    }

    void leave() {
        context.audio.stopMusic();
        if (how_.onReturn) how_.onReturn(world());
        close();
    }

    Playtest how_;
    double speed_ = 1;
    bool halted_ = false;
    bool pilotDone_ = false;
    double secondsOver_ = 0;
};

}  // namespace

ScreenPtr playtest(Context& context, std::shared_ptr<const LevelAssets> assets, World world, Playtest how) {
    return std::make_unique<PlaytestScreen>(context, std::move(assets), std::move(world), std::move(how));
}

ScreenPtr watchDemo(Context& context, Demo demo, Playtest how) {
    const LoadedLevel loaded = loadEmbeddedLevel(std::move(demo.texts));
    if (!loaded.level) throw InputError(Code::BadFile, worstProblemText(loaded.problems));
    how.pilot = [commands = std::move(demo.commands), next = std::size_t{0}](const World&) mutable {
        return next < commands.size() ? std::optional(commands[next++]) : std::nullopt;
    };
    return playtest(context, loaded.assets, makeWorld(loaded.level, demo.difficulty, demo.carried), std::move(how));
}

}  // namespace castellan
