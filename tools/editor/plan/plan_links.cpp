#include "tools/editor/plan/plan_links.hpp"

namespace castellan::editor {
namespace {

constexpr std::size_t kMostLinks = 20'000;

/// A row of like cells, such as a tripwire or a bridge, is linked by its first.
bool continuesAnother(const Level& level, Cell cell) {
    const auto isAlike = [&](Cell other) {
        return level.cells.contains(other) && level.cells[other] == level.cells[cell];
    };
    return level.map[cell].isClear() && (isAlike(cell - Cell{1, 0}) || isAlike(cell - Cell{0, 1}));
}

void addLinksFrom(const Level& level, Position sender, SignalId sends, std::vector<PlanLink>& links) {
    if (sends == kNoSignal || links.size() >= kMostLinks) return;
    for (const Cell door : level.signals[sends].locks) links.push_back({PlanLink::Kind::Locks, sender, centreOf(door)});
    for (const ConditionId id : level.signals[sends].conditions) {
        const Condition& on = level.conditions[id];
        for (const Cell cell : on.cells) {
            if (!continuesAnother(level, cell)) links.push_back({PlanLink::Kind::Wakes, sender, centreOf(cell)});
        }
        for (const int index : on.things) {
            const Cell cell = cellAt(level.things[index].position);
            const bool isLinkedByCell = level.typeAt(cell).on == id && !continuesAnother(level, cell);
            if (!isLinkedByCell) links.push_back({PlanLink::Kind::Wakes, sender, level.things[index].position});
        }
    }
}

}  // namespace

std::vector<PlanLink> linksOf(const Level& level) {
    std::vector<PlanLink> links;
    for (const Cell pad : level.teleporters) {
        if (const std::optional<Cell> place = level.typeAt(pad).destination; place && links.size() < kMostLinks) {
            links.push_back({PlanLink::Kind::Teleports, centreOf(pad), centreOf(*place)});
        }
    }
    if (level.signals.empty()) return links;
    forEachCell(level.map.bounds(), [&](Cell cell) {
        if (!continuesAnother(level, cell)) addLinksFrom(level, centreOf(cell), level.typeAt(cell).sends, links);
    });
    for (const Thing& thing : level.things) addLinksFrom(level, thing.position, thing.sends, links);
    return links;
}

}  // namespace castellan::editor
