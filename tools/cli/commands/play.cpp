#include "engine/core/file_system.hpp"
#include "game/content/campaign.hpp"
#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/play/demo_recorder.hpp"
#include "game/screens/problem_text.hpp"
#include "game/screens/title/title.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/cli/output/output_files.hpp"
#include "tools/editor/editor_screen.hpp"

namespace castellan {
namespace {

int refuse(const Problems& problems) {
    logProblems(problems);
    return kBadInput;
}

int playCampaign(const PlayFlags& flags, CampaignState state) {
    const CampaignReading reading = readCampaign(flags.map);
    if (!reading.campaign) return refuse(reading.problems);
    state.progress.campaignFile = absolutePath(flags.map);
    return runInWindow(flags.draw, [&](Context& context) {
        logProblems(reading.problems);
        context.namedCampaign = state.progress.campaignFile;
        return startCampaign(context, state);
    });
}

int playMap(const PlayFlags& flags, const CampaignState& state) {
    const LoadedLevel loaded = loadLevel(flags.map);
    if (!loaded.level) return refuse(loaded.problems);
    return runInWindow(flags.draw, [&](Context& context) {
        logProblems(loaded.problems);
        return enterLevel(context, loaded, state);
    });
}

}  // namespace

int runPlay(const PlayFlags& flags) {
    if (flags.map.empty()) return runInWindow(flags.draw, titleScreen);
    CampaignState state;
    state.difficulty = flags.difficulty.value_or(Difficulty::Medium);
    if (!flags.record.empty()) {
        checkOutputs({{flags.record, OutputFile::Kind::Demo}}, filesReadFor({flags.map}), flags.force);
        state.recorder = std::make_shared<DemoRecorder>(std::filesystem::absolute(flags.record));
    }
    const int status = isCampaignFile(flags.map) ? playCampaign(flags, state) : playMap(flags, state);
    if (state.recorder) state.recorder->write();
    return status;
}

int runEdit(const EditFlags& flags) {
    return runInWindow(flags.draw, [&](Context& context) { return editor::makeEditor(context, flags.map); });
}

}  // namespace castellan
