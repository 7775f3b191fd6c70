#pragma once

#include <optional>
#include <string_view>

#include "game/content/level.hpp"

// What stands in for each of Wolfenstein 3D's walls, objects and enemies.
namespace castellan {

struct StandIn {
    std::string_view name;
    std::string_view original;  ///< Empty if the two are much alike; otherwise what it was, for the report.
    bool madeSolid = false;     ///< The original blocks the way, and ours would not.
};

struct WolfEnemy {
    StandIn kind;
    Face facing = Face::South;
    bool patrols = false;
    Difficulty lowestDifficulty = Difficulty::Easy;
};

StandIn wolfWall(int code);

/// Scenery and pickups.
std::optional<StandIn> wolfObject(int code);

std::optional<WolfEnemy> wolfEnemy(int code);

}  // namespace castellan
