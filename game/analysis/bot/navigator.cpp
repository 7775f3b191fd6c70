#include "game/analysis/bot/navigator.hpp"

#include <utility>

#include "game/sim/geometry.hpp"
#include "game/sim/use.hpp"

namespace castellan::bot {
namespace {

constexpr int kStepsBeyond = 6;
constexpr int kTicksPerDetour = 20;
constexpr int kCellsLookedAhead = 6;
constexpr Fixed kNearEnough = Fixed::ratio(1, 8);

bool endsLevel(const World& world, Cell cell) {
    return world.level->typeAt(cell).exit != Exit::None;
}

bool isPassable(const World& world, Cell cell) {
    const Obstacle obstacle = world.obstacleAt(cell);
    if (obstacle != Obstacle::None && obstacle != Obstacle::Door) return false;
    return !endsLevel(world, cell) && (obstacle == Obstacle::None || canOpen(world, cell));
}

/// Changes whenever a way opens or closes.
int layoutOf(const World& world) {
    int layout = static_cast<int>(world.player.keys.size());
    for (const Pushwall& wall : world.pushwalls) layout += wall.cellsHeld + floorToInt(wall.travelled);
    return layout;
}

bool isAllFloorBetween(const World& world, Cell a, Cell b) {
    bool clear = true;
    forEachCell({std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1},
                [&](Cell cell) { clear = clear && isSafeFloor(world, cell) && world.crowd[cell] == 0; });
    return clear;
}

/// With nothing to fight with, the bot must go round enemies.
bool isUnarmed(const World& world) {
    const Player& player = world.player;
    return std::none_of(player.weapons.begin(), player.weapons.end(),
                        [&](DefinitionId id) { return world.definition(id).weapon.ammoPerShot <= player.ammo; });
}

}  // namespace

bool isSafeFloor(const World& world, Cell cell) {
    return world.admits(cell) && !endsLevel(world, cell);
}

void StepMap::flood(const World& world, Cell source, int mostSteps, std::optional<Cell> until, bool roundEnemies) {
    if (reached_.empty()) steps_ = Grid<int>(world.obstacles.size(), kUnreached);
    for (const Cell cell : reached_) steps_[cell] = kUnreached;
    reached_ = {source};
    steps_[source] = 0;
    for (std::size_t head = 0; head < reached_.size() && steps_[reached_[head]] < mostSteps; ++head) {
        const Cell cell = reached_[head];
        if (cell == until) mostSteps = std::min(mostSteps, steps_[cell] + kStepsBeyond);
        for (const Face face : kFaces) {
            const Cell next = cell + stepOf(face);
            if (!isPassable(world, next) || steps_[next] != kUnreached) continue;
            if (roundEnemies && world.crowd[next] > 0 && next != until) continue;
            steps_[next] = steps_[cell] + 1;
            reached_.push_back(next);
        }
    }
}

/// Of two equally good steps it takes the one along the larger gap, which crosses a room diagonally.
Cell Navigator::nextCell(Cell cell) const {
    Cell best = cell;
    int widestGap = INT_MIN;
    for (const Face face : kFaces) {
        const int gap = dot(destination_ - cell, stepOf(face));
        if (map_.stepsTo(cell + stepOf(face)) >= map_.stepsTo(cell) || gap <= widestGap) continue;
        best = cell + stepOf(face);
        widestGap = gap;
    }
    return best;
}

std::optional<Intent> Navigator::walkTo(const World& world, Cell destination, int mostSteps) {
    const Position at = world.player.position;
    const Cell here = cellAt(at);
    const bool sameTrip = destination == destination_;
    const bool unarmed = isUnarmed(world);
    const bool stale = layout_ != layoutOf(world) || (unarmed && world.tick % kTicksPerDetour == 0);
    if (!sameTrip || stale || map_.stepsTo(here) == StepMap::kUnreached) {
        destination_ = destination;
        layout_ = layoutOf(world);
        map_.flood(world, destination, mostSteps, here, unarmed);
        if (unarmed && map_.stepsTo(here) == StepMap::kUnreached) map_.flood(world, destination, mostSteps, here);
    }
    const int steps = map_.stepsTo(here);
    if (steps == StepMap::kUnreached) return std::nullopt;
    gainedGround_ |= sameTrip && steps < fewestSteps_;
    if (!sameTrip || steps < fewestSteps_) fewestSteps_ = steps;

    const Cell next = nextCell(here);
    if (!world.admits(next)) {
        const bool shut =
            world.obstacleAt(next) == Obstacle::Door && world.doorAt(next).motion != Door::Motion::Opening;
        const bool centred = boxDistance(at, centreOf(here)) < kNearEnough;
        return Intent{centred ? Position{} : headingTo(at, centreOf(here)), at + (centreOf(next) - centreOf(here)),
                      shut};
    }
    if (next == here && boxDistance(at, centreOf(here)) < kNearEnough) return Intent{};
    Cell aim = next;
    for (int i = 0; i < kCellsLookedAhead && isAllFloorBetween(world, here, nextCell(aim)); ++i) aim = nextCell(aim);
    return Intent{headingTo(at, centreOf(aim)), centreOf(aim)};
}

bool Navigator::gainedGround() {
    return std::exchange(gainedGround_, false);
}

}  // namespace castellan::bot
