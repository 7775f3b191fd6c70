#pragma once

#include "engine/gfx/image_file.hpp"
#include "tools/artgen/figures/sculpt/model.hpp"

namespace castellan::artgen::figures {

/// The picture is the plane z = 0, with the model's origin at the middle of its bottom edge.
struct Camera {
    Size size;
    Vec3 eye;
    bool standsOnFloor = false;  ///< Shifts the picture until its lowest texel is on the bottom row.
    float exposure = 1;          ///< Multiplies every tone.
};

inline constexpr Size kSpriteSize{128, 128};
inline constexpr Camera kStandingCamera{kSpriteSize, {0, 84, 340}, true};
/// Looks down more steeply, as a player does at something by their feet.
inline constexpr Camera kLowThingCamera{kSpriteSize, {0, 120, 280}, true};
/// What a player must notice in a dark room is brighter than the scenery.
inline constexpr Camera kEnemyCamera{kSpriteSize, kStandingCamera.eye, true, 1.06F};
inline constexpr Camera kPickupCamera{kSpriteSize, kLowThingCamera.eye, true, 1.05F};
inline constexpr Camera kMidairCamera{kSpriteSize, {0, 64, 260}};
/// The player's own eye in a 4:3 view, so a barrel along -z points at the middle of the screen.
inline constexpr Camera kHeldCamera{{192, 144}, {0, 100, 183}};

/// Builds a model, draws it large, reduces it, outlines it and maps it to the palette.
RgbaImage render(const Camera& camera, Seed seed, const std::function<void(const Node&)>& build);

}  // namespace castellan::artgen::figures
