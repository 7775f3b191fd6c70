#include "game/sound/hearing.hpp"

#include "engine/cast/trace.hpp"

namespace castellan {

float mufflingOf(const World& world, Position source) {
    constexpr float kThroughWall = 0.5f;
    // The cell that the sound comes from does not count: it may be a door or a wall itself.
    const bool isClear = allBetween(world.map, world.player.position, source,
                                    [](const Crossing<Fixed>& in) { return !in.tile.blocksSound; });
    return isClear ? 1 : kThroughWall;
}

float panOf(const Player& player, Position source) {
    // Short of all the way, which is harsh in headphones.
    constexpr float kWidestPan = 0.85f;
    const Position offset = source - player.position;
    const auto side = static_cast<float>(direction(Angle::toward(offset) - player.angle).y);
    return kWidestPan * side * std::min(1.0f, static_cast<float>(length(offset)));
}

}  // namespace castellan
