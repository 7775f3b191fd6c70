#include "game/view/lamplight.hpp"

#include "game/sim/geometry.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

/// Farther from the viewer, a moving lamp is left out.
constexpr Fixed kFarthestMoving = 28;
/// Of a state with a "flash" and no "light" of its own.
constexpr Fixed kShotRadius = 4;
constexpr int kShotLight = 96;
/// In steps of a ray, for one tick. Past it, a lamp that is switched on lights only what is near.
constexpr std::int64_t kSwitchingBudget = 20'000'000;

Lamp lampOf(const Level& level, const Thing& thing) {
    const Appearance& appearance = level.definitions[thing.definition].appearance;
    return {thing.position, thing.lightRadius, std::clamp<Fixed>(appearance.lift + appearance.height - 1, 0, 64)};
}

bool isCarried(const Level& level, const Thing& thing) {
    return level.definitions[thing.definition].category == Category::Enemy;
}

bool isSwitched(const Level& level, const Thing& thing) {
    return thing.lightRadius > 0 && !isCarried(level, thing) &&
           (thing.on != kAlways || canSend(level.definitions[thing.definition]));
}

Fixed carriedRadius(const World& world, const Actor& actor) {
    if (!actor.alive()) return 0;
    return actor.summoned() ? world.definition(actor.definition).appearance.lightRadius
                            : world.level->things[actor.thing].lightRadius;
}

Fixed liftOf(const Scene& scene, Point3 flame) {
    return std::clamp<Fixed>(flame.z - kHalf - scene.map[cellAt(flame.position)].floor, 0, 64);
}

}  // namespace

std::vector<Lamp> steadyLampsOf(const Level& level, Difficulty difficulty) {
    std::vector<Lamp> lamps;
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        if (type.lightRadius > 0 && type.on == kAlways) lamps.push_back({centreOf(cell), type.lightRadius});
    });
    for (const Thing& thing : level.things) {
        const bool isSteady = thing.lightRadius > 0 && !isSwitched(level, thing) && !isCarried(level, thing);
        if (isSteady && appears(thing, difficulty)) lamps.push_back(lampOf(level, thing));
    }
    return lamps;
}

bool hasSwitchedLamps(const Level& level) {
    return std::ranges::any_of(level.cellTypes,
                               [](const CellType& type) { return type.lightRadius > 0 && type.on != kAlways; }) ||
           std::ranges::any_of(level.things, [&](const Thing& thing) { return isSwitched(level, thing); });
}

Lamplight::Lamplight(const Level& level, const Scene& scene)
    : relighter_(scene.lights, !scene.lights.flat && hasSwitchedLamps(level)) {
    if (scene.lights.flat) return;
    for (ConditionId on = 0; on < std::ssize(level.conditions); ++on) {
        for (const Cell cell : level.conditions[on].cells) {
            if (const Fixed radius = level.typeAt(cell).lightRadius; radius > 0)
                switched_.push_back({{centreOf(cell), radius}, on});
        }
    }
    for (int index = 0; index < std::ssize(level.things); ++index) {
        const Thing& thing = level.things[index];
        if (isSwitched(level, thing)) switched_.push_back({lampOf(level, thing), thing.on, index});
    }
    if (!switched_.empty()) isThere_.resize(level.things.size());
    openDoors_.reserve(level.doors.size());
    glowingActors_.reserve(Relighter::kMostMoving);
    moving_.reserve(Relighter::kMostMoving);
}

