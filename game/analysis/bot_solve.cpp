#include "game/analysis/bot_solve.hpp"

#include <fmt/core.h>

#include "game/analysis/bot.hpp"
#include "game/sim/step.hpp"

namespace castellan {
namespace {

/// Over all attempts.
constexpr int kMostMinutes = 120;

}  // namespace

Playthrough solve(const World& start) {
    const Route route = findRoute(*start.level, start.difficulty);
    int ticksLeft = kMostMinutes * 60 * kTicksPerSecond;
    for (int attempt = 0;; ++attempt) {
        Playthrough run{start, {}, {}, attempt + 1};
        Bot bot(start, route, attempt);
        for (std::optional<Command> command; ticksLeft > 0 && (command = bot.play(run.world)); --ticksLeft) {
            step(run.world, run.commands.emplace_back(*command));
        }
        if (run.world.finished()) return run;
        const Cell cell = cellAt(run.world.player.position);
        run.failure = ticksLeft > 0
                          ? bot.failure()
                          : fmt::format("gave up at ({}, {}) after {} minutes of play", cell.x, cell.y, kMostMinutes);
        if (ticksLeft == 0 || run.attempts == kMostAttempts || route.verdict != Verdict::Reachable) return run;
    }
}

}  // namespace castellan
