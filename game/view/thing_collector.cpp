#include "game/view/thing_collector.hpp"

#include "game/assets/poses.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

/// An enemy rises to a step before its centre is over it, and sinks only once its centre has left it.
Fixed elevationOf(const Actor& actor, Position position, const TileMap& map) {
    const Fixed floor = map[cellAt(position)].floor;
    if (!actor.alive()) return floor;
    const Cell higher = map[actor.from].floor > map[actor.to].floor ? actor.from : actor.to;
    const Position away = position - centreOf(higher);
    const Fixed share = std::clamp<Fixed>(std::max(abs(away.x), abs(away.y)) * 2 - 1, 0, 1);
    return std::max(floor, map[higher].floor + (floor - map[higher].floor) * share);
}

/// A death that has fewer pictures than states stays on its last, where any other would begin again.
int frameOf(const State& state, const Texture& texture, StateId dying) {
    if (dying == kNoState) return state.frame;
    const int last = texture.stepCount(state.tag) - 1;
    return last < 0 ? state.frame : std::min(state.frame, last);
}

}  // namespace

void ThingCollector::add(DefinitionId id, Point3 place, Angle angle, const State* state, bool fullbright,
                         StateId dying) const {
    const Definition& definition = moment.world->definition(id);
    const Appearance& appearance = definition.appearance;
    const Position position = place.position;
    const Fixed z = place.z + appearance.lift;
    if (state != nullptr && state->hidden) return;
    if (const TextureId sprite = spriteOf(definition, state); sprite != kNoTexture) {
        const Texture& texture = assets.textures[sprite];
        const int side = texture.isStill() ? 0 : sideSeen(angle, Angle::toward(viewer - position));
        const ImageView image =
            state == nullptr ? texture.frameAt(moment.time, side, simd)
                             : texture.pose(state->tag, frameOf(*state, texture, dying), side, moment.time, simd);
        const bool slumps = dying != kNoState && assets.falls[id] &&
                            sprite == spriteOf(definition, &definition.states[definition.enemy.stand]);
        scene.sprites.push_back({slumps ? assets.falls[id]->frame(fallStepOf(definition, dying)) : image, position,
                                 heightOf(definition, image, state, assets), z,
                                 fullbright || (state != nullptr && state->flash)});
    } else if (const Mesh* mesh = assets.meshes[id].get()) {
        const double spin = dying == kNoState ? appearance.mesh->spinDegreesPerSecond : 0;
        const Angle spun = Angle::fromDegrees(spin * static_cast<double>(moment.time) / kSecond);
        const TextureId texture = appearance.mesh->texture;
        const ImageView image =
            texture == kNoTexture ? ImageView{} : assets.textures[texture].frameAt(moment.time, 0, simd);
        const bool shrinks = dying != kNoState && definition.category == Category::Enemy;
        const Fixed height = appearance.height * (shrinks ? kFallHeights[fallStepOf(definition, dying)] : 1);
        scene.props.push_back({mesh, position, angle + spun, height, z, image, appearance.mesh->chrome});
    }
}

void ThingCollector::addScenery(const Thing& thing) const {
    if (!isMet(*moment.world, thing.on)) return;
    add(thing.definition, onFloor(thing.position), thing.angle, nullptr, thing.lightRadius > 0);
}

void ThingCollector::addItem(const Item& item) const {
    if (item.taken) return;
    const Angle angle = item.thing < 0 ? Angle{} : moment.world->level->things[item.thing].angle;
    add(item.definition, onFloor(item.position), angle, nullptr, moment.world->definition(item.definition).item.key);
}

void ThingCollector::addActor(const Actor& actor) const {
    const Position position = moment.between(actor.previousPosition, actor.position);
    const Fixed elevation = actor.airborne ? moment.between(actor.previousElevation, actor.elevation)
                                           : elevationOf(actor, position, scene.map);
    add(actor.definition, {position, elevation}, actor.angle, &moment.world->stateOf(actor.definition, actor.animation),
        false, actor.canBeHurt() ? kNoState : actor.animation.state);
}

void ThingCollector::addParticles(const std::vector<Particle>& particles) const {
    for (const Particle& particle : particles) {
        if (!nearView.contains(cellAt(particle.position))) continue;
        const Fixed climbed = particle.position == particle.previousPosition ? 0 : particle.climb;
        add(particle.definition,
            {moment.between(particle.previousPosition, particle.position),
             moment.between(particle.elevation - climbed, particle.elevation)},
            Angle::toward(particle.velocity), &moment.world->stateOf(particle.definition, particle.animation), true);
    }
}

}  // namespace castellan
