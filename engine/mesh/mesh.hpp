#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "engine/gfx/atlas.hpp"
#include "engine/mesh/mesh_colours.hpp"
#include "engine/mesh/vec3.hpp"

namespace castellan {

inline constexpr std::size_t kTriangleLimit = 500'000;
/// No texture coordinate is further from zero.
inline constexpr float kMostRepeats = 65536;

struct MeshVertex {
    Vec3 position;
    Vec3 normal;
    Vec2<float> uv{};  ///< (0, 0) is the texture's top left corner, and (1, 1) its bottom right.
    Rgb tint = kNoTint;
};

/// Anticlockwise from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// As the model's file gives it.
struct MeshMaterial {
    Rgb colour;                                   ///< Shown if there is no image.
    std::string image;                            ///< Its path; empty if there is none.
    std::shared_ptr<const std::string> embedded;  ///< The image's bytes, if they are in the model's file.
};

/// The triangles of one material.
struct MeshPart {
    std::vector<MeshVertex> vertices;
    std::vector<Triangle> triangles;
    MeshMaterial material;
    bool mapped = true;                    ///< If not, standingMesh wraps a texture round it as round a box.
    std::shared_ptr<const Atlas> texture;  ///< The material in the palette: one texel for a plain colour.
};

/// One unit high, standing on y = 0 and centred on the y axis. Its front looks along +z, with +x on the viewer's right.
struct Mesh {
    std::vector<MeshPart> parts;
    float radius = 0;     ///< Of the upright cylinder that holds it.
    bool closed = false;  ///< It has no hole through which the back of a triangle could be seen.
    std::shared_ptr<const MeshColours> colours;

    std::size_t triangleCount() const;
};

/// Scales and centres parts of any size, which have finite numbers and at least one triangle between them.
/// Something with no height, such as a rug, gets one unit as its greater width.
Mesh standingMesh(std::vector<MeshPart> parts);

/// Whether a point is inside a closed mesh or within `reach` of its surface. In doubt, it says yes.
bool touches(const Mesh& mesh, Vec3 point, float reach);

/// A cube with the whole texture on each face.
MeshPart cubePart();

}  // namespace castellan
