#include "game/sim/hazards.hpp"

#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

struct HazardPhase {
    enum class Stage : std::uint8_t { Resting, Warning, Striking };

    Stage stage = Stage::Resting;
    int ticksIn = 0;
};
using Stage = HazardPhase::Stage;

constexpr int kHazardWarningTicks = 56;
constexpr int kHazardStrikeTicks = 42;
constexpr int kTicksPerBlow = 14;
constexpr int kTicksPerSizzle = 24;
/// Farther from the player, a hazard is neither heard nor seen to steam.
constexpr int kShownCells = 14;
constexpr int kCrusherFallTicks = 7;
constexpr int kCrusherRiseTicks = 21;
constexpr Fixed kCrusherShudder = Fixed::ratio(1, 48);
constexpr Fixed kGapOverFloor = Fixed::ratio(1, 16);
/// Above the eye, so that the view never enters the ceiling.
constexpr Fixed kGapOverBody = Fixed::ratio(5, 8);

int ticksOf(Fixed seconds) {
    return floorToInt(seconds * kTicksPerSecond + kHalf);
}

/// A period ends with its strike, so a hazard with no offset is at rest as the level begins.
HazardPhase phaseOf(const Hazard& hazard, int tick) {
    const int period = ticksOf(hazard.periodSeconds);
    const int into = (tick + period - ticksOf(hazard.offsetSeconds) % period) % period;
    const int strike = period - kHazardStrikeTicks;
    const int warning = strike - kHazardWarningTicks;
    if (into >= strike) return {Stage::Striking, into - strike};
    return into >= warning ? HazardPhase{Stage::Warning, into - warning} : HazardPhase{Stage::Resting, into};
}

/// The share of a whole strike that falls on this tick.
int blowAt(const World& world, Cell cell) {
    const Hazard* hazard = hazardAt(world, cell);
    if (hazard == nullptr) return 0;
    const HazardPhase phase = phaseOf(*hazard, world.tick);
    if (phase.stage != Stage::Striking || phase.ticksIn % kTicksPerBlow != kTicksPerBlow / 2) return 0;
    constexpr int kBlows = kHazardStrikeTicks / kTicksPerBlow;
    const int blow = phase.ticksIn / kTicksPerBlow;
    return hazard->strike * (blow + 1) / kBlows - hazard->strike * blow / kBlows;
}

void show(World& world, Cell cell) {
    const Hazard* hazard = hazardAt(world, cell);
    if (hazard == nullptr) return;
    const HazardPhase phase = phaseOf(*hazard, world.tick);
    if (phase.stage == Stage::Resting || phase.ticksIn != 0) return;
    const bool crushes = hazard->kind == Hazard::Kind::Crusher;
    const bool strikes = phase.stage == Stage::Striking;
    const std::string_view steam = strikes ? "steam" : "steam-warning";
    const std::string_view crusher = strikes ? "crusher" : "crusher-warning";
    world.events.push_back(
        {.kind = Event::Kind::Hazard, .position = centreOf(cell), .sound = crushes ? crusher : steam});
    const MachineEffects& effects = world.level->effects;
    if (!crushes) showEffect(world, strikes ? effects.steam : effects.steamWarning, world.map.eyeAt(centreOf(cell)));
}

void burnFeet(World& world, Cell cell) {
    const Fixed damage = damageAt(world, cell);
    if (damage == 0 || world.player.elevation > world.map[cell].floor || world.outcome != Outcome::Playing) return;
    burnPlayer(world, damage);
    if (world.tick % kTicksPerSizzle != 0) return;
    world.events.push_back(
        {.kind = Event::Kind::Hazard, .position = world.player.position, .sound = "burn", .atPlayer = true});
}

}  // namespace

Fixed damageAt(const World& world, Cell cell) {
    const CellType& type = world.level->typeAt(cell);
    return type.damage && !isMet(world, type.on) ? 0 : world.level->damageAt(cell);
}

const Hazard* hazardAt(const World& world, Cell cell) {
    const CellType& type = world.level->typeAt(cell);
    return type.hazard && isMet(world, type.on) ? &*type.hazard : nullptr;
}

int ticksUntilStrike(const Hazard& hazard, int tick) {
    const HazardPhase phase = phaseOf(hazard, tick);
    if (phase.stage == Stage::Striking) return 0;
    if (phase.stage == Stage::Warning) return kHazardWarningTicks - phase.ticksIn;
    return ticksOf(hazard.periodSeconds) - kHazardStrikeTicks - phase.ticksIn;
}

void runHazards(World& world) {
    const Cell here = cellAt(world.player.position);
    burnFeet(world, here);
    if (!world.level->hasHazards) return;
    forEachCell(intersection(squareAround(here, kShownCells), world.map.bounds()),
                [&](Cell cell) { show(world, cell); });
    hurtPlayer(world, blowAt(world, here), world.player.position);
    // Only hunters blunder into one, so that nothing dies before the player has had a hand in it.
    for (Actor& actor : world.actors) {
        if (actor.mind != Actor::Mind::Hunting) continue;
        if (const int blow = blowAt(world, cellAt(actor.position))) hurtEnemy(world, actor, blow);
    }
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
