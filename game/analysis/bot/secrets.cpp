#include "game/analysis/bot/secrets.hpp"

namespace castellan::bot {
namespace {

constexpr int kDeepestSecretSteps = 40;

}  // namespace

std::optional<Goal> secretWorthOpening(const World& world, const Route& route, const DistanceField& reached,
                                       const std::function<bool(const Item&)>& isWanted) {
    std::optional<Goal> nearest;
    DistanceField behind;
    const auto isOpen = [&](Cell from, Cell to) { return canStep(world.map[from].opened(), world.map[to].opened()); };
    const auto isShutIn = [&](const Item& item) {
        return behind.reaches(cellAt(item.position)) && !reached.reaches(cellAt(item.position)) && isWanted(item);
    };
    for (const Cell wall : world.level->pushwalls) {
        if (world.pushwallFrom(wall).motion != Pushwall::Motion::Unpushed) continue;
        for (const Face face : kFaces) {
            const Cell from = wall - stepOf(face);
            const Cell beyond = wall + stepOf(face);
            if (reached.costTo(from) >= (nearest ? reached.costTo(nearest->from) : kUnreached)) continue;
            if (world.map[beyond].shape != Shape::Open || std::ranges::count(route.goals, wall, &Goal::cell) != 0)
                continue;
            behind.flood(
                world.map.bounds(), beyond, [&](Cell a, Cell b) { return !world.map[b].isMasonry() && isOpen(a, b); },
                kDeepestSecretSteps);
            if (std::ranges::any_of(world.items, isShutIn)) nearest = Goal{Goal::Kind::Push, wall, from};
        }
    }
    return nearest;
}

}  // namespace castellan::bot
