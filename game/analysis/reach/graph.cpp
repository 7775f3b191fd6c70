#include "game/analysis/reach/graph.hpp"

#include <algorithm>
#include <tuple>

#include "game/sim/movers/pushwalls.hpp"
#include "game/sim/player/exit.hpp"

namespace castellan::reach {
namespace {

/// The cells that a pushwall slides over if no other is in its way. Empty if it cannot be pushed that way.
std::vector<Cell> trackOf(const Terrain& terrain, Cell wall, Face toward) {
    std::vector<Cell> track;
    const Cell behind = wall - stepOf(toward);
    if (terrain[behind].isFixture() || !terrain.canEverReach(behind, wall)) return track;
    for (Cell cell = wall + stepOf(toward); track.size() < kPushwallCells; cell += stepOf(toward)) {
        const Tile& ahead = terrain[cell];
        if (!canSlide(terrain[wall], ahead.shape == Shape::Block ? ahead.opened() : ahead)) break;
        track.push_back(cell);
    }
    return track;
}

void offerExit(Node& node, Exit exit, Cell exitCell, Cell from) {
    if (exit == Exit::None || node.exit == Exit::Normal || node.exit == exit) return;
    node.exit = exit;
    node.exitCell = exitCell;
    node.exitFrom = from;
}

/// A cell's nodes come one after another: asleep, if it changes; awake; and, for a teleporter, the threshold that the
/// player crosses on the way through. An awake teleporter's own node is for whoever arrives on it or wakes with it.
class GraphBuilder {
public:
    GraphBuilder(Graph& graph, const Terrain& terrain, const Puzzle& puzzle)
        : graph_(graph), terrain_(terrain), puzzle_(puzzle), level_(terrain.level) {}

    void build(const World& world) {
        makeNodes();
        const Cell start = cellAt(world.player.position);
        // A level with no room anywhere still has a place to start.
        if (graph_.nodeAt[start] == kNone) graph_.nodeAt[start] = addNode({.cell = start});
        forEachCell(terrain_.map.bounds(), [&](Cell cell) { connect(cell); });
        for (Node& node : graph_.nodes) {
            std::ranges::sort(node.neighbours);
            node.neighbours.erase(std::unique(node.neighbours.begin(), node.neighbours.end()), node.neighbours.end());
        }
        listDrops();
        for (const Cell cell : level_.pushwalls) addPushwall(cell);
        for (const Source& source : puzzle_.sources) addSource(source);
        if (level_.endsOn != kNoSignal)
            graph_.finale = addExit(Exit::Normal, kNoExitCell, kNoExitCell, puzzle_.signal(level_.endsOn));

        graph_.opening = {.known = puzzle_.factsOf(world), .player = graph_.nodeAt[start]};
        for (const Pushwall& wall : world.pushwalls) graph_.opening.wallNodes.push_back(graph_.nodeAt[wall.cell()]);
        graph_.settle(graph_.opening);
    }

private:
    int addNode(Node node) {
        graph_.nodes.push_back(std::move(node));
        return static_cast<int>(graph_.nodes.size()) - 1;
    }

    int addExit(Exit exit, Cell cell, Cell from, Fact needs) {
        return addNode(
            {.cell = from, .barriers = {{needs}}, .endsLevel = true, .exit = exit, .exitCell = cell, .exitFrom = from});
    }

    int standingNode(Stance stance) const {
        return graph_.nodeAt[stance.cell] + (stance.isAwake && terrain_.changes(stance.cell) ? 1 : 0);
    }
    bool teleports(Stance stance) const {
        return stance.isAwake && terrain_.destinationOf(stance.cell) && !terrain_.endsLevel(stance.cell);
    }
    int enteredNode(Stance stance) const { return standingNode(stance) + (teleports(stance) ? 1 : 0); }

