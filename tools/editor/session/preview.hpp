#pragma once

#include <future>

#include "game/loader/load_level.hpp"
#include "game/sim/world.hpp"
#include "game/view/world_view.hpp"
#include "tools/editor/document/document.hpp"
#include "tools/editor/plan/plan_painter.hpp"

namespace castellan::editor {

/// A level that is ready to be drawn from above and from within.
struct PreviewLevel {
    PreviewLevel(const LoadedLevel& loaded, Difficulty difficulty);

    std::shared_ptr<const Level> level;
    std::shared_ptr<const LevelAssets> assets;
    World world;
    WorldView view;
    PlanPainter plan;
};

/// What the checker makes of a level.
struct CheckResults {
    Problems problems;
    std::vector<Cell> route;
    Grid<DefinitionId> keyZones;
};

/// Follows a document through the game's own loader. The work is done on other threads, so it lags on a large map.
class Preview {
public:
    /// Call it every frame.
    void follow(Document& document, Difficulty difficulty);

    /// The last that had a grid; null if there has been none.
    PreviewLevel* loaded() const { return loaded_.get(); }
    const CheckResults& results() const { return results_; }
    /// Grows whenever either of those changes.
    int version() const { return version_; }
    bool shows(const Document& document) const { return shown_.revision == document.revision(); }
    bool hasChecked(const Document& document) const { return checked_.revision == document.revision(); }

private:
    struct Subject {
        int revision = -1;
        Difficulty difficulty = Difficulty::Medium;

        friend bool operator==(Subject, Subject) = default;
    };
    struct Loading {
        Subject subject;
        LoadedLevel loaded;
        std::unique_ptr<PreviewLevel> preview;
    };

    void show(Loading loading, const Path& map);

    std::future<Loading> loading_;
    Subject shown_;
    std::unique_ptr<PreviewLevel> loaded_;
    std::shared_ptr<const Level> playable_;
    Problems loadProblems_;
    FileWatcher namedFiles_;

    std::future<CheckResults> checking_;
    Subject beingChecked_;
    Subject checked_;
    CheckResults results_;
    int version_ = 0;
};

/// Whether work on another thread has finished, or does within the time.
template <class Result>
bool isReady(const std::future<Result>& work, std::chrono::milliseconds patience = {}) {
    return work.valid() && work.wait_for(patience) == std::future_status::ready;
}

}  // namespace castellan::editor
