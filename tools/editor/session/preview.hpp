#pragma once

#include <future>

#include "game/assets/load_level.hpp"
#include "game/sim/world.hpp"
#include "game/view/world_view.hpp"
#include "tools/editor/document/document.hpp"
#include "tools/editor/plan/plan_painter.hpp"

namespace castellan::editor {

/// A level that is ready to be drawn from above and from within.
struct Stage {
    Stage(const LoadedLevel& loaded, Difficulty difficulty);

    std::shared_ptr<const Level> level;
    std::shared_ptr<const LevelAssets> assets;
    World world;
    WorldView view;
    PlanPainter plan;
};

/// What the checker makes of a level.
struct Insight {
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
    Stage* stage() const { return stage_.get(); }
    const Insight& insight() const { return insight_; }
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
        std::unique_ptr<Stage> stage;
    };

    void show(Loading loading, const Path& map);

    std::future<Loading> loading_;
    Subject shown_;
    std::unique_ptr<Stage> stage_;
    std::shared_ptr<const Level> playable_;
    Problems loadProblems_;
    FileWatcher namedFiles_;

    std::future<Insight> checking_;
    Subject beingChecked_;
    Subject checked_;
    Insight insight_;
    int version_ = 0;
};

}  // namespace castellan::editor
