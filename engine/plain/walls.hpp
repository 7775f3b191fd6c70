#pragma once

#include <algorithm>

#include "engine/cast/real.hpp"
#include "engine/core/face.hpp"
#include "engine/gfx/framebuffer.hpp"
#include "engine/plain/switches.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/scene.hpp"

// The first lesson: a whole raycaster that knows only walls. `Real` is float or Fixed.
// Lengths in the world are in cells: x grows east and y south. On the frame they are in pixels, and y grows down.
// `drawOnlyWalls`, at the end, calls the rest in order. Read past `switches`, with which the lab takes a step away: in
// play each is true, and `rounded` changes nothing.
namespace castellan::plain {

template <class Real>
inline constexpr Real kOneHalf = Real(1) / 2;

/// A depth beyond any map. Twice this still fits in a Fixed.
inline constexpr int kFar = 16000;

/// A wall is drawn no nearer than this: at depth 0 it would be infinitely tall.
template <class Real>
inline constexpr Real kLeastDepth = Real(1) / 4096;

/// a / b, held within kFar. A ray that runs along a grid line would otherwise divide by zero, or overflow a Fixed.
template <class Real>
Real safeDivide(Real a, Real b) {
    if (b == Real(0)) return a > Real(0) ? kFar : -kFar;
    return std::clamp<Real>(a / b, -kFar, kFar);
}

/// Pixel n reaches from n to n + 1, and shows what lies under its centre.
template <class Real>
Real centreOfPixel(int pixel) {
    return Real(pixel) + kOneHalf<Real>;
}

/// The first pixel whose centre is at or past `edge`: ceil(edge - 1/2).
template <class Real>
int firstPixelFrom(Real edge) {
    return -floorToInt(kOneHalf<Real> - edge);
}

/// The texel that lies `share` (0 to 1) of the way along a side of a texture.
template <class Real>
int texelAt(Real share, int texelCount) {
    return std::clamp(floorToInt(share * texelCount), 0, texelCount - 1);
}

// 1. The view: an eye, and the frame as a window `focal` pixels in front of it.

template <class Real>
struct View {
    Size size;
    Switches switches;
    Vec2<Real> eye;
    Real eyeHeight;      ///< For the second lesson. Here it is always half a cell.
    Vec2<Real> forward;  ///< The view axis, one cell long.
    Vec2<Real> right;    ///< The same, a quarter turn to the right.
    Real focal;          ///< (width / 2) / tan(fov / 2)
    Real middle;         ///< The x on the frame that is straight ahead.
    Real horizon;        ///< The y on the frame that is level with the eye.

    View(const Camera& camera, Size pixels, const Switches& steps)
        : size(pixels),
          switches(steps),
          eye(toReal<Real>(camera.position)),
          eyeHeight(static_cast<Real>(camera.height.value_or(kEyeHeight))),
          forward(toReal<Real>(direction(camera.angle))),
          right{-forward.y, forward.x},
          focal(fromRaw<Real>(focalLength(camera, pixels))),
          middle(Real(pixels.width) / 2),
          horizon(std::clamp<Real>(fromRaw<Real>(horizonRow(camera, pixels)), -kFar, kFar)) {}
};

// 2. A ray for each column.

template <class Real>
struct Ray {
    Vec2<Real> origin;
    Vec2<Real> direction;

    Vec2<Real> at(Real depth) const { return origin + direction * depth; }
};

/// Every ray goes one cell forward for each unit of depth, so depth is measured along the view axis.
template <class Real>
Ray<Real> rayThrough(const View<Real>& view, int x) {
    const Real sideways = (centreOfPixel<Real>(x) - view.middle) / view.focal;
    Vec2<Real> direction = view.forward + view.right * sideways;
    if (!view.switches.depthAlongAxis) direction = direction / static_cast<Real>(length(toPosition(direction)));
    return {view.eye, {view.switches.rounded(direction.x), view.switches.rounded(direction.y)}};
}

// 3. The DDA: from cell to cell along the ray.

template <class Real>
struct Dda {
    Cell cell;
    Cell heading;              ///< -1 or 1 on each axis.
    Vec2<Real> sideDistance;   ///< The depths of the next grid lines: x of the north-south one, y of the east-west.
    Vec2<Real> deltaDistance;  ///< The depth from one such line to the next.
    Real depth = 0;            ///< Where the ray came into the cell,
    Face face = Face::North;   ///< and by which of its faces.

