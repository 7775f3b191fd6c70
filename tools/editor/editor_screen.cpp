#include "tools/editor/editor_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/gfx/draw.hpp"
#include "game/analysis/bot/bot.hpp"
#include "game/screens/campaign/campaign_playtest.hpp"
#include "game/screens/context.hpp"
#include "game/screens/play/playtest.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/editor/panels/workbench.hpp"

namespace castellan::editor {
namespace {

constexpr Rgb kBackground = rgb(0x1b1d22);
/// The panels double in size once the window is twice this.
constexpr Size kRoomyWindow{1100, 700};

std::string verdictOn(const World& world) {
    const char* ending = world.finished() ? "Finished" : world.outcome == Outcome::Died ? "Died" : "Stopped";
    return fmt::format("{} after {} s: {} of {} kills, {} damage taken, ammunition down to {}", ending,
                       world.tick / kTicksPerSecond, world.found.kills, world.total.kills, world.damageTaken,
                       world.lowestAmmo);
}

class EditorScreen final : public Screen {
public:
    EditorScreen(Context& context, const Path& map)
        : context_(context),
          session_(map, context.dataFolder),
          workbench_(session_, {[this](std::optional<Camera> from, bool byBot) { play(from, byBot); },
                                [this] { session_.afterSaving([this] { playCampaign(); }); },
                                [this] { session_.leaveMap([this] { leave(closing()); }); }}) {
        context.audio.stopMusic();
    }

    void handle(const Input& event) override {
        if (event.kind == Input::Kind::FocusLost) session_.tools.abandonStroke();
        gui_.handle(event);
    }

    void update(double elapsedSeconds) override {
        // The panels would hide it.
        if (context_.showsNotice()) {
            session_.say(context_.notice);
            context_.notify("");
        }
        const Size size = context_.windowSize;
        applyStyle(std::max(1, std::min(size.width / kRoomyWindow.width, size.height / kRoomyWindow.height)));
        // However slow the display, all that the user has done is dealt with in this frame, a step at a time.
        do {
            gui_.beginFrame(size, elapsedSeconds);
            workbench_.show(context_, gui_, elapsedSeconds);
            gui_.endFrame();
            session_.update(std::exchange(elapsedSeconds, 0));
        } while (gui_.hasWaitingEvents() && !leaving_);
    }

    void draw(Framebuffer& frame, Palette& palette) override {
        const ColourIndex nearest = nearestColour(palette, kBackground);
        palette.colours[nearest] = kBackground;
        fillRect(frame, rectOf(frame.size()), nearest);
    }

    void afterPresent() override { gui_.draw(); }
    void covered() override { gui_.releaseAll(); }
    void uncovered() override {
        leaving_ = false;
        context_.audio.stopMusic();
    }

    bool mayQuit() override {
        workbench_.finishTyping();
        session_.update(0);
        session_.finishEdit();
        if (!session_.hasUnsavedEdits()) return true;
        session_.leaveMap([this] { leave(quitting()); });
        return false;
    }

    WindowRequest windowRequest() const override {
        return {.title = session_.document().file().filename().string() + (session_.hasUnsavedEdits() ? "*" : "") +
                         " - Editor",
                .nativeResolution = true};
    }

private:
    void leave(Transition transition) {
        leaving_ = true;
        go(std::move(transition));
    }

    void play(std::optional<Camera> from, bool byBot) {
        session_.writeRecovery();
        const PreviewLevel* preview = session_.preview().loaded();
        const LoadedLevel loaded =
            loadLevel(session_.document().file(), session_.document().text(),
                      {.earlier = preview != nullptr ? preview->assets.get() : nullptr, .analyse = false});
        if (!loaded.level) {
            const auto fault = std::ranges::find_if(loaded.problems, stopsLoading, &Problem::code);
            return session_.tell("The map cannot be played yet", fault->message);
        }
        World world = makeWorld(loaded.level, session_.difficulty);
        if (from) placePlayer(world, from->position, from->angle);
        const auto bot = byBot ? std::make_shared<Bot>(world) : nullptr;
        Playtest how{.caption = byBot ? "The bot plays" : ""};
        if (bot) how.pilot = [bot](const World& now) { return bot->play(now); };
        how.onReturn = [this, bot](const World& after) {
            session_.camera = {after.player.position, after.player.angle, {}, after.player.pitch};
            session_.say(verdictOn(after));
            if (bot && !bot->failure().empty()) session_.tell("The bot did not finish", bot->failure());
        };
        leave(opening(playtest(context_, loaded.assets, std::move(world), std::move(how))));
    }

    void playCampaign() {
        if (!session_.campaign) return;
        const CampaignReading reading = readCampaign(session_.campaign->file());
        if (!reading.campaign)
            return session_.tell("The campaign cannot be played yet", worstProblemText(reading.problems));
        leave(
            opening(campaignPlaytest(context_, *reading.campaign, session_.difficulty,
                                     [this](const std::string& verdict) { session_.tell("The campaign", verdict); })));
    }

    Context& context_;
    ImGuiLayer gui_;
    Session session_;
    Workbench workbench_;
    bool leaving_ = false;
};

}  // namespace

ScreenPtr makeEditor(Context& context, const Path& map) {
    return std::make_unique<EditorScreen>(context, map);
}

}  // namespace castellan::editor
