#pragma once

#include <cstdint>
#include <memory>

#include "engine/render/camera.hpp"
#include "engine/render/scene.hpp"

namespace castellan {

struct LevelAssets;
struct World;

/// Keeps a Scene in step with a World. It borrows the assets, and shares the world's level.
class WorldView {
public:
    /// Builds the scene, which takes time in proportion to the map. Any world on the same level can then be shown.
    WorldView(const World& world, const LevelAssets& assets);
    WorldView(WorldView&&) noexcept;
    WorldView& operator=(WorldView&&) noexcept;
    ~WorldView();

    /// Shows the world `blend` (0 to 1) of the way from its previous tick to its latest, with animations and spins
    /// at `microseconds`. The scene refers to the world, and is good until that changes.
    const Scene& show(const World& world, Fixed blend, std::int64_t microseconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace castellan