    void addNodesOf(Cell cell) {
        Node awake{.cell = cell};
        const auto [first, last] = puzzle_.barriers.equal_range(level_.cells.indexOf(cell));
        for (auto entry = first; entry != last; ++entry) awake.barriers.push_back(entry->second);
        const int next = static_cast<int>(graph_.nodes.size()) + 1;
        if (terrain_.changes(cell)) {
            Node asleep = awake;
            asleep.signal = puzzle_.condition(level_.typeAt(cell).on);
            asleep.barriers.push_back({.closedBy = asleep.signal});
            asleep.twin = next;
            asleep.becomes = terrain_.closesUp(cell) ? kNone : next;
            awake.barriers.push_back({.needs = asleep.signal});
            asleep.isLanding = awake.isLanding = true;
            addNode(std::move(asleep));
        }
        awake.endsLevel = terrain_.endsLevel(cell);
        if (awake.endsLevel) offerExit(awake, level_.typeAt(cell).exit, cell, cell);
        const int standing = addNode(awake);
        if (!teleports({cell, true})) return;
        graph_.nodes[standing].twin = standing + 1;
        addNode(std::move(awake));
    }

    void makeNodes() {
        const TileMap& map = terrain_.map;
        Grid<std::uint8_t> alone(map.tiles.size());
        for (const Source& source : puzzle_.sources) {
            if (source.kind != Source::Kind::Lever && source.kind != Source::Kind::Destroy) alone[source.cell] = 1;
        }
        for (const Cell wall : level_.pushwalls) {
            for (const Face toward : kFaces) {
                for (const Cell cell : trackOf(terrain_, wall, toward)) alone[cell] = 1;
            }
        }
        const auto merges = [&](Cell cell) { return terrain_.isPlain(cell) && alone[cell] == 0; };

        DistanceField region;
        forEachCell(map.bounds(), [&](Cell first) {
            if (graph_.nodeAt[first] != kNone || map[first].isFixture()) return;
            region.flood(map.bounds(), first, [&](Cell from, Cell to) {
                return merges(first) && merges(to) && terrain_.isTwoWay(from, to);
            });
            for (int i = 0; i < region.reachedCount(); ++i)
                graph_.nodeAt[region.reached(i)] = static_cast<int>(graph_.nodes.size());
            addNodesOf(first);
        });
    }

    void addSwitch(Stance stance, Cell cell) {
        const CellType& type = level_.typeAt(cell);
        const int here = standingNode(stance);
        if (type.exit == Exit::None || graph_.nodes[here].endsLevel || !terrain_.canReach(stance, cell)) return;
        if (type.on == kAlways) return offerExit(graph_.nodes[here], type.exit, cell, stance.cell);
        const int exit = addExit(type.exit, cell, stance.cell, puzzle_.condition(type.on));
        graph_.nodes[here].neighbours.push_back(exit);
    }

    void addStep(Stance from, Stance to) {
        if (!terrain_.canStep(from, to)) return;
        if (terrain_.canStep(to, from) && !teleports(from) && !teleports(to)) {
            graph_.nodes[standingNode(from)].neighbours.push_back(standingNode(to));
        } else {
            graph_.drops.push_back({standingNode(from), enteredNode(to), from.cell, to.cell});
        }
    }

    void connect(Cell cell) {
        if (graph_.nodeAt[cell] == kNone) return;
        std::array<Stance, 2> own;
        std::array<Stance, 2> others;
        for (const Stance stance : terrain_.stancesOf(cell, own)) {
            if (teleports(stance)) {
                const Cell place = *terrain_.destinationOf(cell);
                graph_.drops.push_back({enteredNode(stance), graph_.nodeAt[place], cell, place, true});
            }
            for (const Face face : kFaces) {
                const Cell next = cell + stepOf(face);
                if (!level_.cells.contains(next) || graph_.nodeAt[next] == graph_.nodeAt[cell]) continue;
                if (level_.map[next].isFixture()) addSwitch(stance, next);
                if (terrain_[next].isFixture()) continue;
                for (const Stance other : terrain_.stancesOf(next, others)) addStep(stance, other);
            }
        }
    }

    /// Keeps one drop for each pair of nodes that nothing better joins.
    void listDrops() {
        std::vector<Drop>& drops = graph_.drops;
        const auto ends = [](const Drop& drop) { return std::tuple(drop.from, drop.to); };
        std::ranges::stable_sort(drops, {}, ends);
        const auto alike = [&](const Drop& a, const Drop& b) { return ends(a) == ends(b); };
        drops.erase(std::unique(drops.begin(), drops.end(), alike), drops.end());
        std::erase_if(drops, [&](const Drop& drop) {
            return std::ranges::binary_search(graph_.nodes[drop.from].neighbours, drop.to);
        });
        for (int index = 0; index < std::ssize(drops); ++index) {
            graph_.nodes[drops[index].from].drops.push_back(index);
            graph_.nodes[drops[index].to].isLanding = true;
        }
    }

