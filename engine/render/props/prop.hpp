#pragma once

#include "engine/render/camera.hpp"

namespace castellan {

struct Mesh;

inline constexpr int kOwnTexture = -1;

/// A triangle mesh that stands among the walls.
struct Prop {
    const Mesh* mesh = nullptr;
    Position position;
    Angle angle;  ///< The way that its front looks, spin included.
    Fixed height = 1;
    Fixed lift;
    int texture = kOwnTexture;  ///< Or a texture number. With chrome, it is what is reflected.
    bool chrome = false;
};

}  // namespace castellan
