#include "engine/mesh/mesh.hpp"

#include <algorithm>
#include <cfloat>

#include "engine/core/rng.hpp"

namespace castellan {
namespace {

/// Thinner than this share of its width, a model counts as flat.
constexpr float kFlatness = 1e-4F;

std::uint64_t hashed(std::uint64_t value) {
    Rng rng{value};
    const std::uint64_t high = rng.next();
    return high << 32 | rng.next();
}

/// Corners that differ only by rounding, as along a seam, are the same corner.
std::uint64_t hashOf(Vec3 corner) {
    std::uint64_t hash = 0;
    for (const float along : {corner.x, corner.y, corner.z}) hash = hashed(hash + std::llrint(along * 65536));
    return hash;
}

/// In a closed surface each edge is walked once each way, so hashes of the two ways cancel. If the volume that it
/// holds is negative, it is inside out.
bool isClosed(const std::vector<MeshPart>& parts) {
    std::uint64_t unmatched = 0;
    double volume = 0;
    for (const MeshPart& part : parts) {
        for (const Triangle& triangle : part.triangles) {
            const auto corner = [&](int index) { return part.vertices[triangle[index]].position; };
            volume += dot(corner(0), cross(corner(1), corner(2)));
            std::uint64_t from = hashOf(corner(2));
            for (int index = 0; index < 3; ++index) {
                const std::uint64_t to = hashOf(corner(index));
                unmatched += hashed(3 * from + to) - hashed(3 * to + from);
                from = to;
            }
        }
    }
    return unmatched == 0 && volume > 0;
}

Vec2<float> boxMapped(const MeshVertex& vertex) {
    const Vec3 at = vertex.position;
    const Vec3 out = vertex.normal;
    if (std::abs(out.y) > std::max(std::abs(out.x), std::abs(out.z))) return {at.x + 0.5F, at.z + 0.5F};
    const float right = std::abs(out.x) > std::abs(out.z) ? (out.x > 0 ? -at.z : at.z) : (out.z < 0 ? -at.x : at.x);
    return {right + 0.5F, 1 - at.y};
}

}  // namespace

std::size_t Mesh::triangleCount() const {
    std::size_t count = 0;
    for (const MeshPart& part : parts) count += part.triangles.size();
    return count;
}

Mesh standingMesh(std::vector<MeshPart> parts) {
    Vec3 low{FLT_MAX, FLT_MAX, FLT_MAX};
    Vec3 high = low * -1;
    for (const MeshPart& part : parts) {
        for (const Triangle& triangle : part.triangles) {
            for (const std::uint32_t index : triangle) {
                const Vec3 at = part.vertices[index].position;
                low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
                high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
            }
        }
    }
    const Vec3 extent = high - low;
    const float width = std::max({extent.x, extent.z, FLT_MIN});
    const float scale = 1 / std::max(extent.y > width * kFlatness ? extent.y : width, FLT_MIN);
    const Vec3 foot{low.x + extent.x / 2, low.y, low.z + extent.z / 2};
    Mesh mesh{std::move(parts)};
    for (MeshPart& part : mesh.parts) {
        for (MeshVertex& vertex : part.vertices) {
            const Vec3 at = vertex.position = (vertex.position - foot) * scale;
            vertex.normal = normalised(vertex.normal);
            if (!part.mapped) vertex.uv = boxMapped(vertex);
            mesh.radius = std::max(mesh.radius, std::sqrt(at.x * at.x + at.z * at.z));
        }
    }
    mesh.closed = isClosed(mesh.parts);
    return mesh;
}

bool touches(const Mesh& mesh, Vec3 point, float reach) {
    int exitsAbove = 0;
    for (const MeshPart& part : mesh.parts) {
        for (const Triangle& triangle : part.triangles) {
            const Vec3 a = part.vertices[triangle[0]].position - point;
            const Vec3 b = part.vertices[triangle[1]].position - point;
            const Vec3 c = part.vertices[triangle[2]].position - point;
            const auto spans = [&](float Vec3::*axis) {
                return std::min({a.*axis, b.*axis, c.*axis}) <= reach &&
                       std::max({a.*axis, b.*axis, c.*axis}) >= -reach;
            };
            if (!spans(&Vec3::x) || !spans(&Vec3::z)) continue;
            const Vec3 normal = cross(b - a, c - a);
            const float behind = dot(normal, a);
            if (spans(&Vec3::y) && behind * behind <= reach * reach * dot(normal, normal)) return true;
            // Seen from above, the point is within the triangle if it is on the same side of all three edges.
            const auto [least, most] = std::minmax({cross(a, b).y, cross(b, c).y, cross(c, a).y});
            if ((least < 0 && most > 0) || behind * normal.y <= 0) continue;
            if (least == 0 || most == 0) return true;
            exitsAbove += normal.y > 0 ? 1 : -1;
        }
    }
    return exitsAbove != 0;
}

MeshPart cubePart() {
    MeshPart part;
    for (const Vec3 out : {Vec3{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
        const Vec3 up = out.y == 0 ? Vec3{0, 1, 0} : Vec3{0, 0, -out.y};
        const Vec3 right = cross(up, out);
        const auto first = static_cast<std::uint32_t>(part.vertices.size());
        for (const Vec2<float> uv : {Vec2<float>{0, 0}, {0, 1}, {1, 1}, {1, 0}}) {
            part.vertices.push_back({out + right * (2 * uv.x - 1) + up * (1 - 2 * uv.y), out, uv});
        }
        part.triangles.push_back({first, first + 1, first + 2});
        part.triangles.push_back({first, first + 2, first + 3});
    }
    return part;
}

}  // namespace castellan
