#include "game/sim/hazards.hpp"

#include "game/sim/signals.hpp"

namespace castellan {
namespace {

using Stage = HazardPhase::Stage;

constexpr int kCrusherFallTicks = 7;
constexpr int kCrusherRiseTicks = 21;
constexpr Fixed kCrusherShudder = Fixed::ratio(1, 48);
constexpr Fixed kGapOverFloor = Fixed::ratio(1, 16);
/// Above the eye, so that the view never enters the ceiling.
constexpr Fixed kGapOverBody = Fixed::ratio(5, 8);

int ticksOf(Fixed seconds) {
    return floorToInt(seconds * kTicksPerSecond + kHalf);
}

}  // namespace

Fixed damageAt(const World& world, Cell cell) {
    const CellType& type = world.level->typeAt(cell);
    return type.damage && !isMet(world, type.on) ? 0 : world.level->damageAt(cell);
}

// A period ends with its strike, so a hazard with no offset is at rest as the level begins.
HazardPhase phaseOf(const Hazard& hazard, int tick) {
    const int period = ticksOf(hazard.periodSeconds);
    const int into = (tick + period - ticksOf(hazard.offsetSeconds) % period) % period;
    const int strike = period - kHazardStrikeTicks;
    const int warning = strike - kHazardWarningTicks;
    if (into >= strike) return {Stage::Striking, into - strike};
    return into >= warning ? HazardPhase{Stage::Warning, into - warning} : HazardPhase{Stage::Resting, into};
}

int ticksUntilStrike(const Hazard& hazard, int tick) {
    const HazardPhase phase = phaseOf(hazard, tick);
    if (phase.stage == Stage::Striking) return 0;
    if (phase.stage == Stage::Warning) return kHazardWarningTicks - phase.ticksIn;
    return ticksOf(hazard.periodSeconds) - kHazardStrikeTicks - phase.ticksIn;
}

Fixed crusherCeiling(const World& world, Cell cell, int tick) {
    const CellType& type = world.level->typeAt(cell);
    const Tile& tile = world.level->map[cell];
    const HazardPhase phase = phaseOf(*type.hazard, tick);
    if (!isMet(world, type.on) || phase.stage == Stage::Resting) return tile.ceiling;
    if (phase.stage == Stage::Warning) {
        const bool dips = phase.ticksIn % 8 < 4 && tile.ceiling - kCrusherShudder >= tile.floor + kHeadroom;
        return dips ? tile.ceiling - kCrusherShudder : tile.ceiling;
    }
    const bool hasBody = cellAt(world.player.position) == cell || world.occupancy[cell] > 0;
    const Fixed lowest = std::min(tile.ceiling, tile.floor + (hasBody ? kGapOverBody : kGapOverFloor));
    const Fixed down = std::min({Fixed(1), Fixed::ratio(phase.ticksIn + 1, kCrusherFallTicks),
                                 Fixed::ratio(kHazardStrikeTicks - 1 - phase.ticksIn, kCrusherRiseTicks)});
    return tile.ceiling - (tile.ceiling - lowest) * down;
}

}  // namespace castellan
