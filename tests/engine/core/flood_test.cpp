#include "engine/core/flood.hpp"

#include "engine/core/rng.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("a flood finds the cheapest way over random one-way edges, however often it is used") {
    constexpr int kNodes = 30;
    struct Edge {
        int from;
        int to;
        int cost;
    };
    Rng rng{11};
    Flood flood;
    for (int round = 0; round < 200; ++round) {
        std::vector<Edge> edges(70);
        for (Edge& edge : edges) edge = {rng.below(kNodes), rng.below(kNodes), rng.below(2) * rng.below(20)};
        std::vector<int> cheapest(kNodes, kUnreached);
        cheapest[0] = 0;
        for (int pass = 0; pass < kNodes; ++pass) {
            for (const Edge edge : edges) {
                if (cheapest[edge.from] == kUnreached) continue;
                cheapest[edge.to] = std::min(cheapest[edge.to], cheapest[edge.from] + edge.cost);
            }
        }

        std::vector<int> costs(kNodes, kUnreached);
        flood.reset(kNodes);
        flood.offer(0);
        flood.spread([&](int node) {
            costs[node] = costs[node] == kUnreached ? flood.costTo(node) : -1;
            for (const Edge edge : edges) {
                if (edge.from == node) flood.offer(edge.to, edge.cost);
            }
        });
        REQUIRE(costs == cheapest);
    }
}

TEST_CASE("a distance field stays within its area and its cost") {
    DistanceField field;
    field.flood(
        {-2, -2, 5, 9}, {0, 0},
        [](Cell /*from*/, Cell to) {
            return to != Cell{0, 1};
        },
        5);
    CHECK(field.costTo({0, 2}) == 4);
    CHECK(field.cameFrom({2, 0}) == Cell{1, 0});
    CHECK_FALSE(field.reaches({0, 4}));
    CHECK_FALSE(field.reaches({3, 0}));
}

}  // namespace castellan
