#include "game/view/blockmap.hpp"

#include <utility>
#include "engine/render/visibility.hpp"
#include "game/assets/poses.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr int kBlockBits = 3;
/// How far from its own cell an ordinary thing can show, or a pushwall slide.
constexpr int kReachCells = 2;
constexpr std::size_t kUsualUnlinked = 256;

Cell blockOf(Cell cell) {
    return {cell.x >> kBlockBits, cell.y >> kBlockBits};
}

bool isWide(const Definition& definition, const Mesh* mesh, const LevelAssets& assets) {
    const Appearance& appearance = definition.appearance;
    if (mesh != nullptr) return mesh->radius * static_cast<float>(appearance.height) > kReachCells;
    if (appearance.sprite == kNoTexture || !assets.textures[appearance.sprite].atlas())
        return appearance.height > kReachCells;
    const Size size = assets.textures[appearance.sprite].frameAt(0).size();
    return Fixed::saturated(std::int64_t{appearance.height.raw} * size.width / size.height) > kReachCells;
}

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

/// Adds things to the scene for one frame.
struct Collector {
    const LevelAssets& assets;
    const Moment& moment;
    Rect near;
    Position viewer;
    bool simd;
    Scene& scene;

    Point3 onFloor(Position position) const { return {position, scene.map[cellAt(position)].floor}; }

    /// `dying` is the state of a body that has been destroyed.
    void add(DefinitionId id, Point3 place, Angle angle, const State* state, bool fullbright,
             StateId dying = kNoState) const {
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

    void addScenery(const Thing& thing) const {
        if (!isMet(*moment.world, thing.on)) return;
        add(thing.definition, onFloor(thing.position), thing.angle, nullptr, thing.lightRadius > 0);
    }

    void addItem(const Item& item) const {
        if (item.taken) return;
        const Angle angle = item.thing < 0 ? Angle{} : moment.world->level->things[item.thing].angle;
        add(item.definition, onFloor(item.position), angle, nullptr,
            moment.world->definition(item.definition).item.key);
    }

    void addActor(const Actor& actor) const {
        const Position position = moment.between(actor.previousPosition, actor.position);
        const Fixed elevation = actor.airborne ? moment.between(actor.previousElevation, actor.elevation)
                                               : elevationOf(actor, position, scene.map);
        add(actor.definition, {position, elevation}, actor.angle,
            &moment.world->stateOf(actor.definition, actor.animation), false,
            actor.canBeHurt() ? kNoState : actor.animation.state);
    }

    void addParticles(const std::vector<Particle>& particles) const {
        for (const Particle& particle : particles) {
            if (!near.contains(cellAt(particle.position))) continue;
            const Fixed climbed = particle.position == particle.previousPosition ? 0 : particle.climb;
            add(particle.definition,
                {moment.between(particle.previousPosition, particle.position),
                 moment.between(particle.elevation - climbed, particle.elevation)},
                Angle::toward(particle.velocity), &moment.world->stateOf(particle.definition, particle.animation),
                true);
        }
    }
};

}  // namespace

Blockmap::Blockmap(const Level& level, const LevelAssets& assets, const Scene& scene)
    : assets_(assets),
      thingsByBlock_({(level.cells.width() >> kBlockBits) + 1, (level.cells.height() >> kBlockBits) + 1}),
      entities_(level.things.size()) {
    unlinked_.reserve(kUsualUnlinked);
    listAnimations(level, scene);
    Fixed highestFloor = -kSkyHeight;
    for (const Tile& tile : scene.map.tiles.values()) highestFloor = std::max(highestFloor, tile.floor);
    for (const MovingFloor& floor : level.movingFloors) highestFloor = std::max(highestFloor, floor.to);
    highestThing_ = highestFloor + 1;
    for (int index = 0; index < static_cast<int>(level.things.size()); ++index) {
        const Thing& thing = level.things[index];
        const Appearance& appearance = level.definitions[thing.definition].appearance;
        highestThing_ = std::max(highestThing_, highestFloor + appearance.lift + appearance.height);
        const Cell block = blockOf(cellAt(thing.position));
        const bool wide = isWide(level.definitions[thing.definition], assets.meshes[thing.definition].get(), assets);
        (wide || !thingsByBlock_.contains(block) ? wideThings_ : thingsByBlock_[block]).push_back(index);
    }
}

void Blockmap::listAnimations(const Level& level, const Scene& scene) {
    const auto isAnimated = [&](TextureId texture) {
        return texture != kNoTexture && !assets_.textures[texture].isStill();
    };
    const auto addTo = [](std::vector<int>& list, TextureId texture) {
        if (std::find(list.begin(), list.end(), texture) == list.end()) list.push_back(texture);
    };
    std::vector<TextureId> unplaced{level.outerWall, level.outerWallDim};
    for (const CellType& type : level.cellTypes) unplaced.push_back(type.switchedOn);
    for (const TextureId texture : unplaced) {
        if (isAnimated(texture)) addTo(animationsEverywhere_, texture);
    }
    forEachCell(scene.map.bounds(), [&](Cell cell) {
        const auto& [faces, sides, floor, ceiling] = scene.materials[scene.map[cell].material];
        const TextureId overhead = scene.map[cell].openToSky ? scene.skyTexture : ceiling;
        for (const TextureId texture :
             {floor, overhead, faces[0], faces[1], faces[2], faces[3], sides[0], sides[1], sides[2], sides[3]}) {
            if (!isAnimated(texture)) continue;
            if (animationsByBlock_.values().empty()) animationsByBlock_ = Grid<std::vector<int>>(thingsByBlock_.size());
            addTo(animationsByBlock_[blockOf(cell)], texture);
        }
    });
}

