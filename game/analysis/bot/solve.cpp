#include "game/analysis/bot/solve.hpp"

#include <fmt/core.h>

#include "game/analysis/bot/bot.hpp"
#include "game/analysis/wording.hpp"
#include "game/sim/step.hpp"

namespace castellan {
namespace {

constexpr int kMostAttempts = 8;
/// Over all attempts.
constexpr int kMostMinutes = 120;

}  // namespace

Playthrough solve(const World& start, const std::function<void(const Playthrough&)>& watch) {
    const Route route = findRoute(*start.level, start.difficulty);
    int ticksLeft = kMostMinutes * 60 * kTicksPerSecond;
    for (int attempt = 0;; ++attempt) {
        Playthrough run{start, {}, {}, attempt + 1};
        Bot bot(start, route, attempt);
        for (std::optional<Command> command; ticksLeft > 0 && (command = bot.play(run.world)); --ticksLeft) {
            step(run.world, run.commands.emplace_back(*command));
            if (watch && run.world.tick % kTicksPerSecond == 0) watch(run);
        }
        if (run.world.finished()) return run;
        const Cell cell = cellAt(run.world.player.position);
        run.failure = ticksLeft > 0 ? bot.failure()
                                    : fmt::format("gave up at {} after {} minutes of play", spell(cell), kMostMinutes);
        if (ticksLeft == 0 || run.attempts == kMostAttempts || route.verdict != Verdict::Reachable) return run;
    }
}

}  // namespace castellan
