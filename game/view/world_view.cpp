#include "game/view/world_view.hpp"

#include <tuple>

#include "game/view/blockmap.hpp"
#include "game/view/scene_builder.hpp"

namespace castellan {
namespace {

constexpr int kMuzzleLight = 56;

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
    std::optional<std::tuple<int, std::uint64_t, Difficulty, Outcome>> followed;
    std::vector<int> movingDoors;
    std::vector<int> movingWalls;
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
        throwSwitch(false);
        thrownSwitch = world.finished() ? std::optional(world.exitCell) : std::nullopt;
        throwSwitch(true);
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
    }
};

WorldView::WorldView(const World& world, const LevelAssets& assets)
    : state_(new State{world.level, buildScene(*world.level, world.difficulty, assets), assets}) {
    state_->movingDoors.reserve(world.doors.size());
    state_->movingWalls.reserve(world.pushwalls.size());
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
    state.blockmap.fill(state.scene, moment, camera, view, simd);
    state.scene.lights.flash = !state.scene.lights.flat && showsMuzzleFlash(world) ? kMuzzleLight : 0;
    return state.scene;
}

}  // namespace castellan
