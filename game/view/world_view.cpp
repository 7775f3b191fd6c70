#include "game/view/world_view.hpp"

#include <tuple>

#include "game/view/scene_builder.hpp"
#include "game/view/thing_blockmap.hpp"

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
    ThingBlockmap blockmap;
    Moment moment;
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
        scene.map.tiles[*thrownSwitch].material = materialOf(*level, *thrownSwitch, on);
    }

    void slideWalls(const World& world) {
        for (const int index : movingWalls) liftBlock(scene.map, index);
        for (const int index : movingWalls) {
            const Pushwall& wall = world.pushwalls[index];
            placeBlock(scene.map, index, wall.cornerAfter(moment.between(wall.previousTravelled, wall.travelled)));
        }
    }
};

WorldView::WorldView(const World& world, const LevelAssets& assets)
    : state_(new State{world.level, buildScene(*world.level, world.difficulty, assets), {*world.level, assets}}) {
    State& state = *state_;
    state.movingDoors.reserve(world.doors.size());
    state.movingWalls.reserve(world.pushwalls.size());
    state.scene.textureNow = [&state, &assets](int texture) {
        return assets.textures[texture].frameAt(state.moment.time);
    };
    state.scene.findDrawables = [&state](Rect cells, Position viewer, Drawables& drawables) {
        state.blockmap.find(state.moment, cells, viewer, drawables);
    };
}

WorldView::WorldView(WorldView&&) noexcept = default;
WorldView& WorldView::operator=(WorldView&&) noexcept = default;
WorldView::~WorldView() = default;

const Scene& WorldView::show(const World& world, Fixed blend, std::int64_t microseconds) {
    State& state = *state_;
    state.moment = {&world, std::clamp(blend, Fixed(0), Fixed(1)), microseconds};
    // A frame looks only at what is moving or in view. All else is looked at once a tick.
    const std::tuple tick{world.tick, world.rng.state, world.difficulty, world.outcome};
    if (state.followed != tick) state.followWorld(world);
    state.followed = tick;

    for (const int index : state.movingDoors) {
        const Door& door = world.doors[index];
        state.scene.map.panels[index].openness = state.moment.between(door.previousOpenness, door.openness);
    }
    state.slideWalls(world);
    state.scene.lights.flash = !state.scene.lights.flat && showsMuzzleFlash(world) ? kMuzzleLight : 0;
    return state.scene;
}

}  // namespace castellan
