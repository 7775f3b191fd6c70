#include <algorithm>

#include "game/analysis/reach/graph.hpp"

namespace castellan::reach {
namespace {

bool holds(std::span<const int> nodes, int node) {
    return std::ranges::find(nodes, node) != nodes.end();
}

bool areJoined(const Graph& graph, int a, int b) {
    return std::ranges::binary_search(graph.nodes[a].neighbours, b);
}

/// Nothing there is needed to finish the level, and nothing there can go wrong.
bool isUneventful(const Node& node) {
    const bool mayClose =
        std::ranges::any_of(node.barriers, [](const Barrier& barrier) { return barrier.closedBy != kNone; });
    return !mayClose && node.sources.empty() && node.drops.empty() && !node.isLanding && node.exit == Exit::None;
}

/// To cross it may end the level, or close a way.
bool isPerilous(const Graph& graph, const Node& node) {
    const auto isTrap = [&](int index) {
        return graph.sources[index].isUnavoidable && graph.logic.isRisky(graph.sources[index].gives);
    };
    return node.endsLevel || std::ranges::any_of(node.sources, isTrap);
}

bool isAlwaysOpen(const Graph& graph, const Node& node) {
    return node.claimants.empty() && node.barriers.empty() && !isPerilous(graph, node);
}

/// Whether every neighbour of `rest` can still be walked to from the wall's old cell, over the wall's `own` nodes and
/// the plain floor that touches them.
bool canWalkAround(const Graph& graph, Flood& flood, const std::vector<int>& own, int rest) {
    flood.reset(static_cast<int>(graph.nodes.size()));
    flood.offer(own.front());
    flood.spread([&](int from) {
        const Node& node = graph.nodes[from];
        const bool isOwn = holds(own, from);
        if (isOwn ? from == rest || isPerilous(graph, node) : !isAlwaysOpen(graph, node)) return;
        // Plain floor may have thousands of neighbours, so its links are looked up from the wall's side.
        for (const int next : isOwn ? node.neighbours : own) {
            if (areJoined(graph, from, next)) flood.offer(next);
        }
    });
    return std::ranges::all_of(graph.nodes[rest].neighbours, [&](int node) { return flood.reaches(node); });
}

/// Whether the wall is the only way to its own track, and can be pushed no other way first. What such a push buries or
/// cuts off was never within reach. If so, the flood is left with the dead end.
bool opensDeadEnd(const Graph& graph, Flood& flood, const Push& push) {
    constexpr std::size_t kLargestDeadEnd = 64;
    const Wall& wall = graph.walls[push.wall];
    bool isClosed = areJoined(graph, push.from, wall.home);
    flood.reset(static_cast<int>(graph.nodes.size()));
    for (const int node : push.track) {
        if (node != kNone) flood.offer(node);
    }
    flood.spread([&](int index) {
        const Node& node = graph.nodes[index];
        isClosed = isClosed && index != graph.opening.player && index != push.from && !node.isLanding &&
                   flood.reached().size() + node.neighbours.size() <= kLargestDeadEnd;
        if (!isClosed) return;
        for (const int next : node.neighbours) {
            if (next != wall.home) flood.offer(next);
        }
    });
    return isClosed && std::ranges::all_of(wall.pushes, [&](int other) {
               return &graph.pushes[other] == &push || flood.reaches(graph.pushes[other].from);
           });
}

bool isWired(const Wall& wall) {
    return wall.needs != kNone || wall.gives != kNone;
}

/// The cells from which an item is taken or an enemy is met, on any difficulty.
Grid<std::uint8_t> cellsWorthReaching(const Terrain& terrain) {
    Grid<std::uint8_t> worthReaching(terrain.map.tiles.size());
    for (const Thing& thing : terrain.level.things) {
        if (terrain.level.definitions[thing.definition].category == Category::Scenery) continue;
        for (const Cell cell : terrain.placesToGet(thing)) worthReaching[cell] = 1;
    }
    return worthReaching;
}

void classify(Graph& graph, const Grid<std::uint8_t>& worthReaching, Flood& flood, int index) {
    Wall& wall = graph.walls[index];
    if (isWired(wall)) return;
    const auto servesOtherWalls = [&](const Node& node) {
        return std::ranges::any_of(node.pushes, [&](int push) { return graph.pushes[push].wall != index; });
    };
    const auto isOwn = [&](int node) { return graph.nodes[node].claimants.size() == 1; };
    if (isOwn(wall.home) &&
        std::ranges::any_of(wall.pushes, [&](int push) { return opensDeadEnd(graph, flood, graph.pushes[push]); })) {
        for (const int push : wall.pushes) graph.pushes[push].harmless = true;
        const auto isIdle = [&](int node) {
            return isUneventful(graph.nodes[node]) && !servesOtherWalls(graph.nodes[node]);
        };
        const int outside =
            std::ranges::count_if(graph.nodes[wall.home].neighbours, [&](int node) { return !flood.reaches(node); });
        wall.inconsequential = outside == 1 && isIdle(wall.home) && std::ranges::all_of(flood.reached(), isIdle);
        return;
    }
    std::vector<int> own{wall.home};
    for (const int push : wall.pushes) {
        std::ranges::copy_if(graph.pushes[push].track, std::back_inserter(own), [](int node) { return node != kNone; });
    }
    if (!std::ranges::all_of(own, isOwn)) return;
    for (const int each : wall.pushes) {
        Push& push = graph.pushes[each];
        const int rest = push.track[push.track[1] == kNone ? 0 : 1];
        const Node& node = graph.nodes[rest];
        push.harmless = isUneventful(node) && !servesOtherWalls(node) && worthReaching[node.cell] == 0 &&
                        areJoined(graph, push.from, wall.home) && canWalkAround(graph, flood, own, rest);
    }
}

/// Pushwalls loose in a hall: all the cells that they can fill lie within one region of plain floor, and whoever
/// pushes one stands in that region or a step from it. So they can cut nobody off.
void noteLoosePushwalls(Graph& graph, Flood& flood) {
    const auto isClaimed = [&](int node) { return !graph.nodes[node].claimants.empty(); };
    flood.reset(static_cast<int>(graph.nodes.size()));
    for (const Wall& first : graph.walls) {
        const std::size_t before = flood.reached().size();
        int hall = kNone;
        bool isLoose = true;
        flood.offer(first.home);
        flood.spread([&](int index) {
            const Node& node = graph.nodes[index];
            isLoose = isLoose && isUneventful(node) && (node.wall == kNone || !isWired(graph.walls[node.wall]));
            for (const int next : node.neighbours) {
                if (isClaimed(next)) flood.offer(next);
                if (!isClaimed(next) && hall == kNone) hall = next;
                isLoose = isLoose && (isClaimed(next) || next == hall);
            }
        });
        if (!isLoose || hall == kNone || !isAlwaysOpen(graph, graph.nodes[hall])) continue;
        std::vector<int> cluster(flood.reached().begin() + static_cast<int>(before), flood.reached().end());
        std::ranges::sort(cluster);
        const auto isWithin = [&](int node) { return node == kNone || std::ranges::binary_search(cluster, node); };
        const auto isSafeToStand = [&](int node) {
            return node == hall || (isWithin(node) && areJoined(graph, node, hall));
        };
        const auto staysWithin = [&](int index) {
            const Push& push = graph.pushes[index];
            return isWithin(graph.walls[push.wall].home) && std::ranges::all_of(push.track, isWithin) &&
                   isSafeToStand(push.from);
        };
        for (const int index : cluster) {
            const Node& node = graph.nodes[index];
            isLoose = isLoose && (index != graph.opening.player || isSafeToStand(index)) &&
                      std::ranges::all_of(node.pushes, staysWithin);
            for (const int wall : node.claimants)
                isLoose = isLoose && std::ranges::all_of(graph.walls[wall].pushes, staysWithin);
        }
        for (const int node : cluster) {
            if (isLoose && graph.nodes[node].wall != kNone) graph.walls[graph.nodes[node].wall].inconsequential = true;
        }
    }
}

}  // namespace

void classifyPushwalls(Graph& graph, const Terrain& terrain) {
    if (graph.walls.empty()) return;
    const Grid<std::uint8_t> worthReaching = cellsWorthReaching(terrain);
    Flood flood;
    for (int wall = 0; wall < std::ssize(graph.walls); ++wall) classify(graph, worthReaching, flood, wall);
    noteLoosePushwalls(graph, flood);
}

}  // namespace castellan::reach
