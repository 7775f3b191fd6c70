#include "game/analysis/reach/graph.hpp"

#include <algorithm>
#include <tuple>

#include "game/sim/movers/pushwalls.hpp"
#include "game/sim/player/use.hpp"

namespace castellan::reach {
namespace {

/// The cells that a pushwall slides over if no other is in its way. Empty if it cannot be pushed that way.
std::vector<Cell> trackOf(const Terrain& terrain, Cell wall, Face toward) {
    std::vector<Cell> track;
    const Tile& behind = terrain[wall - stepOf(toward)];
    if (behind.isFixture() || !isWithinReach(behind, terrain[wall])) return track;
    for (Cell cell = wall + stepOf(toward); track.size() < kPushwallCells; cell += stepOf(toward)) {
        const Tile& ahead = terrain[cell];
        if (!canSlide(terrain[wall], ahead.shape == Shape::Block ? ahead.opened() : ahead)) break;
        track.push_back(cell);
    }
    return track;
}

void makeNodes(Graph& graph, const Terrain& terrain) {
    const TileMap& map = terrain.world.map;
    Grid<std::uint8_t> alone(map.tiles.size());
    for (const KeySource& source : terrain.keySources) alone[source.cell] = 1;
    for (const Cell wall : terrain.world.level->pushwalls) {
        for (const Face toward : kFaces) {
            for (const Cell cell : trackOf(terrain, wall, toward)) alone[cell] = 1;
        }
    }
    const auto merges = [&](Cell cell) { return terrain.isPlain(cell) && alone[cell] == 0; };

    DistanceField region;
    forEachCell(map.bounds(), [&](Cell first) {
        if (graph.nodeAt[first] != kNone || map[first].isFixture()) return;
        region.flood(map.bounds(), first,
                     [&](Cell from, Cell to) { return merges(first) && merges(to) && terrain.isTwoWay(from, to); });
        for (int i = 0; i < region.reachedCount(); ++i) graph.nodeAt[region.reached(i)] = std::ssize(graph.nodes);
        graph.nodes.push_back({.cell = first, .lock = terrain.lockAt(first), .endsLevel = terrain.endsLevel(first)});
    });
}

void offerExit(Node& node, Exit exit, Cell exitCell, Cell from) {
    if (exit == Exit::None || node.exit == Exit::Normal || node.exit == exit) return;
    node.exit = exit;
    node.exitCell = exitCell;
    node.exitFrom = from;
}

/// Keeps one drop for each pair of nodes that nothing better joins.
void listDrops(Graph& graph) {
    const auto ends = [](const Drop& drop) { return std::tuple(drop.from, drop.to); };
    std::ranges::stable_sort(graph.drops, {}, ends);
    const auto alike = [&](const Drop& a, const Drop& b) { return ends(a) == ends(b); };
    graph.drops.erase(std::unique(graph.drops.begin(), graph.drops.end(), alike), graph.drops.end());
    std::erase_if(graph.drops, [&](const Drop& drop) {
        return std::ranges::binary_search(graph.nodes[drop.from].neighbours, drop.to);
    });
    for (int index = 0; index < std::ssize(graph.drops); ++index) {
        graph.nodes[graph.drops[index].from].drops.push_back(index);
        graph.nodes[graph.drops[index].to].isLanding = true;
    }
}

void connectNodes(Graph& graph, const Terrain& terrain) {
    const Level& level = *terrain.world.level;
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const int here = graph.nodeAt[cell];
        if (here == kNone) return;
        Node& node = graph.nodes[here];
        if (node.endsLevel) offerExit(node, level.typeAt(cell).exit, cell, cell);
        for (const Face face : kFaces) {
            const Cell next = cell + stepOf(face);
            if (!level.cells.contains(next) || graph.nodeAt[next] == here) continue;
            if (terrain.isTwoWay(cell, next)) {
                node.neighbours.push_back(graph.nodeAt[next]);
            } else if (terrain.canEverStep(cell, next)) {
                graph.drops.push_back({here, graph.nodeAt[next], cell, next});
            } else if (level.map[next].isFixture() && !node.endsLevel && isWithinReach(terrain[cell], terrain[next])) {
                offerExit(node, level.typeAt(next).exit, next, cell);
            }
        }
    });
    for (Node& node : graph.nodes) {
        std::ranges::sort(node.neighbours);
        node.neighbours.erase(std::unique(node.neighbours.begin(), node.neighbours.end()), node.neighbours.end());
    }
    listDrops(graph);
}

void addPushwalls(Graph& graph, const Terrain& terrain) {
    for (const Cell cell : terrain.world.level->pushwalls) {
        const int index = static_cast<int>(graph.walls.size());
        Wall wall{graph.nodeAt[cell]};
        graph.nodes[wall.home].wall = index;
        graph.nodes[wall.home].claimants.push_back(index);
        for (const Face toward : kFaces) {
            const std::vector<Cell> track = trackOf(terrain, cell, toward);
            if (track.empty()) continue;
            Push push{index, toward, graph.nodeAt[cell - stepOf(toward)]};
            std::ranges::transform(track, push.track.begin(), [&](Cell ahead) { return graph.nodeAt[ahead]; });
            for (const Cell ahead : track) graph.nodes[graph.nodeAt[ahead]].claimants.push_back(index);
            wall.pushes.push_back(static_cast<int>(graph.pushes.size()));
            graph.nodes[push.from].pushes.push_back(wall.pushes.back());
            graph.pushes.push_back(push);
        }
        graph.walls.push_back(std::move(wall));
    }
}

}  // namespace

Graph::Graph(const Terrain& terrain)
    : nodeAt(terrain.world.map.tiles.size(), kNone), keySources(terrain.keySources), keysAtStart(terrain.keysAtStart) {
    makeNodes(*this, terrain);
    // A level with no room anywhere still has a place to start.
    if (nodeAt[terrain.start()] == kNone) {
        nodeAt[terrain.start()] = static_cast<int>(nodes.size());
        nodes.push_back({.cell = terrain.start()});
    }
    start = nodeAt[terrain.start()];
    connectNodes(*this, terrain);
    addPushwalls(*this, terrain);
    for (int index = 0; index < std::ssize(keySources); ++index) {
        const KeySource& source = keySources[index];
        const bool isWalledIn = source.isEnemy && terrain[source.cell].isMasonry();
        if (nodeAt[source.cell] != kNone && !isWalledIn) nodes[nodeAt[source.cell]].sources.push_back(index);
    }
    classifyPushwalls(*this, terrain);
}

}  // namespace castellan::reach
