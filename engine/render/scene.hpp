#pragma once

#include <array>
#include <functional>
#include <vector>

#include "engine/cast/tile_map.hpp"
#include "engine/render/light.hpp"
#include "engine/render/planes.hpp"
#include "engine/render/props/prop.hpp"

namespace castellan {

/// Faces the viewer. Its width follows from its image.
struct Sprite {
    ImageView image;
    Position position;
    Fixed height = 1;
    Fixed lift;
    bool fullbright = false;  ///< No shadow darkens it, though fog does.
};

struct Drawables {
    std::vector<Sprite> sprites;
    std::vector<Prop> props;
};

/// All that is drawn. It is built once for a level; from then on only what moves is changed.
struct Scene {
    TileMap map;
    std::vector<std::array<int, 4>> materials;  ///< For each material, a texture number for each Face.
    int jambTexture = 0;
    int skyTexture = 0;
    Planes planes;
    Lights lights;
    const ShadeTable* shades = nullptr;

    int textureCount = 0;
    /// What a texture shows now. Asked at most once a frame, by one thread at a time, and only for those in view.
    std::function<ImageView(int texture)> textureNow;
    /// Adds at least the drawables that reach into these cells. Asked once a frame.
    std::function<void(Rect cells, Position viewer, Drawables&)> findDrawables;
};

}  // namespace castellan
