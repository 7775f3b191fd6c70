#pragma once

#include "engine/render/scene.hpp"
#include "game/assets/level_assets.hpp"
#include "game/sim/world.hpp"

namespace castellan {

/// A world at a moment between two ticks.
struct Moment {
    const World* world = nullptr;
    Fixed blend;
    Microseconds time = 0;

    template <class T>
    T between(T previous, T latest) const {
        return previous + (latest - previous) * blend;
    }
};

/// Turns the things near some cells into sprites and props, without looking at those elsewhere.
class ThingBlockmap {
public:
    ThingBlockmap(const Level& level, const LevelAssets& assets);

    /// After each tick.
    void followWorld(const World& world);
    void find(const Moment& moment, Rect cells, Position viewer, Drawables& drawables) const;

private:
    /// What a placed thing is in the world.
    struct Entity {
        enum class Kind : std::uint8_t { Elsewhere, Scenery, Item, Actor };

        Kind kind = Kind::Elsewhere;
        int index = 0;
    };

    const LevelAssets& assets_;
    Grid<std::vector<int>> thingsByBlock_;
    std::vector<int> wideThings_;  ///< They can show from further off than the next block.
    std::vector<Entity> entities_;
    std::vector<Entity> unlinked_;  ///< Dropped items, and enemies that have left the block they began in.
    std::optional<Difficulty> sceneryFor_;
};

}  // namespace castellan
