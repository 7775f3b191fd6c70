#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/render/lamp_caster.hpp"

namespace castellan {

/// Changes baked Lights in place, and only in the cells that a lamp reaches. So the renderers need not know that light
/// moves, and no pixel costs more for it. It allocates only as it is made.
class Relighter {
public:
    /// Of moving lamps, in one frame.
    static constexpr int kMostMoving = 32;
    static constexpr int kWidestMoving = 12;

    /// Every later call must be given these same lights. Only with `switches` may lamps be switched.
    Relighter(const Lights& baked, bool switches);

    /// Adds a lamp that stays, or takes away one that was added with the same map. The result does not depend on the
    /// order. No moving lamps may be shining.
    void switchLamp(Lights& lights, const TileMap& map, const Lamp& lamp, bool on);

    /// Adds the first kMostMoving lamps, each at most kWidestMoving cells in radius, until `clearMoving`.
    void shineMoving(Lights& lights, const TileMap& map, std::span<const Lamp> lamps);
    void clearMoving(Lights& lights);

    /// So far, in steps of a ray.
    std::int64_t work() const { return caster_.work; }

private:
    /// One cell's light at some time.
    struct Snapshot {
        Cell cell;
        CornerLights corners = 0;
        Heights heights{};
    };

    /// What the lamps that are switched on add to a cell. These sums are never clamped, so they can be undone.
    struct Switched {
        std::array<int, kCornerCount> levels{};
        std::int64_t lowMoment = 0;  ///< Of each lamp's height, weighted by its light.
        std::int64_t highMoment = 0;
        CornerLights bakedCorners = 0;
        Heights bakedHeights{};
    };

    /// Calls visit(cell, levels) for each cell to which the lamp adds anything.
    template <class Visit>
    void cast(const TileMap& map, const Lamp& lamp, Visit visit);

    LampCaster caster_;
    Grid<CornerLevels> pool_;  ///< One lamp's light. It is dark between calls.
    Grid<Switched> switched_;
    std::vector<Snapshot> beforeMoving_;
    int lampsOn_ = 0;
    bool bakedUniform_;
};

/// The light that an open door lets from the brighter of its sides into the darker, if that is enough to see.
std::optional<Lamp> spillThroughDoor(const Lights& lights, const TileMap& map, Cell door);

}  // namespace castellan