    void addPushwall(Cell cell) {
        const int index = static_cast<int>(graph_.walls.size());
        Wall wall{graph_.nodeAt[cell], puzzle_.condition(level_.typeAt(cell).on),
                  puzzle_.signal(level_.typeAt(cell).sends)};
        graph_.nodes[wall.home].wall = index;
        graph_.nodes[wall.home].claimants.push_back(index);
        for (const Face toward : kFaces) {
            const std::vector<Cell> track = trackOf(terrain_, cell, toward);
            if (track.empty()) continue;
            Push push{index, toward};
            std::ranges::transform(track, push.track.begin(), [&](Cell ahead) { return graph_.nodeAt[ahead]; });
            for (const Cell ahead : track) graph_.nodes[graph_.nodeAt[ahead]].claimants.push_back(index);
            std::array<Stance, 2> storage;
            for (const Stance stance : terrain_.stancesOf(cell - stepOf(toward), storage)) {
                if (!terrain_.canReach(stance, cell)) continue;
                push.from = standingNode(stance);
                wall.pushes.push_back(static_cast<int>(graph_.pushes.size()));
                graph_.nodes[push.from].pushes.push_back(wall.pushes.back());
                graph_.pushes.push_back(push);
            }
        }
        graph_.walls.push_back(std::move(wall));
    }

    void addSourceAt(int node, const Source& source) {
        const int index = static_cast<int>(graph_.sources.size());
        graph_.sources.push_back({source, node, {}});
        const DefinitionId load = source.thing == kNone ? kNoDefinition : level_.things[source.thing].drops;
        const bool carriesKey = load != kNoDefinition && puzzle_.keys[load] != kNone;
        if (source.kind == Source::Kind::Destroy && source.cell == source.target && !carriesKey) {
            const auto [leader, isFirst] =
                leaders_.try_emplace({node, source.needs, level_.things[source.thing].sends}, index);
            if (!isFirst) return graph_.sources[leader->second].companions.push_back(index);
        }
        graph_.nodes[node].sources.push_back(index);
    }

    void addSource(const Source& source) {
        const bool isWalledIn = source.kind == Source::Kind::Loot && terrain_[source.cell].isMasonry();
        if (graph_.nodeAt[source.cell] == kNone || isWalledIn) return;
        std::array<Stance, 2> storage;
        for (const Stance stance : terrain_.stancesOf(source.cell, storage)) {
            const bool walksUp =
                source.kind == Source::Kind::Destroy && terrain_.canStep(stance, {source.target, true});
            if (source.cell != source.target && !walksUp && !terrain_.canReach(stance, source.target)) continue;
            addSourceAt(standingNode(stance), source);
            if (teleports(stance) && source.isUnavoidable) addSourceAt(enteredNode(stance), source);
        }
    }

    Graph& graph_;
    const Terrain& terrain_;
    const Puzzle& puzzle_;
    const Level& level_;
    std::map<std::tuple<int, Fact, SignalId>, int> leaders_;
};

}  // namespace

Graph::Graph(const Terrain& terrain, const Puzzle& puzzle, const World& world)
    : nodeAt(terrain.map.tiles.size(), kNone), logic(puzzle.logic) {
    GraphBuilder(*this, terrain, puzzle).build(world);
    classifyPushwalls(*this, terrain);
}

int Graph::triggerAt(int node, const Facts& known, bool riskyOnly) const {
    if (nodes[node].endsLevel) return kNone;
    for (const int index : nodes[node].sources) {
        const Source& source = sources[index];
        const bool isArmed = source.isUnavoidable && known.hold(source.needs) && !known.hold(source.gives);
        if (isArmed && (!riskyOnly || logic.isRisky(source.gives))) return index;
    }
    return kNone;
}

void Graph::settle(SearchState& state) const {
    for (;;) {
        state.player = current(state.player, state.known);
        const int trigger = triggerAt(state.player, state.known, false);
        if (trigger == kNone) return;
        logic.grant(state.known, sources[trigger].gives);
    }
}

}  // namespace castellan::reach