void Blockmap::followWorld(const World& world) {
    using Kind = Entity::Kind;
    const std::vector<Thing>& things = world.level->things;
    // A world that is shown after a later one lacks what had arrived in that.
    if (world.signals.sent.size() < std::exchange(signalsSent_, world.signals.sent.size())) sceneryFor_.reset();
    for (std::size_t index = 0; sceneryFor_ != world.difficulty && index < things.size(); ++index) {
        const Definition& definition = world.definition(things[index].definition);
        const bool scenery = definition.category == Category::Scenery && !definition.breakable;
        entities_[index].kind = scenery && appears(things[index], world.difficulty) ? Kind::Scenery : Kind::Elsewhere;
    }
    sceneryFor_ = world.difficulty;
    unlinked_.clear();
    for (int index = 0; index < static_cast<int>(world.items.size()); ++index) {
        const Item& item = world.items[index];
        if (item.thing >= 0) entities_[item.thing] = {Kind::Item, index};
        if (item.thing < 0 && !item.taken) unlinked_.push_back({Kind::Item, index});
    }
    for (int index = 0; index < static_cast<int>(world.actors.size()); ++index) {
        const Actor& actor = world.actors[index];
        const bool atHome =
            !actor.summoned() && blockOf(cellAt(actor.position)) == blockOf(cellAt(things[actor.thing].position));
        if (actor.airborne || actor.summoned()) {
            const Appearance& appearance = world.definition(actor.definition).appearance;
            highestThing_ = std::max(highestThing_, world.eyeOf(actor).z + appearance.lift + appearance.height);
        }
        if (!actor.summoned()) entities_[actor.thing] = {atHome ? Kind::Actor : Kind::Elsewhere, index};
        if (!atHome) unlinked_.push_back({Kind::Actor, index});
    }
}

void Blockmap::fill(Scene& scene, const Moment& moment, const Camera& camera, Size view, bool simd) const {
    using Kind = Entity::Kind;
    const World& world = *moment.world;
    const auto animate = [&](const std::vector<int>& textures) {
        for (const int texture : textures) {
            scene.textures[texture] = assets_.textures[texture].frameAt(moment.time, 0, simd);
            scene.planes.show(texture, scene.textures[texture]);
        }
    };
    animate(animationsEverywhere_);
    scene.sprites.clear();
    scene.props.clear();
    const bool anyThings = !entities_.empty() || !world.projectiles.empty() || !world.effects.empty();
    if (!anyThings && animationsByBlock_.values().empty()) return;

    Fixed highest = highestThing_;
    for (const auto* particles : {&world.projectiles, &world.effects}) {
        for (const Particle& particle : *particles) {
            const Appearance& appearance = world.definition(particle.definition).appearance;
            highest = std::max(highest, particle.elevation + appearance.lift + appearance.height);
        }
    }
    const Collector collector{
        assets_,         moment, grown(cellsInView(scene.map, camera, view, highest), kReachCells),
        camera.position, simd,   scene};
    const auto isNear = [&](Position position) { return collector.near.contains(cellAt(position)); };
    const auto addThing = [&](int thing) {
        const Entity body = entities_[thing];
        if (body.kind == Kind::Scenery) collector.addScenery(world.level->things[thing]);
        if (body.kind == Kind::Item) collector.addItem(world.items[body.index]);
        if (body.kind == Kind::Actor) collector.addActor(world.actors[body.index]);
    };

    const Cell first = blockOf({collector.near.x, collector.near.y});
    const Cell count = blockOf({collector.near.right(), collector.near.bottom()}) - first + Cell{1, 1};
    forEachCell(intersection({first.x, first.y, count.x, count.y}, rectOf(thingsByBlock_.size())), [&](Cell block) {
        if (animationsByBlock_.contains(block)) animate(animationsByBlock_[block]);
        for (const int thing : thingsByBlock_[block]) {
            if (entities_[thing].kind == Kind::Actor || isNear(world.level->things[thing].position)) addThing(thing);
        }
    });
    for (const int thing : wideThings_) addThing(thing);
    for (const Entity entity : unlinked_) {
        if (entity.kind == Kind::Item && isNear(world.items[entity.index].position))
            collector.addItem(world.items[entity.index]);
        if (entity.kind == Kind::Actor && isNear(world.actors[entity.index].position))
            collector.addActor(world.actors[entity.index]);
    }
    collector.addParticles(world.projectiles);
    collector.addParticles(world.effects);
}

}  // namespace castellan
