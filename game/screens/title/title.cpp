#include "game/screens/title/title.hpp"

#include <fmt/core.h>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/assets/built_in_art.hpp"
#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/play/playtest.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/screens/settings/options_menu.hpp"

namespace castellan {
namespace {

class Title : public Menu {
public:
    Title(Context& shared, Path attractDemo)
        : Menu(shared, titleBackdrop(shared), {.width = 130, .headroom = 84, .footer = 4}),
          logo_(loadBuiltInAtlas("logo", shared.palette)),
          attractDemo_(std::move(attractDemo)) {
        Title::uncovered();
    }

    void listRows(std::vector<Row>& all) override {
        if (!saves_.empty()) all.push_back({"Continue", [this] { continueNewest(); }});
        all.push_back({"New game", [this] { open(newGameMenu(context, backdrop, StartAt::FirstLevel)); }});
        all.push_back({"Choose level", [this] { open(newGameMenu(context, backdrop, StartAt::ChosenLevel)); }});
        all.push_back({"Load game"});
        if (!saves_.empty()) {
            all.back().choose = [this] {
                open(loadMenu(context, backdrop, [this](const Path& file) { return resumeSave(context, file); }));
            };
        }
        all.push_back({"Options", [this] { open(optionsMenu(context, backdrop)); }});
        if (context.makeEditor) all.push_back({"Level editor", [this] { edit(); }});
        all.push_back({"Quit", [this] { quit(); }});
    }

    void handle(const Input& input) override {
        if (input.kind != Input::Kind::Tilt) idleSeconds_ = 0;
        if (input.kind == Input::Kind::FocusLost || input.kind == Input::Kind::FocusGained) {
            focused_ = input.kind == Input::Kind::FocusGained;
        }
        focused_ = focused_ || input.kind == Input::Kind::Press;
        Menu::handle(input);
    }

    void update(double elapsedSeconds) override {
        Menu::update(elapsedSeconds);
        if (focused_) idleSeconds_ += elapsedSeconds;
        if (idleSeconds_ > kSecondsBeforeAttract && !attractDemo_.empty()) attract();
    }

    void uncovered() override {
        idleSeconds_ = 0;
        saves_ = savesNewestFirst(context);
        context.audio.replaceSounds({});
        context.audio.playMusic(kTitleMusic);
        context.audio.pauseMusic(false);
    }

    WindowRequest windowRequest() const override { return {.noticeCentre = 0}; }

private:
    void back() override { select(-1); }

    void drawExtras(Canvas& canvas, const Layout& layout) override {
        const ImageView logo = logo_.image();
        canvas.image(logo, {(kInterfaceSize.width - logo.width) / 2, (layout.panel.y - logo.height) / 2, logo.width,
                            logo.height});
    }

    /// From the newest save that loads.
    void continueNewest() {
        std::optional<InputError> firstError;
        for (const Path& file : saves_) {
            try {
                go(restarting(resumeSave(context, file)));
                if (firstError) context.notify(fmt::format("An older game was loaded: {}.", firstError->what()));
                return;
            } catch (const InputError& error) {
                if (!firstError) firstError = error;
            }
        }
        open(loadFailure(context, backdrop, firstError.value()));
    }

    void edit() {
        context.audio.stopMusic();
        open(context.makeEditor(context));
    }

    void attract() {
        try {
            open(watchDemo(context, readDemo(attractDemo_), {.caption = "Demo: press any key", .anyKeyReturns = true}));
        } catch (const InputError& error) {
            fmt::print(stderr, "warning: no demo to show: {}\n", printable(error.what()));
            attractDemo_.clear();
        }
    }

    Atlas logo_;
    Path attractDemo_;
    std::vector<Path> saves_;
    double idleSeconds_ = 0;
    bool focused_ = true;
};

}  // namespace

ScreenPtr titleScreen(Context& context) {
    return titleScreenWithDemo(context, builtInFolder() / "data" / "attract.demo");
}

ScreenPtr titleScreenWithDemo(Context& context, Path attractDemo) {
    return std::make_unique<Title>(context, std::move(attractDemo));
}

Choice titleChoice(Context& context) {
    return {"Title screen", [&context] { return restarting(titleScreen(context)); }};
}

}  // namespace castellan
