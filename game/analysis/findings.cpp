#include "game/analysis/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <map>

#include "game/analysis/reasons.hpp"

namespace castellan {
namespace {

using namespace reach;

/// Of each code. One sealed wing can hold thousands of things, and the rest say nothing new.
constexpr int kMostFindings = 100;

/// Behind one obstacle, which is the one thing to mend.
constexpr int kMostThingsForACause = 6;
constexpr int kMostRoomsForACause = 2;

/// Floor of up to this many cells behind scenery or a pushwall is decoration, not a room.
constexpr int kLargestNook = 8;

/// The level surveyed on one difficulty.
struct Study {
    Study(const Level& level, Difficulty difficulty)
        : terrain(terrainOf(level, difficulty)),
          plan(floorPlanOf(level, terrain)),
          found(survey(plan, SurveyUntil::Everything)),
          reasons(level, terrain, plan, found) {}
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;

    Terrain terrain;
    FloorPlan plan;
    Survey found;
    Reasons reasons;
};

class Findings {
public:
    /// The message is only composed if it will be shown.
    template <class Compose>
    void add(Code code, std::optional<Cell> cell, std::optional<int> thing, Compose compose) {
        if (++counts_[code] <= kMostFindings) list_.push_back({code, compose(), cell, thing});
    }

    std::vector<Finding> finish() {
        for (const auto& [code, count] : counts_) {
            if (count <= kMostFindings) continue;
            list_.push_back({code, fmt::format("{} more problems of this kind are not listed", count - kMostFindings)});
        }
        return std::move(list_);
    }

private:
    std::vector<Finding> list_;
    std::map<Code, int> counts_;
};

std::vector<Cell> exitsOf(const Level& level) {
    std::vector<Cell> exits;
    forEachCell(rectOf(level.cells.size()), [&](Cell cell) {
        if (level.typeAt(cell).exit != Exit::None) exits.push_back(cell);
    });
    return exits;
}

/// Of the cells from which a wall can be used, the one with least in the way.
Cell nearestSide(Study& study, Cell wall) {
    const auto distance = [&](Face face) {
        const Cell side = wall + stepOf(face);
        return study.reasons.isReached(side) ? -1 : study.reasons.remoteness(side).value_or(INT_MAX);
    };
    return wall + stepOf(std::ranges::min(kFaces, {}, distance));
}

Cell doorstepOf(Study& study, Cell target) {
    const Ground ground = study.terrain.at(target);
    return isFixed(ground) || ground == Ground::Pushwall ? nearestSide(study, target) : target;
}

bool touchesReached(const Study& study, Cell cell) {
    return std::ranges::any_of(kFaces, [&](Face face) {
        return study.reasons.isReached(cell + stepOf(face)) && study.terrain.at(cell + stepOf(face)) != Ground::Exit;
    });
}

std::string whyUnusable(Study& study, Cell target) {
    const Cell doorstep = doorstepOf(study, target);
    if (study.reasons.isReached(doorstep)) return "lies beyond the exit at " + spell(doorstep);
    return study.reasons.whyNot(doorstep);
}

/// What differs between difficulties, and so is reported with their names.
std::vector<Finding> judgeWayOut(const Level& level, Study& study, const std::vector<Cell>& exits) {
    std::vector<Finding> findings;
    if (study.found.verdict == Verdict::Unreachable && !exits.empty()) {
        const Cell exit = std::ranges::min(
            exits, {}, [&](Cell cell) { return study.reasons.remoteness(doorstepOf(study, cell)).value_or(INT_MAX); });
        findings.push_back(
            {Code::ExitUnreachable, fmt::format("the exit at {} {}", spell(exit), whyUnusable(study, exit)), exit});
    }
    std::optional<std::vector<Seal>> seals = std::vector<Seal>{};
    if (study.found.verdict == Verdict::Reachable && study.found.complete &&
        !std::ranges::all_of(study.plan.pushes, &Push::harmless)) {
        seals = findSeals(study.plan);
    }
    if (!study.found.complete || !seals) {
        const char* doubt = study.found.verdict == Verdict::Undecided   ? "whether the exit can be reached"
                            : study.found.verdict == Verdict::Reachable ? "whether a push can seal the way to the exit"
                                                                        : "what they cut off";
        findings.push_back({Code::Undecided,
                            fmt::format("the pushwalls can be pushed in too many ways to tell {}; give each a track of "
                                        "its own that ends in a dead end",
                                        doubt),
                            level.pushwalls.front()});
    }
    for (const Seal seal : seals.value_or(std::vector<Seal>{})) {
        const Push& push = study.plan.pushes[seal.push];
        const Cell wall = level.pushwalls[push.wall];
        findings.push_back(
            {Code::PushSealsExit,
             fmt::format("pushed {}, the pushwall at {} comes to rest at {} and can leave no way to the exit",
                         nameOf(push.toward), spell(wall), spell(study.plan.spots[seal.rest].cell)),
             wall});
    }
    return findings;
}

/// A stretch of floor that is never reached.
struct Pocket {
    int cells = 0;
    bool outdoors = false;  ///< It touches the edge of the grid: the blank around a castle.
    bool onShow = false;    ///< Behind a grate.
    bool nook = false;      ///< Only scenery or a pushwall parts it from where the player goes.
};

Pocket measurePocket(const Study& study, Cell first, Grid<int>& pocketAt, int index) {
    Pocket pocket;
    std::vector<Cell> pending{first};
    pocketAt[first] = index;
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        ++pocket.cells;
        for (const Face face : kFaces) {
            const Cell next = cell + stepOf(face);
            const Ground ground = study.terrain.at(next);
            pocket.outdoors = pocket.outdoors || !pocketAt.contains(next);
            pocket.onShow = pocket.onShow || (ground == Ground::Grate && touchesReached(study, next));
            pocket.nook =
                pocket.nook || ground == Ground::Scenery || ground == Ground::Pushwall || study.reasons.isReached(next);
            if (ground != Ground::Open || study.reasons.isReached(next) || pocketAt[next] != kNone) continue;
            pocketAt[next] = index;
            pending.push_back(next);
        }
    }
    return pocket;
}

class Analysis {
public:
    explicit Analysis(const Level& level)
        : level_(level),
          exits_(exitsOf(level)),
          everReached_(level.things.size()),
          pocketAt_(level.cells.size(), kNone) {}

