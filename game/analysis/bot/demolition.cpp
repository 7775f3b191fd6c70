#include "game/analysis/bot/demolition.hpp"

#include "game/analysis/bot/fighter.hpp"
#include "game/sim/combat/blasts.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"

namespace castellan::bot {
namespace {

constexpr int kFarthestRetreat = 12;
constexpr std::size_t kLongestChainForeseen = 48;
constexpr int kTicksPerSearch = 8;
/// The bot stands only roughly in the middle of a cell.
constexpr Fixed kSafetyMargin = Fixed::ratio(1, 4);

const Blast& blastOf(const World& world, const Actor& actor) {
    return world.definition(actor.definition).blast;
}

/// The target, and what it would set off.
std::vector<const Actor*> chainFrom(const World& world, const Actor& target) {
    std::vector<const Actor*> chain{&target};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        const Actor& source = *chain[next];
        for (const Actor& other : world.actors) {
            if (other.mind != Actor::Mind::Inert || chain.size() == kLongestChainForeseen) continue;
            const bool isHit = blastDamage(world, blastOf(world, source), world.eyeOf(source), world.eyeOf(other)) > 0;
            if (isHit && std::ranges::count(chain, &other) == 0) chain.push_back(&other);
        }
    }
    return chain;
}

bool canHit(const World& world, Point3 eye, const Actor& target) {
    const Fixed distance = length(target.position - eye.position);
    const DefinitionId weapon = weaponFor(world, distance);
    return weapon != kNoDefinition && distance <= world.definition(weapon).weapon.range &&
           std::ranges::all_of(kCompass, [&](Cell aside) {
               return visiblePartOf(world, {eye.position + Position{aside.x, aside.y} * kSafetyMargin, eye.z},
                                    world.eyeOf(target))
                   .has_value();
           });
}

}  // namespace

std::optional<Cell> Demolition::chooseStand(const World& world, const Route& route, const Actor& target,
                                            std::optional<int> region) {
    const Cell here = cellAt(world.player.position);
    surroundings_.flood(
        intersection(squareAround(here, kFarthestRetreat), world.map.bounds()), here,
        [&](Cell from, Cell to) { return isSafeStep(world, from, to) && (!region || route.regions[to] == *region); },
        kFarthestRetreat);
    const std::vector<const Actor*> chain = chainFrom(world, target);
    std::optional<Cell> best;
    int leastHarm = INT_MAX;
    for (int index = 0; index < surroundings_.reachedCount() && leastHarm > 0; ++index) {
        const Cell cell = surroundings_.reached(index);
        const Point3 eye = world.map.eyeAt(centreOf(cell));
        if (cell == target.from || !canHit(world, eye, target)) continue;
        int harm = 0;
        for (const Actor* link : chain) {
            Blast blast = blastOf(world, *link);
            if (blast.radius > 0) blast.radius += kSafetyMargin;
            harm += blastDamage(world, blast, world.eyeOf(*link), eye);
        }
        if (harm < leastHarm) best = cell;
        leastHarm = std::min(leastHarm, harm);
    }
    return best;
}

std::optional<Intent> Demolition::destroy(const World& world, const Route& route, const Actor& target,
                                          std::optional<int> region) {
    const Position at = world.player.position;
    if (target.thing != target_ || (!stand_ && world.tick % kTicksPerSearch == 0))
        stand_ = chooseStand(world, route, target, region);
    target_ = target.thing;
    if (!stand_) return std::nullopt;
    const bool isThere = cellAt(at) == *stand_ && headingToCentre(at) == Position{};
    const std::optional<Intent> walk =
        isThere ? std::nullopt : navigator_.walkTo(world, route, {*stand_}, 2 * kFarthestRetreat);
    if (walk) return walk;
    if (!isThere || !canHit(world, world.map.eyeAt(centreOf(*stand_)), target)) {
        stand_.reset();
        return std::nullopt;
    }
    const DefinitionId weapon = weaponFor(world, length(target.position - centreOf(*stand_)));
    return Intent{{}, target.position, false, world.player.weapon == weapon, weapon};
}

bool isFuseBurning(const World& world) {
    return std::ranges::any_of(world.actors, [&](const Actor& actor) {
        return actor.fuseTicks > 0 &&
               boxDistance(actor.position, world.player.position) < 2 * blastOf(world, actor).radius + 2;
    });
}

}  // namespace castellan::bot
