#include "game/analysis/bot/navigator.hpp"

#include <utility>

#include "game/sim/geometry.hpp"
#include "game/sim/player/use.hpp"

namespace castellan::bot {
namespace {

constexpr int kStepsBeyond = 6;
constexpr int kTicksPerDetour = 20;
constexpr int kCellsLookedAhead = 6;
constexpr Fixed kNearEnough = Fixed::ratio(1, 8);

bool endsLevel(const World& world, Cell cell) {
    return world.level->typeAt(cell).exit != Exit::None;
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
                [&](Cell cell) {
                    clear = clear && isSafeStep(world, a, cell) && world.map[cell].floor == world.map[a].floor &&
                            world.occupancy[cell] == 0;
                });
    return clear;
}

/// With nothing to fight with, the bot must go round enemies.
bool isUnarmed(const World& world) {
    const Player& player = world.player;
    return std::none_of(player.weapons.begin(), player.weapons.end(),
                        [&](DefinitionId id) { return world.definition(id).weapon.ammoPerShot <= player.ammo; });
}

}  // namespace

bool isPassable(const World& world, Cell from, Cell to) {
    const Tile& ahead = world.map[to];
    if (ahead.isDoor && !canOpen(world, to)) return false;
    return canStep(world.map[from], ahead.isDoor ? ahead.opened() : ahead) && !endsLevel(world, to);
}

bool isSafeStep(const World& world, Cell from, Cell to) {
    return canStep(world.map[from], world.map[to]) && canStep(world.map[to], world.map[from]) && !endsLevel(world, to);
}

/// Floods back from the destination, to a little beyond the player.
void Navigator::plan(const World& world, int mostSteps, bool roundEnemies) {
    const Cell here = cellAt(world.player.position);
    const auto leadsOn = [&](Cell ahead, Cell cell) {
        if (field_.costTo(ahead) - kStepsBeyond >= field_.costTo(here)) return false;
        if (roundEnemies && world.occupancy[cell] > 0 && cell != here) return false;
        return (cell == here || isPassable(world, cell, cell)) &&
               canStep(world.map[cell], world.map[ahead].holding(kFloorTile));
    };
    field_.flood(world.map.bounds(), destination_, leadsOn, mostSteps);
}

/// Of two equally good steps it takes the one along the larger gap, which crosses a room diagonally.
Cell Navigator::nextCell(const World& world, Cell cell) const {
    Cell best = cell;
    int widestGap = INT_MIN;
    for (const Face face : kFaces) {
        const int gap = dot(destination_ - cell, stepOf(face));
        if (field_.costTo(cell + stepOf(face)) >= field_.costTo(cell) || gap <= widestGap) continue;
        if (!canStep(world.map[cell], world.map[cell + stepOf(face)].holding(kFloorTile))) continue;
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
    if (!sameTrip || stale || !field_.reaches(here)) {
        destination_ = destination;
        layout_ = layoutOf(world);
        plan(world, mostSteps, unarmed);
        if (unarmed && !field_.reaches(here)) plan(world, mostSteps, false);
    }
    const int steps = field_.costTo(here);
    if (steps == kUnreached) return std::nullopt;
    gainedGround_ |= sameTrip && steps < fewestSteps_;
    if (!sameTrip || steps < fewestSteps_) fewestSteps_ = steps;

    const Cell next = nextCell(world, here);
    if (world.map[next].blocksBodies) {
        const bool shut = world.map[next].isDoor && world.doorAt(next).motion != Door::Motion::Opening;
        const bool centred = boxDistance(at, centreOf(here)) < kNearEnough;
        return Intent{centred ? Position{} : headingTo(at, centreOf(here)), at + (centreOf(next) - centreOf(here)),
                      shut};
    }
    if (next == here && boxDistance(at, centreOf(here)) < kNearEnough) return Intent{};
    Cell aim = next;
    for (int i = 0; i < kCellsLookedAhead && isAllFloorBetween(world, here, nextCell(world, aim)); ++i)
        aim = nextCell(world, aim);
    return Intent{headingTo(at, centreOf(aim)), centreOf(aim)};
}

bool Navigator::gainedGround() {
    return std::exchange(gainedGround_, false);
}

}  // namespace castellan::bot
