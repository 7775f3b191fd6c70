#include <algorithm>

#include "game/analysis/reach/terrain.hpp"
#include "game/analysis/route.hpp"

namespace castellan {
namespace {

using namespace reach;

/// In cells looked at. A route with thousands of long legs is drawn only this far.
constexpr long long kWalkBudget = 12'000'000;

struct Footprint {
    int leg = kNone;
    Face heading = Face::North;
};

}  // namespace

std::vector<Cell> walkThrough(const Level& level, Difficulty difficulty, const std::vector<Goal>& goals) {
    Terrain terrain = terrainOf(level, difficulty);
    std::vector<char> held(level.definitions.all.size());
    Grid<Footprint> trail(level.cells.size());
    std::vector<Cell> walk{cellAt(level.start)};
    long long work = 0;
    for (int leg = 0; leg < std::ssize(goals) && work < kWalkBudget; ++leg) {
        const Goal& goal = goals[leg];
        const auto admits = [&](Cell cell) {
            const Ground ground = terrain.at(cell);
            if (!isWalkable(ground) || (level.typeAt(cell).exit != Exit::None && cell != goal.from)) return false;
            return ground == Ground::Open || ground == Ground::Exit ||
                   (ground == Ground::Locked && held[level.typeAt(cell).key] != 0);
        };
        const Cell start = walk.back();
        std::vector<Cell> queue{start};
        trail[start].leg = leg;
        for (std::size_t next = 0; next < queue.size() && trail[goal.from].leg != leg; ++next) {
            for (const Face face : kFaces) {
                const Cell cell = queue[next] + stepOf(face);
                if (!admits(cell) || trail[cell].leg == leg) continue;
                trail[cell] = {leg, face};
                queue.push_back(cell);
            }
        }
        if (trail[goal.from].leg != leg) break;
        work += std::ssize(queue);

        const std::ptrdiff_t walked = std::ssize(walk);
        for (Cell cell = goal.from; cell != start; cell -= stepOf(trail[cell].heading)) walk.push_back(cell);
        std::reverse(walk.begin() + walked, walk.end());
        if (goal.kind == Goal::Kind::Push) {
            terrain.ground[goal.cell] = Ground::Open;
            terrain.ground[goal.rest] = Ground::Wall;
        } else if (goal.kind != Goal::Kind::Exit) {
            const Thing& thing = level.things[goal.thing];
            held[goal.kind == Goal::Kind::Kill ? thing.drops : thing.definition] = 1;
        }
    }
    return walk;
}

}  // namespace castellan
