#include "game/sim/player/exit.hpp"

#include "game/sim/player/pickups.hpp"

#include <algorithm>

namespace castellan {
namespace {

constexpr int kCompletionBonus = 10'000;
constexpr int kBonusPerSecond = 100;
constexpr int kMostSecondsPaid = 3'600;

}  // namespace

Tally tallyOf(const World& world) {
    Tally tally;
    const auto share = [&](int Counts::*count) {
        if (world.total.*count == 0) return 100;
        if (world.found.*count == world.total.*count) tally.completionBonus += kCompletionBonus;
        return 100 * world.found.*count / world.total.*count;
    };
    tally.killPercent = share(&Counts::kills);
    tally.secretPercent = share(&Counts::secrets);
    tally.treasurePercent = share(&Counts::treasure);
    tally.seconds = world.tick / kTicksPerSecond;
    const int secondsSpared = world.level->parSeconds.value_or(0) - tally.seconds;
    tally.timeBonus = kBonusPerSecond * std::clamp(secondsSpared, 0, kMostSecondsPaid);
    return tally;
}

void takeExit(World& world, Cell cell) {
    const bool isSecret = cell != kNoExitCell && world.level->typeAt(cell).exit == Exit::Secret;
    world.outcome = isSecret ? Outcome::ExitedSecretly : Outcome::Exited;
    world.exitCell = cell;
    const Tally tally = tallyOf(world);
    addScore(world, tally.completionBonus + tally.timeBonus);
    world.events.push_back(
        {.kind = Event::Kind::LevelFinished, .position = centreOf(cell), .sound = "exit", .atPlayer = true});
}

}  // namespace castellan
