#pragma once

#include "engine/render/relighter.hpp"
#include "game/sim/world.hpp"
#include "game/view/world_view.hpp"

namespace castellan {

/// Those that never change, and so are baked.
std::vector<Lamp> steadyLampsOf(const Level& level, Difficulty difficulty);

/// Whether a signal lights any, or any can be taken or broken.
bool hasSwitchedLamps(const Level& level);

/// Keeps a scene's light in step with a world: lamps that are switched, carried or thrown, and doors that let light by.
class Lamplight {
public:
    Lamplight(const Level& level, const Scene& scene);

    /// After each tick.
    void followWorld(Scene& scene, const World& world);
    /// For one frame.
    void shine(Scene& scene, const Moment& moment, Position viewer);

private:
    struct Switched {
        Lamp lamp;
        ConditionId on = kAlways;
        int thing = -1;  ///< In Level::things.
        bool isLit = false;
    };

    void offer(Lamp lamp, Position viewer);
    void offerFlashes(const Scene& scene, const Moment& moment, Position viewer);

    Relighter relighter_;
    std::vector<Switched> switched_;
    std::vector<char> isThere_;  ///< By thing: neither taken nor broken.
    std::vector<int> openDoors_;
    std::vector<int> glowingActors_;
    std::vector<Lamp> moving_;  ///< The nearest to the viewer.
};

}  // namespace castellan
