#pragma once

#include <array>
#include <vector>

#include "engine/cast/tile_map.hpp"
#include "engine/core/face.hpp"
#include "engine/render/baked_pictures.hpp"
#include "engine/render/light.hpp"
#include "engine/render/planes.hpp"
#include "engine/render/props/prop.hpp"

namespace castellan {

/// Faces the viewer. Its width follows from its image. Like a Prop, it is hidden by all that is in front of it, except
/// by the floor and ceiling of the cell at its position, as far as they run unbroken along a column's ray up to it. A
/// wall, a door's panel or a block that the ray meets breaks both runs, and the sky breaks a ceiling's.
struct Sprite {
    ImageView image;
    Position position;
    Fixed height = 1;
    Fixed z;                  ///< Of its foot, measured as floors are.
    bool fullbright = false;  ///< No shadow darkens it, though fog does.
};

/// One at a lesser depth is not drawn.
inline constexpr Fixed kNearestSprite = Fixed::ratio(1, 8);

inline int shadeOf(const Sprite& sprite, const Lights& lights, Fixed depth) {
    if (sprite.fullbright) return shadeOf(kFullLight, lights.fogAt(depth));
    return lights.shadeAt(cellAt(sprite.position), {sprite.position, sprite.z}, depth);
}

/// All that is drawn. It is built once for a level; from then on only what moves or comes into view is changed.
struct Scene {
    TileMap map;
    std::vector<Material> materials;
    int skyTexture = 0;
    Planes planes;
    Lights lights;
    const ShadeTable* shades = nullptr;
    BakedPictures bakedPlanes;
    BakedPictures bakedWalls;  ///< In one piece each.
    /// Only for a level map, whose light is the same at every height, if it has one floor and one ceiling.
    std::vector<TexelPair> pairedPlanes;

    std::vector<ImageView> textures;  ///< What each shows now.
    std::vector<Sprite> sprites;      ///< These two need hold only what may be in view.
    std::vector<Prop> props;

    int textureOf(int material, Face face) const { return materials[material].faces[indexOf(face)]; }
    int sideOf(int material, Face face) const { return materials[material].sides[indexOf(face)]; }
};

/// Whether floor and ceiling are one colour each. They are then drawn with the walls.
inline bool isUntextured(const Scene& scene) {
    return scene.lights.flat && scene.planes.untextured;
}

}  // namespace castellan
