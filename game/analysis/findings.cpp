#include "game/analysis/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "game/analysis/explain/pockets.hpp"
#include "game/analysis/explain/study.hpp"
#include "game/analysis/wording.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

using namespace reach;

/// Of each code. One sealed wing can hold thousands of things, and the rest say nothing new.
constexpr int kMostFindings = 100;

/// Behind one obstacle, which is the one thing to mend.
constexpr int kMostThingsForACause = 6;
constexpr int kMostRoomsForACause = 2;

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

class Analysis {
public:
    explicit Analysis(const Level& level) : level_(level), exits_(exitsOf(level)), everReached_(level.things.size()) {}

    std::vector<Finding> run() {
        if (exits_.empty() && level_.endsOn == kNoSignal) {
            findings_.add(Code::NoExit, {}, {},
                          [] { return R"(the map has no exit; put an exit switch, cell "X", in a wall)"; });
        }
        std::optional<Study> study;
        std::vector<Finding> judged;
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            if (!study || changesOn(difficulty, study->puzzle)) {
                study.emplace(level_, difficulty);
                judged = judgeWayOut(level_, *study, exits_);
            }
            note(judged, difficulty);
            for (std::size_t index = 0; index < level_.things.size(); ++index) {
                const Thing& thing = level_.things[index];
                if (everReached_[index] != 0 || !appears(thing, difficulty)) continue;
                for (const Cell cell : study->terrain.placesToGet(thing))
                    everReached_[index] |= study->isReached(cell) ? 1 : 0;
            }
        }
        reportWayOut();
        reportPushwalls(*study);
        reportOtherExits(*study);
        reportLevers(*study);
        const Pockets pockets = findPockets(*study);
        reportRooms(*study, pockets);
        reportThings(*study, pockets);
        return findings_.finish();
    }

private:
    bool changesOn(Difficulty difficulty, const Puzzle& puzzle) const {
        return std::ranges::any_of(level_.things, [&](const Thing& thing) {
            const bool dropsKey = thing.drops != kNoDefinition && puzzle.keys[thing.drops] != kNone;
            const Definition& definition = level_.definitions[thing.definition];
            const bool mayArm = definition.category == Category::Item && !puzzle.logic.atStart.hold(puzzle.isArmed);
            return thing.lowestDifficulty == difficulty &&
                   (dropsKey || puzzle.keys[thing.definition] != kNone || definition.appearance.solid || mayArm ||
                    thing.sends != kNoSignal);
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
            const auto name = [](Difficulty difficulty) { return kDifficultyNames[static_cast<int>(difficulty)]; };
            const std::string when = on.size() == 3   ? ""
                                     : on.size() == 2 ? fmt::format("on {} and {}, ", name(on[0]), name(on[1]))
                                                      : fmt::format("on {}, ", name(on[0]));
            findings_.add(entry.first.code, entry.first.cell, {}, [&] { return when + entry.first.message; });
        }
    }

    void reportPushwalls(Study& study) {
        for (std::size_t wall = 0; wall < level_.pushwalls.size(); ++wall) {
            const Cell cell = level_.pushwalls[wall];
            const auto isMade = [&](int index) {
                const Push& push = study.graph.pushes[index];
                return study.found.reached[push.from] != 0 && study.graph.nodes[push.track[0]].wall == kNone;
            };
            if (study.isReached(cell) || std::ranges::any_of(study.graph.walls[wall].pushes, isMade)) continue;
            if (study.canBeUsed(cell)) {
                findings_.add(Code::PushwallBlocked, cell, {}, [&] {
                    return fmt::format("the pushwall at {} cannot move; clear the cell behind it", spell(cell));
                });
            } else {
                findings_.add(Code::Unreachable, cell, {},
                              [&] { return fmt::format("the secret at {} {}", spell(cell), study.whyUnusable(cell)); });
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
                const bool isSwitch = level_.map[cell].isFixture();
                return isOfKind(cell) && study.canBeMet(study.puzzle.condition(level_.typeAt(cell).on)) &&
                       (isSwitch ? study.canBeUsed(cell) : study.isReached(cell));
            });
            if (first == exits_.end() || usable) continue;
            findings_.add(Code::Unreachable, *first, {}, [&] {
                return fmt::format("the {}exit at {} {}", kind == Exit::Secret ? "secret " : "", spell(*first),
                                   study.whyUnusable(*first));
            });
        }
    }

    /// Where there is no way out, its chain names the lever that matters.
    void reportLevers(Study& study) {
        if (study.found.verdict != Verdict::Reachable || level_.signals.empty()) return;
        forEachCell(level_.map.bounds(), [&](Cell cell) {
            const CellType& type = level_.typeAt(cell);
            if (!type.isLever() || type.kind.shape == Shape::Block || type.sends == kNoSignal ||
                study.canBeMet(study.puzzle.signals[type.sends]))
                return;
            findings_.add(Code::Unreachable, cell, {},
                          [&] { return fmt::format("the lever at {} {}", spell(cell), study.whyUnusable(cell)); });
        });
    }

    void reportRooms(Study& study, const Pockets& pockets) {
        std::map<int, int> behind;
        for (const Pocket& pocket : pockets.all) {
            if (isDecoration(pocket)) continue;
            const Cell cell = pocket.first;
            const std::optional<Cell> obstacle = study.obstacleBefore(cell);
            if (obstacle && ++behind[level_.cells.indexOf(*obstacle)] > kMostRoomsForACause) continue;
            findings_.add(Code::Unreachable, cell, {},
                          [&] { return fmt::format("the room at {} {}", spell(cell), study.whyNot(cell)); });
        }
    }

    void reportThings(Study& study, const Pockets& pockets) {
        std::map<int, int> behind;
        for (int index = 0; index < std::ssize(level_.things); ++index) {
            const Thing& thing = level_.things[index];
            const Category category = level_.definitions[thing.definition].category;
            const Cell cell = cellAt(thing.position);
            if (everReached_[index] != 0 || category == Category::Scenery || level_.map[cell].isMasonry()) continue;
            const bool canBeShot = pockets.indexAt[cell] != kNone && pockets.all[pockets.indexAt[cell]].onShow;
            if (category == Category::Enemy && canBeShot) continue;
            const std::optional<Cell> obstacle = study.obstacleBefore(cell);
            if (obstacle && ++behind[level_.cells.indexOf(*obstacle)] > kMostThingsForACause) continue;
            findings_.add(Code::Unreachable, cell, index, [&] { return study.whyNot(thing); });
        }
        for (const auto& [index, count] : behind) {
            const Cell obstacle{index % level_.cells.width(), index / level_.cells.width()};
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
    std::vector<std::pair<Finding, std::vector<Difficulty>>> wayOut_;
    std::map<std::string, std::size_t> wayOutIndices_;  ///< By message.
    Findings findings_;
};

}  // namespace

std::vector<Finding> analyse(const Level& level) {
    return Analysis(level).run();
}

}  // namespace castellan