    std::vector<Finding> run() {
        if (exits_.empty()) {
            findings_.add(Code::NoExit, {}, {}, [] { return "the map has no exit; put an exit switch (X) in a wall"; });
        }
        std::optional<Study> study;
        std::vector<Finding> judged;
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            if (!study || changesOn(difficulty, study->terrain)) {
                study.emplace(level_, difficulty);
                judged = judgeWayOut(level_, *study, exits_);
            }
            note(judged, difficulty);
            for (std::size_t index = 0; index < level_.things.size(); ++index) {
                const Thing& thing = level_.things[index];
                if (thing.lowestDifficulty <= difficulty && study->reasons.isReached(cellAt(thing.position))) {
                    everReached_[index] = 1;
                }
            }
        }
        reportWayOut();
        reportPushwalls(*study);
        reportOtherExits(*study);
        reportRooms(*study);
        reportThings(*study);
        return findings_.finish();
    }

private:
    bool changesOn(Difficulty difficulty, const Terrain& terrain) const {
        return std::ranges::any_of(level_.things, [&](const Thing& thing) {
            const bool dropsKey = thing.drops != kNoDefinition && terrain.keyIndices[thing.drops] != kNone;
            return thing.lowestDifficulty == difficulty && (dropsKey || terrain.keyIndices[thing.definition] != kNone ||
                                                            level_.definitions[thing.definition].look.solid);
        });
    }

    void note(const std::vector<Finding>& judged, Difficulty difficulty) {
        for (const Finding& finding : judged) {
            const auto [entry, isNew] = wayOutIndices_.try_emplace(finding.message, wayOut_.size());
            if (isNew) wayOut_.push_back({finding, {}});
            wayOut_[entry->second].second.push_back(difficulty);
        }
    }

    void reportWayOut() {
        for (const auto& entry : wayOut_) {
            const std::vector<Difficulty>& on = entry.second;
            const auto name = [](Difficulty d) { return std::array{"easy", "medium", "hard"}[static_cast<int>(d)]; };
            const std::string when = on.size() == 3   ? ""
                                     : on.size() == 2 ? fmt::format("on {} and {}, ", name(on[0]), name(on[1]))
                                                      : fmt::format("on {}, ", name(on[0]));
            findings_.add(entry.first.code, entry.first.cell, {}, [&] { return when + entry.first.message; });
        }
    }

