#pragma once

#include <memory>

#include "engine/gfx/atlas.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/scene.hpp"

namespace castellan {

struct LevelAssets;
struct World;

/// A world at a moment between two ticks.
struct Moment {
    const World* world = nullptr;
    Fixed blend = 1;        ///< From 0 at its previous tick to 1 at its latest.
    Microseconds time = 0;  ///< Of animations and spins.
    bool reducedFlashing = false;

    template <class T>
    T between(T previous, T latest) const {
        return previous + (latest - previous) * blend;
    }
};

/// Keeps a Scene in step with a World. It borrows the assets, and shares the world's level.
class WorldView {
public:
    /// Builds the scene, which takes time in proportion to the map. Any world on the same level can then be shown.
    WorldView(const World& world, const LevelAssets& assets);
    WorldView(WorldView&&) noexcept;
    WorldView& operator=(WorldView&&) noexcept;
    ~WorldView();

    /// All that this camera may see in a view of this size. It is good until the next call.
    /// Effects are painted here, by their vector kernel if `simd`.
    const Scene& show(Moment moment, const Camera& camera, Size view, bool simd = true);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace castellan
