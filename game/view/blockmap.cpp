#include "game/view/blockmap.hpp"

#include <utility>

#include "engine/render/visibility.hpp"
#include "game/view/thing_collector.hpp"

namespace castellan {
namespace {

constexpr int kBlockBits = 3;
/// How far from its own cell an ordinary thing can show, or a pushwall slide.
constexpr int kReachCells = 2;
constexpr std::size_t kUsualUnlinked = 256;
/// It is quicker to put this many in the scene than to find out which of them may show.
constexpr std::size_t kFewThings = 512;
constexpr std::size_t kThingsWorthAnEffect = 64;
constexpr std::size_t kBlocksWorthAThing = 16;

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

}  // namespace

Blockmap::Blockmap(const Level& level, const LevelAssets& assets, const Scene& scene)
    : assets_(assets),
      thingsByBlock_({(level.cells.width() >> kBlockBits) + 1, (level.cells.height() >> kBlockBits) + 1}),
      entities_(level.things.size()) {
    unlinked_.reserve(kUsualUnlinked);
    listAnimations(level, scene);
    standingCost_ += thingsByBlock_.values().size() / kBlocksWorthAThing +
                     kThingsWorthAnEffect * std::ranges::count(assets.textures, nullptr, &Texture::atlas);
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
    for (const std::vector<int>& textures : animationsByBlock_.values()) standingCost_ += textures.size();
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

Rect Blockmap::cellsWorthLookingAt(const Scene& scene, const World& world, const Camera& camera, Size view, bool simd) {
    const std::size_t things = entities_.size() + unlinked_.size() + world.projectiles.size() + world.effects.size();
    if (things + standingCost_ <= kFewThings) return scene.map.bounds();
    Fixed highest = highestThing_;
    for (const auto* particles : {&world.projectiles, &world.effects}) {
        for (const Particle& particle : *particles) {
            const Appearance& appearance = world.definition(particle.definition).appearance;
            highest = std::max(highest, particle.elevation + appearance.lift + appearance.height);
        }
    }
    return Sightlines(scene, camera, view, chooseKernels(simd), strip_).cellsInView(highest);
}

void Blockmap::fill(Scene& scene, const Moment& moment, const Camera& camera, Size view, bool simd) {
    using Kind = Entity::Kind;
    const World& world = *moment.world;
    const auto animate = [&](const std::vector<int>& textures) {
        for (const int texture : textures) {
            scene.textures[texture] = assets_.textures[texture].frameAt(moment.time, 0, simd);
            scene.bakedPlanes.show(texture, scene.textures[texture]);
            scene.bakedWalls.show(texture, scene.textures[texture]);
        }
    };
    animate(animationsEverywhere_);
    scene.sprites.clear();
    scene.props.clear();
    const bool anyThings = !entities_.empty() || !world.projectiles.empty() || !world.effects.empty();
    if ((!anyThings && animationsByBlock_.values().empty()) || rectOf(view).empty()) return;

    const Rect nearView = grown(cellsWorthLookingAt(scene, world, camera, view, simd), kReachCells);
    const ThingCollector collector{assets_, moment, nearView, camera.position, simd, scene};
    const auto isNear = [&](Position position) { return nearView.contains(cellAt(position)); };
    const auto addThing = [&](int thing) {
        const Entity body = entities_[thing];
        if (body.kind == Kind::Scenery) collector.addScenery(world.level->things[thing]);
        if (body.kind == Kind::Item) collector.addItem(world.items[body.index]);
        if (body.kind == Kind::Actor) collector.addActor(world.actors[body.index]);
    };

    const Cell first = blockOf({nearView.x, nearView.y});
    const Cell count = blockOf({nearView.right(), nearView.bottom()}) - first + Cell{1, 1};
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
