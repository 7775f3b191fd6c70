// What a session does with the campaign that its map is in.

#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "engine/core/zip.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/bundle/bundle.hpp"
#include "tools/editor/session/session.hpp"

namespace castellan::editor {
namespace {

Question bundleInto(const Path& zip, const Path& source) {
    try {
        const Bundle bundle = gatherBundle(source, [](const std::string&) {});
        if (bundle.files.empty()) return {"Not bundled", worstProblemText(bundle.problems), {{"OK"}}};
        writeFileAtomically(zip, zipOf(bundle.files));
        return {"Bundled",
                fmt::format("{} holds {} files. A player puts it in their campaigns folder. {}", zip.string(),
                            bundle.files.size(), worstProblemText(bundle.problems)),
                {{"OK"}}};
    } catch (const InputError& error) {
        return {"Not bundled", error.what(), {{"OK"}}};
    }
}

}  // namespace

void Session::findCampaign() {
    const Path around = campaign ? Path() : campaignAround(document().file());
    try {
        if (!around.empty() && around != document().file()) campaign.emplace(around);
    } catch (const InputError& error) {
        say(error.what());
    }
}

void Session::startCampaign() {
    afterSaving([this] {
        findCampaign();
        if (!campaign) campaign = CampaignFile::startWith(document().file());
    });
}

void Session::newLevel() {
    afterSaving([this] {
        if (!campaign) return;
        Path file;
        for (int number = campaign->levelCount() + 1; file.empty() || statusOf(file).exists; ++number)
            file = document().file().parent_path() / fmt::format("{:02}.json", number);
        writeFileAtomically(file, newMapText(file));
        campaign->addLevel(file);
        open(file);
    });
}

void Session::bundle() {
    afterSaving([this] {
        const bool isLevel = campaign && campaign->levelOf(document().file());
        const Path folder = (isLevel ? campaign->file() : document().file()).parent_path();
        const Path name = isLevel ? folder.filename() : document().file().stem();
        const auto confirm = [this](Path zip) {
            if (!isZipName(zip)) zip += ".zip";
            if (!statusOf(zip).exists) return writeBundle(zip);
            askToReplace(zip, [this, zip] { writeBundle(zip); });
        };
        fileRequest = {true, folder, name.string() + ".zip", confirm, "Bundle as", ".zip"};
    });
}

void Session::writeBundle(const Path& zip) {
    const bool isLevel = campaign && campaign->levelOf(document().file());
    if (bundled_.valid()) questions.push_back(bundled_.get());
    bundled_ = std::async(std::launch::async, bundleInto, zip, isLevel ? campaign->file() : document().file());
}

void Session::finishBundle() {
    if (!bundled_.valid()) return;
    const bool isDone = isReady(bundled_);
    say(isDone ? "" : "Checking and bundling...");
    if (isDone) questions.push_back(bundled_.get());
}

}  // namespace castellan::editor
