#pragma once

#include "engine/render/scene.hpp"
#include "game/assets/level_assets.hpp"
#include "game/content/level.hpp"

namespace castellan {

/// The level at rest. Its first panels are Level::doors and its blocks are Level::pushwalls, in the same order.
/// Its sprites, props and animations are left for each frame to fill in, and its last material for an exit switch.
Scene buildScene(const Level& level, Difficulty difficulty, const LevelAssets& assets);

}  // namespace castellan