    explicit Dda(const Ray<Real>& ray) {
        cell = {floorToInt(ray.origin.x), floorToInt(ray.origin.y)};
        heading = {ray.direction.x < Real(0) ? -1 : 1, ray.direction.y < Real(0) ? -1 : 1};
        const Cell nextLines{heading.x > 0 ? cell.x + 1 : cell.x, heading.y > 0 ? cell.y + 1 : cell.y};
        // origin.x + direction.x * depth = line, solved for depth.
        sideDistance.x = safeDivide(Real(nextLines.x) - ray.origin.x, ray.direction.x);
        sideDistance.y = safeDivide(Real(nextLines.y) - ray.origin.y, ray.direction.y);
        deltaDistance.x = safeDivide(Real(heading.x), ray.direction.x);
        deltaDistance.y = safeDivide(Real(heading.y), ray.direction.y);
    }

    /// Where the ray leaves the cell.
    Real exitDepth() const { return std::min(sideDistance.x, sideDistance.y); }

    /// Crosses whichever line is nearer.
    void step() {
        if (sideDistance.x < sideDistance.y) {
            depth = sideDistance.x;
            sideDistance.x += deltaDistance.x;
            cell.x += heading.x;
            face = heading.x > 0 ? Face::West : Face::East;
        } else {
            depth = sideDistance.y;
            sideDistance.y += deltaDistance.y;
            cell.y += heading.y;
            face = heading.y > 0 ? Face::North : Face::South;
        }
    }
};

// 4. The hit: how deep, and how far across the face.

template <class Real>
struct Hit {
    Cell cell;
    Face face;
    Real depth;
    Real across;  ///< From 0 at the texture's left edge to 1 at its right.
    int texture;
};

/// How far `point` is from a face's left edge, as the viewer sees it. `corner` is its cell's north-west corner.
template <class Real>
Real acrossFace(const View<Real>& view, Vec2<Real> point, Vec2<Real> corner, Face face) {
    const Real along = looksEastOrWest(face) ? point.y - corner.y : point.x - corner.x;
    const bool growsLeftward = face == Face::East || face == Face::North;
    return growsLeftward && view.switches.flipSides ? Real(1) - along : along;
}

/// The ray has just come into a wall's cell.
template <class Real>
Hit<Real> hitWall(const Scene& scene, const View<Real>& view, const Ray<Real>& ray, const Dda<Real>& dda) {
    const Real across = acrossFace(view, ray.at(dda.depth), cornerOf<Real>(dda.cell), dda.face);
    return {dda.cell, dda.face, dda.depth, across, scene.textureOf(scene.map[dda.cell].material, dda.face)};
}

// 5. The column: which rows of the frame, and which texels.

template <class Real>
struct WallColumn {
    int firstRow;
    int endRow;  ///< One past the last.
    int u;       ///< The texture's column.
    Real v;      ///< The texture's row at `firstRow`.
    Real texelsPerPixel;
};

/// A wall is one cell high, and the eye is half way up it.
template <class Real>
WallColumn<Real> wallColumn(const View<Real>& view, const Hit<Real>& hit, Size texture) {
    const Real depth = std::max(view.switches.rounded(hit.depth), kLeastDepth<Real>);
    const Real pixelsHigh = view.focal / depth;
    const Real top = view.horizon - pixelsHigh / 2;
    const int firstRow = std::max(0, firstPixelFrom(top));
    const int endRow = std::min(view.size.height, firstPixelFrom(top + pixelsHigh));

    const int u = texelAt(view.switches.rounded(hit.across), texture.width);
    const Real texelsPerPixel = Real(texture.height) / std::max(pixelsHigh, Real(1));
    // The near-wall offset: a wall that is taller than the frame starts part-way down its texture.
    const Real shareAbove = (centreOfPixel<Real>(firstRow) - top) / pixelsHigh;
    Real v = std::clamp(shareAbove, Real(0), Real(1)) * texture.height;
    if (firstRow == 0 && !view.switches.nearWallOffset) v = 0;
    return {firstRow, endRow, u, v, texelsPerPixel};
}

// 6. The frame.

template <class Real>
void drawOnlyWalls(const Scene& scene, const View<Real>& view, ColourIndex background, Framebuffer& frame) {
    for (int x = 0; x < view.size.width; ++x) {
        const Ray<Real> ray = rayThrough(view, x);
        Dda<Real> dda(ray);
        do {
            dda.step();
        } while (scene.map[dda.cell].shape != Shape::Wall);

        const Hit<Real> hit = hitWall(scene, view, ray, dda);
        const ImageView texture = scene.textures[hit.texture];
        const WallColumn<Real> wall = wallColumn(view, hit, texture.size());

        ColourIndex* column = frame.column(x);
        std::fill_n(column, view.size.height, background);
        Real v = wall.v;
        for (int y = wall.firstRow; y < wall.endRow; ++y, v += wall.texelsPerPixel) {
            column[y] = texture[{wall.u, std::min(floorToInt(v), texture.height - 1)}];
        }
    }
}

}  // namespace castellan::plain
