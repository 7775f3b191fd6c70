#pragma once

#include <array>
#include <vector>

#include "engine/cast/tile_map.hpp"
#include "engine/core/face.hpp"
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

/// One at a lesser depth is not drawn.
inline constexpr Fixed kNearestSprite = Fixed::ratio(1, 8);

inline int shadeOf(const Sprite& sprite, const Lights& lights, Fixed depth) {
    return sprite.fullbright ? shadeOf(kFullLight, lights.fogAt(depth)) : lights.shadeAt(sprite.position, depth);
}

/// All that is drawn. It is built once for a level; from then on only what moves or comes into view is changed.
struct Scene {
    TileMap map;
    std::vector<Material> materials;
    int jambTexture = 0;
    int skyTexture = 0;
    Planes planes;
    Lights lights;
    const ShadeTable* shades = nullptr;

    std::vector<ImageView> textures;  ///< What each shows now.
    std::vector<Sprite> sprites;      ///< These two need hold only what may be in view.
    std::vector<Prop> props;

    int textureOf(int material, Face face) const { return materials[material].faces[indexOf(face)]; }
};

/// A rectangle that holds every cell which some column's ray reaches. It costs a few rays for each wall in view.
Rect cellsInView(const TileMap& map, const Camera& camera, Size view);

}  // namespace castellan