    void reportPushwalls(Study& study) {
        for (std::size_t wall = 0; wall < level_.pushwalls.size(); ++wall) {
            const Cell cell = level_.pushwalls[wall];
            if (study.found.moved[wall] != 0) continue;
            if (touchesReached(study, cell)) {
                findings_.add(Code::PushwallBlocked, cell, {}, [&] {
                    return fmt::format("the pushwall at {} cannot move; clear the cell behind it", spell(cell));
                });
            } else {
                findings_.add(Code::Unreachable, cell, {}, [&] {
                    return fmt::format("the secret at {} {}", spell(cell), whyUnusable(study, cell));
                });
            }
        }
    }

    /// A lift has a switch in each wall, so only a kind of exit of which none can be used is worth a word.
    void reportOtherExits(Study& study) {
        if (study.found.verdict != Verdict::Reachable) return;
        for (const Exit kind : {Exit::Normal, Exit::Secret}) {
            const auto isOfKind = [&](Cell cell) { return level_.typeAt(cell).exit == kind; };
            const auto first = std::ranges::find_if(exits_, isOfKind);
            const bool usable = std::ranges::any_of(exits_, [&](Cell cell) {
                const bool isSwitch = isFixed(study.terrain.at(cell));
                return isOfKind(cell) && (isSwitch ? touchesReached(study, cell) : study.reasons.isReached(cell));
            });
            if (first == exits_.end() || usable) continue;
            findings_.add(Code::Unreachable, *first, {}, [&] {
                return fmt::format("the {}exit at {} {}", kind == Exit::Secret ? "secret " : "", spell(*first),
                                   whyUnusable(study, *first));
            });
        }
    }

    void reportRooms(Study& study) {
        std::map<int, int> behind;
        forEachCell(rectOf(level_.cells.size()), [&](Cell cell) {
            if (study.terrain.at(cell) != Ground::Open || study.reasons.isReached(cell) || pocketAt_[cell] != kNone)
                return;
            const Pocket pocket =
                pockets_.emplace_back(measurePocket(study, cell, pocketAt_, static_cast<int>(pockets_.size())));
            if (pocket.outdoors || pocket.onShow || (pocket.nook && pocket.cells <= kLargestNook)) return;
            const std::optional<Cell> obstacle = study.reasons.obstacleBefore(cell);
            if (obstacle && ++behind[pocketAt_.indexOf(*obstacle)] > kMostRoomsForACause) return;
            findings_.add(Code::Unreachable, cell, {},
                          [&] { return fmt::format("the room at {} {}", spell(cell), study.reasons.whyNot(cell)); });
        });
    }

    void reportThings(Study& study) {
        std::map<int, int> behind;
        for (int index = 0; index < std::ssize(level_.things); ++index) {
            const Thing& thing = level_.things[index];
            const Category category = level_.definitions[thing.definition].category;
            const Cell cell = cellAt(thing.position);
            const Structure structure = level_.structureAt(cell);
            const bool inWall = structure == Structure::Wall || structure == Structure::Pushwall;
            if (everReached_[index] != 0 || category == Category::Scenery || inWall) continue;
            const bool canBeShot = pocketAt_[cell] != kNone && pockets_[pocketAt_[cell]].onShow;
            if (category == Category::Enemy && canBeShot) continue;
            const std::optional<Cell> obstacle = study.reasons.obstacleBefore(cell);
            if (obstacle && ++behind[pocketAt_.indexOf(*obstacle)] > kMostThingsForACause) continue;
            findings_.add(Code::Unreachable, cell, index, [&] { return study.reasons.whyNot(thing); });
        }
        for (const auto& [index, count] : behind) {
            const Cell obstacle{index % pocketAt_.width(), index / pocketAt_.width()};
            const int more = count - kMostThingsForACause;
            if (more <= 0) continue;
            findings_.add(Code::Unreachable, obstacle, {}, [&] {
                return fmt::format("{} more {} out of reach behind {}", more, more == 1 ? "thing is" : "things are",
                                   spell(obstacle));
            });
        }
    }

    const Level& level_;
    std::vector<Cell> exits_;
    std::vector<char> everReached_;  ///< By thing.
    Grid<int> pocketAt_;
    std::vector<Pocket> pockets_;
    std::vector<std::pair<Finding, std::vector<Difficulty>>> wayOut_;
    std::map<std::string, std::size_t> wayOutIndices_;  ///< By message.
    Findings findings_;
};

}  // namespace

std::vector<Finding> analyse(const Level& level) {
    return Analysis(level).run();
}

}  // namespace castellan
