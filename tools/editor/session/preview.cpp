#include "tools/editor/session/preview.hpp"

#include <algorithm>

#include "game/analysis/findings.hpp"
#include "game/analysis/route.hpp"

namespace castellan::editor {
namespace {

/// An ordinary map loads within this, and so shows its edit in the same frame.
constexpr std::chrono::milliseconds kPatience{12};

CheckResults check(const std::shared_ptr<const Level>& level, Problems problems, Difficulty difficulty) {
    CheckResults results{std::move(problems)};
    if (level) {
        for (Finding& finding : analyse(*level)) {
            results.problems.push_back({finding.code, {}, std::move(finding.message), finding.cell});
        }
        results.route = walkThrough(*level, difficulty, findRoute(*level, difficulty));
        results.keyZones = keyZones(*level, difficulty);
    }
    std::ranges::stable_sort(results.problems, {}, [](const Problem& problem) { return !isError(problem.code); });
    return results;
}

}  // namespace

PreviewLevel::PreviewLevel(const LoadedLevel& loaded, Difficulty difficulty)
    : level(loaded.draft),
      assets(loaded.assets),
      world(makeWorld(level, difficulty)),
      view(world, *assets),
      plan(*level, *assets) {}

void Preview::follow(Document& document, Difficulty difficulty) {
    if (namedFiles_.changed()) document.moveTo(document.file());
    const Subject wanted{document.revision(), difficulty};
    const bool begins = !loading_.valid() && shown_ != wanted;
    if (begins) {
        const std::shared_ptr<const LevelAssets> earlier = loaded_ ? loaded_->assets : nullptr;
        loading_ = std::async(std::launch::async, [wanted, earlier, file = document.file(), text = document.text()] {
            Loading loading{wanted, loadLevel(file, text, {.earlier = earlier.get(), .analyse = false})};
            if (loading.loaded.draft)
                loading.preview = std::make_unique<PreviewLevel>(loading.loaded, wanted.difficulty);
            return loading;
        });
    }
    if (isReady(loading_, begins ? kPatience : std::chrono::milliseconds())) show(loading_.get(), document.file());

    if (isReady(checking_)) {
        results_ = checking_.get();
        checked_ = beingChecked_;
        ++version_;
    }
    if (!checking_.valid() && checked_ != shown_) {
        beingChecked_ = shown_;
        checking_ = std::async(std::launch::async, check, playable_, loadProblems_, shown_.difficulty);
    }
}

void Preview::show(Loading loading, const Path& map) {
    shown_ = loading.subject;
    if (loading.preview) loaded_ = std::move(loading.preview);
    playable_ = loading.loaded.level;
    loadProblems_ = std::move(loading.loaded.problems);
    std::erase_if(loading.loaded.files, [&](const FileStamp& stamp) { return stamp.path == map; });
    loading.loaded.files.push_back(stampOf(campaignAround(map)));
    namedFiles_ = FileWatcher(std::move(loading.loaded.files));
    ++version_;
}

}  // namespace castellan::editor
