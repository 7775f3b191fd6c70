#include "game/content/campaign.hpp"
#include "game/screens/campaign/journey.hpp"
#include "game/screens/play/demo_recorder.hpp"
#include "game/screens/problem_text.hpp"
#include "game/screens/title/title.hpp"
#include "tools/cli/output/destination.hpp"
#include "tools/cli/window.hpp"

namespace castellan {
namespace {

int refuse(const Problems& problems) {
    logProblems(problems);
    return kBadInput;
}

int playCampaign(const PlayFlags& flags, Journey journey) {
    const CampaignReading reading = readCampaign(flags.map);
    if (!reading.campaign) return refuse(reading.problems);
    journey.progress.campaignFile = std::filesystem::absolute(flags.map).string();
    return runInWindow(flags.draw, [&](Context& context) {
        logProblems(reading.problems);
        return setOut(context, journey);
    });
}

int playMap(const PlayFlags& flags, const Journey& journey) {
    const LoadedLevel loaded = loadLevel(flags.map);
    if (!loaded.level) return refuse(loaded.problems);
    return runInWindow(flags.draw, [&](Context& context) {
        logProblems(loaded.problems);
        return enterLevel(context, loaded, journey);
    });
}

}  // namespace

int runPlay(const PlayFlags& flags) {
    if (flags.map.empty()) return runInWindow(flags.draw, titleScreen);
    Journey journey;
    journey.difficulty = flags.difficulty.value_or(Difficulty::Medium);
    if (!flags.record.empty()) {
        checkDestination(flags.record, flags.map);
        journey.recorder = std::make_shared<DemoRecorder>(std::filesystem::absolute(flags.record));
    }
    const int status = isCampaignFile(flags.map) ? playCampaign(flags, journey) : playMap(flags, journey);
    if (journey.recorder) journey.recorder->write();
    return status;
}

}  // namespace castellan
