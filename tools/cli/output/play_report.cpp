#include "tools/cli/output/play_report.hpp"

#include <fmt/core.h>

#include "game/hud/short_text.hpp"
#include "game/persist/world_json.hpp"

namespace castellan {

std::string playFields(const World& world, bool rulesMatch) {
    constexpr std::array kOutcomes{"playing", "died", "exit", "secret-exit"};
    const Player& player = world.player;
    const auto count = [&](int Counts::*member) {
        return fmt::format(R"({{"found": {}, "total": {}}})", world.found.*member, world.total.*member);
    };
    return fmt::format(
        R"("ticks": {}, "finished": {}, "state_hash": "{}", "rules_match": {}, )"
        R"("player": {{"x": {}, "y": {}, "angle": {}, "health": {}, "ammo": {}, "score": {}}}, )"
        R"("outcome": "{}", "seconds": {:.2f}, "damage_taken": {}, "lowest_ammo": {}, )"
        R"("kills": {}, "secrets": {}, "treasure": {})",
        world.tick, world.finished(), stateHash(world), rulesMatch, static_cast<double>(player.position.x),
        static_cast<double>(player.position.y), player.angle.degrees(), player.health, player.ammo, player.score,
        kOutcomes[static_cast<int>(world.outcome)], static_cast<double>(world.tick) / kTicksPerSecond,
        world.damageTaken, world.lowestAmmo, count(&Counts::kills), count(&Counts::secrets), count(&Counts::treasure));
}

std::string playSummary(const World& world) {
    return fmt::format(
        "  damage taken {}, lowest ammunition {}; left with {} health and {} rounds\n"
        "  kills {}/{}, secrets {}/{}, treasure {}/{}",
        world.damageTaken, world.lowestAmmo, world.player.health, world.player.ammo, world.found.kills,
        world.total.kills, world.found.secrets, world.total.secrets, world.found.treasure, world.total.treasure);
}

std::string playTime(const World& world) {
    return std::string(clockText(world.tick / kTicksPerSecond).view());
}

}  // namespace castellan
