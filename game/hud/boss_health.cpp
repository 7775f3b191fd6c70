#include "game/hud/widgets.hpp"

namespace castellan::hud {

std::optional<int> bossInFight(const World& world) {
    std::optional<int> nearest;
    const auto distance = [&](int actor) { return length(world.actors[actor].position - world.player.position); };
    for (int i = 0; i < std::ssize(world.actors); ++i) {
        const Actor& actor = world.actors[i];
        if (actor.mind != Actor::Mind::Hunting || world.definition(actor.definition).enemy.phases.size() < 2) continue;
        if (!nearest || distance(i) < distance(*nearest)) nearest = i;
    }
    return nearest;
}

int drawBossHealth(const Canvas& canvas, const World& world, const Actor& boss) {
    constexpr Rect kGauge{-75, 15, 150, 4};
    const Inks& ink = canvas.art.ink;
    const Definition& definition = world.definition(boss.definition);
    const Canvas top = canvas.anchored(1, 0);
    top.panel({kGauge.x - 3, 2, kGauge.width + 6, kGauge.bottom() + 1});
    const bool shielded = world.stateOf(boss.definition, boss.animation).shielded;
    const std::string_view title = shielded ? std::string_view("Shielded") : definition.title;
    top.text(fitted(canvas.art.small, title, kGauge.width), {0, 3}, ink.brass, Align::Centre);
    top.gauge(kGauge, boss.health, std::max(1, definition.enemy.health[static_cast<int>(world.difficulty)]),
              shielded ? ink.blue : ink.red);
    for (const Phase& phase : definition.enemy.phases) {
        top.fill({kGauge.x + kGauge.width * phase.healthPercent / 100, kGauge.y, 1, kGauge.height}, ink.black);
    }
    return kGauge.bottom() + 3;
}

}  // namespace castellan::hud
