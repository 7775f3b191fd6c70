#pragma once

#include "engine/render/scene.hpp"
#include "game/assets/level_assets.hpp"
#include "game/sim/world.hpp"
#include "game/view/world_view.hpp"

namespace castellan {

/// Adds things to the scene for one frame, each as a sprite or a prop.
struct ThingCollector {
    const LevelAssets& assets;
    const Moment& moment;
    Rect nearView;  ///< The cells from which something may show.
    Position viewer;
    bool simd;
    Scene& scene;

    void addScenery(const Thing& thing) const;
    void addItem(const Item& item) const;
    void addActor(const Actor& actor) const;
    /// Those that are near the view.
    void addParticles(const std::vector<Particle>& particles) const;

private:
    Point3 onFloor(Position position) const { return {position, scene.map[cellAt(position)].floor}; }
    /// `dying` is the state of a body that has been destroyed.
    void add(DefinitionId id, Point3 place, Angle angle, const State* state, bool fullbright,
             StateId dying = kNoState) const;
};

}  // namespace castellan
