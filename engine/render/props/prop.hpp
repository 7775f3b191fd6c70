#pragma once

#include <span>
#include <vector>

#include "engine/gfx/indexed_image.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/light.hpp"

namespace castellan {

struct Mesh;
struct MeshPart;
struct PropSurface;
class Sightlines;

/// A triangle mesh that stands among the walls.
struct Prop {
    const Mesh* mesh = nullptr;
    Position position;
    Angle angle;  ///< The way that its front looks, spin included.
    Fixed height = 1;
    Fixed z;            ///< Of its foot, measured as floors are.
    ImageView texture;  ///< If it has texels, in place of the mesh's own. With chrome, it is what is reflected.
    bool chrome = false;
};

/// What the props of one frame are seen from, and among.
struct PropView {
    Camera camera;
    Size size;
    const Sightlines* sightlines = nullptr;  ///< Null if nothing hides them.
    const Lights* lights = nullptr;
    const ShadeTable* shades = nullptr;
};

/// In one view: several times what the campaign needs.
inline constexpr std::size_t kUsualProps = 256;

struct PropInView {
    const Prop* prop;
    float distance;
};

/// Replaces `found` with those that may show in front of the walls, nearest first. No vertex is touched.
void findPropsInView(std::span<const Prop> props, const PropView& view, std::vector<PropInView>& found);

/// Of the upright cylinder that holds it.
float radiusOf(const Prop& prop);

PropSurface surfaceOf(const Prop& prop, const MeshPart& part, const ShadeTable& shades);

}  // namespace castellan