void Lamplight::followWorld(Scene& scene, const World& world) {
    if (scene.lights.flat) return;
    const Level& level = *world.level;
    openDoors_.clear();
    for (int index = 0; index < std::ssize(world.doors); ++index) {
        if (world.doors[index].openness > 0) openDoors_.push_back(index);
    }
    glowingActors_.clear();
    for (int index = 0; index < std::ssize(world.actors) && glowingActors_.size() < Relighter::kMostMoving; ++index) {
        const Actor& actor = world.actors[index];
        const State& state = world.stateOf(actor.definition, actor.animation);
        const bool glows = state.flash || state.lightRadius > 0 || carriedRadius(world, actor) > 0;
        if (glows && boxDistance(actor.position, world.player.position) < kFarthestMoving)
            glowingActors_.push_back(index);
    }
    if (switched_.empty()) return;

    std::ranges::fill(isThere_, 1);
    for (const Item& item : world.items) {
        if (item.taken && item.thing >= 0) isThere_[item.thing] = 0;
    }
    for (const Actor& actor : world.actors) {
        if (!actor.canBeHurt() && !actor.summoned()) isThere_[actor.thing] = 0;
    }
    relighter_.clearMoving(scene.lights);
    const std::int64_t workBefore = relighter_.work();
    for (Switched& each : switched_) {
        const bool isLit = each.thing < 0 ? isMet(world, each.on)
                                          : isPresent(world, level.things[each.thing]) && isThere_[each.thing] != 0;
        if (isLit == each.isLit) continue;
        if (isLit && relighter_.work() - workBefore > kSwitchingBudget)
            each.lamp.radius = std::min<Fixed>(each.lamp.radius, kLeastReach);
        relighter_.switchLamp(scene.lights, level.map, each.lamp, each.isLit = isLit);
    }
}

void Lamplight::offer(Lamp lamp, Position viewer) {
    const auto distanceTo = [&](const Lamp& other) { return boxDistance(other.position, viewer); };
    if (lamp.radius <= 0 || distanceTo(lamp) >= kFarthestMoving) return;
    if (moving_.size() < Relighter::kMostMoving) return moving_.push_back(lamp);
    Lamp& farthest = *std::ranges::max_element(moving_, {}, distanceTo);
    if (distanceTo(lamp) < distanceTo(farthest)) farthest = lamp;
}

void Lamplight::offerFlashes(const Scene& scene, const Moment& moment, Position viewer) {
    const World& world = *moment.world;
    const auto flash = [&](Point3 flame, Fixed radius, int strength) {
        offer({flame.position, radius, liftOf(scene, flame), moment.reducedFlashing ? strength / 4 : strength}, viewer);
    };
    for (const int index : glowingActors_) {
        const Actor& actor = world.actors[index];
        const State& state = world.stateOf(actor.definition, actor.animation);
        const Point3 flame{moment.between(actor.previousPosition, actor.position), world.eyeOf(actor).z};
        offer({flame.position, carriedRadius(world, actor), liftOf(scene, flame)}, viewer);
        if (state.lightRadius > 0 || state.flash)
            flash(flame, state.lightRadius > 0 ? state.lightRadius : kShotRadius, kShotLight);
    }
    for (const auto* particles : {&world.projectiles, &world.effects}) {
        for (const Particle& particle : *particles) {
            const Fixed own = world.stateOf(particle.definition, particle.animation).lightRadius;
            const Fixed radius = own > 0 ? own : world.definition(particle.definition).appearance.lightRadius;
            if (radius > 0)
                flash({moment.between(particle.previousPosition, particle.position), particle.middle().z}, radius,
                      kLampLight);
        }
    }
    const Player& player = world.player;
    if (player.weapon == kNoDefinition) return;
    const Point3 hands{moment.between(player.previousPosition, player.position), player.eye().z};
    const State& held = world.stateOf(player.weapon, player.weaponAnimation);
    if (held.flash) flash(hands, held.lightRadius, kLampLight);
    if (!held.flash) offer({hands.position, held.lightRadius, liftOf(scene, hands)}, viewer);
}

void Lamplight::shine(Scene& scene, const Moment& moment, Position viewer) {
    if (scene.lights.flat) return;
    relighter_.clearMoving(scene.lights);
    moving_.clear();
    for (const int index : openDoors_) {
        const Cell door = moment.world->level->doors[index];
        if (boxDistance(centreOf(door), viewer) >= kFarthestMoving) continue;
        if (const std::optional<Lamp> spill = spillThroughDoor(scene.lights, scene.map, door)) offer(*spill, viewer);
    }
    offerFlashes(scene, moment, viewer);
    relighter_.shineMoving(scene.lights, scene.map, moving_);
}

}  // namespace castellan
