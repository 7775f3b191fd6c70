#include "game/screens/campaign/campaign_playtest.hpp"

#include <fmt/core.h>

#include "engine/gfx/draw.hpp"
#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/play/playtest.hpp"
#include "game/screens/problem_text.hpp"

namespace castellan {
namespace {

/// It never shows: each time that a screen over it closes, it opens the next.
class CampaignPlaytest : public Screen {
public:
    CampaignPlaytest(Context& context, Campaign campaign, Difficulty difficulty,
                     std::function<void(const std::string&)> onReturn)
        : context_(context), campaign_(std::move(campaign)), difficulty_(difficulty), onReturn_(std::move(onReturn)) {
        arrive();
    }

    void handle(const Input& /*input*/) override {}
    void draw(Framebuffer& frame, Palette& /*palette*/) override { fillRect(frame, rectOf(frame.size()), 0); }
    void uncovered() override {
        if (next_) std::exchange(next_, {})();
    }

private:
    void tell(const std::string& heading, const Story& story, const std::function<void()>& then) {
        if (story.empty()) return then();
        next_ = then;
        open(storyScreen(context_, storyBackdrop(context_), heading, story, closing));
    }

    void end(const std::string& verdict) {
        onReturn_(verdict);
        close();
    }

    void arrive() {
        if (!settleInto(progress_, campaign_)) {
            return tell(campaign_.name, campaign_.endingStory(), [this] {
                end(fmt::format("Played to its end, with {} points and {} deaths.", progress_.atEntry.score, deaths_));
            });
        }
        const CampaignLevel& entry = campaign_.levels[progress_.levelIndex];
        loaded_ = loadLevel(entry.mapOf(progress_.inSecretLevel).path,
                            {loaded_.assets.get(), false, campaign_.includingFile()});
        if (!loaded_.level) return end(worstProblemText(loaded_.problems));
        tell(loaded_.level->name, entry.storyOf(progress_.inSecretLevel), [this] { play(); });
    }

    void play() {
        const auto onReturn = [this](const World& world) {
            if (world.finished()) passLevel(progress_, world);
            deaths_ += world.outcome == Outcome::Died ? 1 : 0;
            next_ = [this, finished = world.finished(), died = world.outcome == Outcome::Died] {
                finished ? arrive() : died ? play() : end(fmt::format("Stopped in {}.", loaded_.level->name));
            };
        };
        open(playtest(context_, loaded_.assets, makeWorld(loaded_.level, difficulty_, progress_.atEntry),
                      {.onReturn = onReturn}));
    }

    Context& context_;
    Campaign campaign_;
    Difficulty difficulty_;
    std::function<void(const std::string&)> onReturn_;
    Progress progress_;
    LoadedLevel loaded_;
    int deaths_ = 0;
    std::function<void()> next_;
};

}  // namespace

ScreenPtr campaignPlaytest(Context& context, Campaign campaign, Difficulty difficulty,
                           std::function<void(const std::string& verdict)> onReturn) {
    return std::make_unique<CampaignPlaytest>(context, std::move(campaign), difficulty, std::move(onReturn));
}

}  // namespace castellan
