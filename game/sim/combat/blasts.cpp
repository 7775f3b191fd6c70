#include "game/sim/combat/blasts.hpp"

#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/geometry.hpp"

namespace castellan {

int blastDamage(const World& world, const Blast& blast, Point3 centre, Point3 body) {
    if (boxDistance(centre.position, body.position) >= blast.radius) return 0;
    const Fixed distance = std::max(kHalf, distanceBetween(centre, body));
    if (distance >= blast.radius || !visiblePartOf(world, centre, body)) return 0;
    return static_cast<int>(std::int64_t{blast.damage} * (blast.radius - distance).raw / (blast.radius - kHalf).raw);
}

void explode(World& world, DefinitionId source, Point3 centre) {
    const Blast& blast = world.definition(source).blast;
    if (blast.radius == 0) return;
    showEffect(world, blast.effect, centre);
    hurtPlayer(world, blastDamage(world, blast, centre, world.player.eye()), centre.position);
    for (Actor& actor : world.actors) {
        if (!actor.canBeHurt() || boxDistance(centre.position, actor.position) >= blast.radius) continue;
        if (const int damage = blastDamage(world, blast, centre, world.eyeOf(actor))) hurtEnemy(world, actor, damage);
    }
    makeNoise(world, cellAt(centre.position));
}

void burnFuses(World& world) {
    // All burn before any goes off, so that a chain runs as fast in one direction as in the other.
    std::array<const Actor*, kMostBlastsPerTick> due{};
    int count = 0;
    for (Actor& actor : world.actors) {
        if (actor.fuseTicks == 0 || (actor.fuseTicks == 1 && count == kMostBlastsPerTick)) continue;
        if (--actor.fuseTicks == 0) due[count++] = &actor;
    }
    for (int i = 0; i < count; ++i) explode(world, due[i]->definition, world.eyeOf(*due[i]));
}

}  // namespace castellan
