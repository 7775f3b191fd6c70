#pragma once

#include "engine/render/scene.hpp"
#include "engine/render/strip.hpp"
#include "game/assets/level_assets.hpp"
#include "game/sim/world.hpp"
#include "game/view/world_view.hpp"

namespace castellan {

/// What is in each square block of cells, so that a frame need not look at anything far from the view.
class Blockmap {
public:
    Blockmap(const Level& level, const LevelAssets& assets, const Scene& scene);

    /// After each tick.
    void followWorld(const World& world);
    /// Brings up to date the scene's sprites, props and textures, as far as they can show in the view.
    void fill(Scene& scene, const Moment& moment, const Camera& camera, Size view, bool simd);

private:
    /// What a placed thing is in the world.
    struct Entity {
        enum class Kind : std::uint8_t { Elsewhere, Scenery, Item, Actor };

        Kind kind = Kind::Elsewhere;
        int index = 0;
    };

    void listAnimations(const Level& level, const Scene& scene);
    Rect cellsWorthLookingAt(const Scene& scene, const World& world, const Camera& camera, Size view, bool simd);

    const LevelAssets& assets_;
    Grid<std::vector<int>> animationsByBlock_;  ///< The textures of cells that are not still. Empty if there are none.
    std::vector<int> animationsEverywhere_;
    std::size_t standingCost_ = 0;  ///< Of looking at every block and animation, counted in things.
    Grid<std::vector<int>> thingsByBlock_;
    std::vector<int> wideThings_;  ///< They can show from further off than the next block.
    std::vector<Entity> entities_;
    std::vector<Entity> unlinked_;  ///< Dropped items, and enemies that have left the block they began in.
    std::optional<Difficulty> sceneryFor_;
    std::size_t signalsSent_ = 0;
    Fixed highestThing_;  ///< Nothing that the map places can reach above it.
    Strip strip_;         ///< For sightlines.
};

}  // namespace castellan
