#include "game/view/world_view.hpp"

#include <tuple>

#include "game/sim/geometry.hpp"
#include "game/sim/hazards.hpp"
#include "game/view/blockmap.hpp"
#include "game/view/lamplight.hpp"
#include "game/view/scene_builder.hpp"

namespace castellan {
namespace {

constexpr int kMuzzleLight = 56;
constexpr Fixed kFarthestCrusher = 64;

bool showsMuzzleFlash(const World& world) {
    return world.player.weapon != kNoDefinition &&
           world.stateOf(world.player.weapon, world.player.weaponAnimation).flash;
}

}  // namespace

struct WorldView::State {
    std::shared_ptr<const Level> level;
    Scene scene;
    const LevelAssets& assets;
    Blockmap blockmap{*level, assets, scene};
    Lamplight lamplight{*level, scene};
    std::optional<std::tuple<int, std::uint64_t, Difficulty, Outcome>> followed;
    std::vector<int> movingDoors;
    std::vector<int> movingWalls;
    std::vector<int> movingFloors;
    std::vector<Cell> tripped;
    std::optional<Cell> thrownSwitch;

    void followWorld(const World& world) {
        blockmap.followWorld(world);
        movingDoors.clear();
        for (int index = 0; index < static_cast<int>(world.doors.size()); ++index) {
            const Door& door = world.doors[index];
            scene.map.panels[index].openness = door.openness;
            if (door.openness != door.previousOpenness) movingDoors.push_back(index);
        }
        movingWalls.clear();
        for (int index = 0; index < static_cast<int>(world.pushwalls.size()); ++index) {
            const Pushwall& wall = world.pushwalls[index];
            const bool elsewhere = scene.map.blocks[index].corner != wall.cornerAfter(wall.travelled);
            if (elsewhere || wall.travelled != wall.previousTravelled) movingWalls.push_back(index);
        }
        movingFloors.clear();
        for (int index = 0; index < std::ssize(world.floors); ++index) {
            const Platform& floor = world.floors[index];
            const bool elsewhere = scene.map[level->movingFloors[index].cells.front()].floor != floor.height;
            if (elsewhere || floor.height != floor.previousHeight) movingFloors.push_back(index);
        }
        followTripped(world.signals.tripped);
        lamplight.followWorld(scene, world);
        throwSwitch(false);
        thrownSwitch = world.finished() ? std::optional(world.exitCell) : std::nullopt;
        throwSwitch(true);
    }

    void dress(Cell cell, int material) {
        scene.map.tiles[cell].material = material;
        const Material& worn = scene.materials[material];
        const PlanePair before = scene.planes.over(cell);
        const auto pair = std::ranges::find_if(scene.planes.all, [&](const PlanePair& other) {
            return other.floorTexture == worn.floor && other.openToSky == before.openToSky &&
                   (other.openToSky || other.ceilingTexture == worn.ceiling);
        });
        scene.planes.ofCell[cell] = static_cast<int>(pair - scene.planes.all.begin());
    }

    void followTripped(const std::vector<Cell>& now) {
        tripped.reserve(now.capacity());
        for (; tripped.size() > now.size() || (!tripped.empty() && tripped.back() != now[tripped.size() - 1]);
             tripped.pop_back()) {
            dress(tripped.back(), level->map[tripped.back()].material);
        }
        while (tripped.size() < now.size()) {
            const Cell cell = tripped.emplace_back(now[tripped.size()]);
            dress(cell, level->usedMaterials[level->map[cell].material]);
        }
    }

    void throwSwitch(bool on) {
        if (!thrownSwitch || !level->cells.contains(*thrownSwitch)) return;
        const int off = level->map[*thrownSwitch].material;
        const TextureId thrown = level->typeAt(*thrownSwitch).switchedOn;
        scene.materials.back() = scene.materials[off];
        if (thrown != kNoTexture) scene.materials.back().faces.fill(thrown);
        scene.map.tiles[*thrownSwitch].material = on ? static_cast<int>(scene.materials.size()) - 1 : off;
    }

    void slide(const Moment& moment) {
        const World& world = *moment.world;
        for (const int index : movingDoors) {
            const Door& door = world.doors[index];
            scene.map.panels[index].openness = moment.between(door.previousOpenness, door.openness);
        }
        for (const int index : movingWalls) liftBlock(scene.map, index);
        for (const int index : movingWalls) {
            const Pushwall& wall = world.pushwalls[index];
            placeBlock(scene.map, index, wall.cornerAfter(moment.between(wall.previousTravelled, wall.travelled)));
        }
        for (const int index : movingFloors) {
            const Fixed height = moment.between(world.floors[index].previousHeight, world.floors[index].height);
            for (const Cell cell : level->movingFloors[index].cells) scene.map.tiles[cell].floor = height;
        }
    }

    void workCrushers(const Moment& moment, Position viewer) {
        const World& world = *moment.world;
        for (const Cell cell : level->crushers) {
            if (boxDistance(centreOf(cell), viewer) > kFarthestCrusher) continue;
            scene.map.tiles[cell].ceiling = moment.between(crusherCeiling(world, cell, std::max(0, world.tick - 1)),
                                                           crusherCeiling(world, cell, world.tick));
        }
    }
};

WorldView::WorldView(const World& world, const LevelAssets& assets)
    : state_(new State{world.level, buildScene(*world.level, world.difficulty, assets), assets}) {
    state_->movingDoors.reserve(world.doors.size());
    state_->movingWalls.reserve(world.pushwalls.size());
    state_->movingFloors.reserve(world.floors.size());
}

WorldView::WorldView(WorldView&&) noexcept = default;
WorldView& WorldView::operator=(WorldView&&) noexcept = default;
WorldView::~WorldView() = default;

const Scene& WorldView::show(Moment moment, const Camera& camera, Size view, bool simd) {
    State& state = *state_;
    const World& world = *moment.world;
    moment.blend = std::clamp(moment.blend, Fixed(0), Fixed(1));
    // A frame looks only at what is moving or in view. All else is looked at once a tick.
    const std::tuple tick{world.tick, world.rng.state, world.difficulty, world.outcome};
    if (state.followed != tick) state.followWorld(world);
    state.followed = tick;

    state.slide(moment);
    state.workCrushers(moment, camera.position);
    state.lamplight.shine(state.scene, moment, camera.position);
    state.blockmap.fill(state.scene, moment, camera, view, simd);
    state.scene.lights.flash =
        !state.scene.lights.flat && showsMuzzleFlash(world) ? kMuzzleLight / (moment.reducedFlashing ? 4 : 1) : 0;
    return state.scene;
}

}  // namespace castellan
