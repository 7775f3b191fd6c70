#include "engine/plain/plain_renderer.hpp"

#include <optional>

#include "engine/plain/meshes.hpp"
#include "engine/plain/walls.hpp"

// The second lesson: all that walls.hpp leaves out. The frame, which calls the rest, is at the end.
namespace castellan::plain {
namespace {

template <class Real>
struct Frame {
    const Scene& scene;
    const View<Real>& view;
    Framebuffer& pixels;
    DepthBuffer& depths;
};

// 7. Doors, grates and pushwalls: what a ray may meet inside a cell.

/// A door or grate is a panel across the middle of its cell. A door slides aside, and takes its texture with it.
template <class Real>
std::optional<Hit<Real>> hitPanel(const Scene& scene, const Ray<Real>& ray, const Dda<Real>& dda) {
    const SlidingPanel& panel = scene.map.panelAt(dda.cell);
    const Vec2<Real> toMiddle = toReal<Real>(centreOf(dda.cell)) - ray.origin;
    const Real depth =
        panel.runsNorthSouth ? depthToGo(toMiddle.x, ray.direction.x) : depthToGo(toMiddle.y, ray.direction.y);
    if (depth <= dda.depth || depth > dda.exitDepth() || panel.openness >= 1) return std::nullopt;

    const Real along = panel.runsNorthSouth ? ray.at(depth).y - dda.cell.y : ray.at(depth).x - dda.cell.x;
    const Real across = along - static_cast<Real>(panel.openness);
    if (panel.openness > 0 && across < Real(0)) return std::nullopt;

    const Face face = panel.runsNorthSouth ? (dda.heading.x > 0 ? Face::West : Face::East)
                                           : (dda.heading.y > 0 ? Face::North : Face::South);
    return Hit<Real>{dda.cell, face, depth, across, scene.textureOf(scene.map[dda.cell].material, face)};
}

/// A pushwall is a square off the grid. A ray is inside it from when it has entered the square's range on both axes,
/// until it leaves either range.
template <class Real>
std::optional<Hit<Real>> hitBlock(const Scene& scene, const View<Real>& view, const Ray<Real>& ray,
                                  const Dda<Real>& dda) {
    const SlidingBlock& block = scene.map.blocks[scene.map[dda.cell].mover];
    const Vec2<Real> corner = toReal<Real>(block.corner);
    const Real west = depthToGo(corner.x - ray.origin.x, ray.direction.x);
    const Real east = depthToGo(corner.x + 1 - ray.origin.x, ray.direction.x);
    const Real north = depthToGo(corner.y - ray.origin.y, ray.direction.y);
    const Real south = depthToGo(corner.y + 1 - ray.origin.y, ray.direction.y);
    const Real depth = std::max(std::min(west, east), std::min(north, south));
    const Real exit = std::min(std::max(west, east), std::max(north, south));
    if (depth < Real(0) || depth > exit) return std::nullopt;

    const Face face = depth == west    ? Face::West
                      : depth == east  ? Face::East
                      : depth == north ? Face::North
                                       : Face::South;
    const Real across = acrossFace(view, ray.at(depth), corner, face);
    return Hit<Real>{dda.cell, face, depth, across, scene.textureOf(block.material, face)};
}

/// A jamb is a wall's face that a door slides into or out of.
bool isJamb(const TileMap& map, Cell wall, Face face) {
    const Cell inFront = wall + stepOf(face);
    return map[inFront].isDoor && map.panelAt(inFront).runsNorthSouth != looksEastOrWest(face);
}

}  // namespace

template <class Real>
Hit<Real> firstSolid(const Scene& scene, const View<Real>& view, const Ray<Real>& ray) {
    Dda<Real> dda(ray);
    do {
        const Tile& tile = scene.map[dda.cell];
        std::optional<Hit<Real>> hit;
        if (tile.shape == Shape::Panel && tile.blocksSight) hit = hitPanel(scene, ray, dda);
        if (tile.shape == Shape::Block) hit = hitBlock(scene, view, ray, dda);
        if (hit) return *hit;
        dda.step();
    } while (scene.map[dda.cell].shape != Shape::Wall);

    Hit<Real> hit = hitWall(scene, view, ray, dda);
    if (isJamb(scene.map, hit.cell, hit.face))
        hit.texture = scene.sideOf(scene.map[hit.cell + stepOf(hit.face)].material, hit.face);
    return hit;
}

namespace {

// 8. Light: a row of the shade table, which says what each colour becomes.

/// `point` is lit as a part of `cell`.
template <class Real>
const ColourIndex* shadesAt(const Scene& scene, Cell cell, Vec2<Real> point, Real depth) {
    if (scene.lights.flat) return scene.shades->row(kFullShade);
    const int light = scene.lights.lightAt(cell, toPosition(point));
    return scene.shades->row(shadeOf(light, scene.lights.fogAt(toFixed(depth))));
}

// 9. Walls and grates, as in the first lesson, but lit, and with a depth for each pixel.

/// Gives the depth at which it was drawn.
template <class Real>
Fixed drawHit(const Frame<Real>& frame, int x, const Ray<Real>& ray, const Hit<Real>& hit, bool masked) {
    const ImageView texture = frame.scene.textures[hit.texture];
    const WallColumn<Real> wall = wallColumn(frame.view, ray, hit, texture.size());
    const bool litFromNextCell = frame.scene.map[hit.cell].shape == Shape::Wall;
    const Cell litCell = litFromNextCell ? hit.cell + stepOf(hit.face) : hit.cell;
    const ColourIndex* shades = shadesAt(frame.scene, litCell, ray.at(hit.depth), hit.depth);
    const Fixed depth = toFixed(wall.depth);

    Real v = wall.v;
    for (int y = wall.firstRow; y < wall.endRow; ++y, v += wall.texelsPerPixel) {
        const Pixel texel{wall.u, std::min(floorToInt(v), texture.height - 1)};
        if (masked && !texture.isOpaque(texel)) continue;
        if (frame.depths.testAndSet({x, y}, depth)) frame.pixels[{x, y}] = shades[texture[texel]];
    }
    return depth;
}

template <class Real>
void drawWalls(const Frame<Real>& frame) {
    for (int x = 0; x < frame.view.size.width; ++x) {
        const Ray<Real> ray = rayThrough(frame.view, x);
        frame.depths.ofWall[x] = drawHit(frame, x, ray, firstSolid(frame.scene, frame.view, ray), false);
    }
}

template <class Real>
void drawGrates(const Frame<Real>& frame) {
    for (int x = 0; x < frame.view.size.width; ++x) {
        const Ray<Real> ray = rayThrough(frame.view, x);
        for (Dda<Real> dda(ray); toFixed(dda.depth) < frame.depths.ofWall[x]; dda.step()) {
            const Tile& tile = frame.scene.map[dda.cell];
            if (tile.shape != Shape::Panel || tile.blocksSight) continue;
            if (const auto hit = hitPanel(frame.scene, ray, dda)) drawHit(frame, x, ray, *hit, true);
        }
    }
}

// 10. Floor, ceiling and sky: the pixels that the walls have left.

/// The sky goes once round the compass. It stands on the horizon and is one focal length high, or as high as the frame.
template <class Real>
ColourIndex skyColour(const Frame<Real>& frame, Angle bearing, Real pixelsAboveHorizon) {
    const ImageView sky = frame.scene.textures[frame.scene.skyTexture];
    const Fixed turns = Fixed::fromRaw(static_cast<int>(bearing.raw >> 16));
    const int rowsAboveHorizon = frame.view.size.height / 2;
    const Real height = std::max(frame.view.focal, Real(rowsAboveHorizon + 1));
    return sky[{texelAt(turns, sky.width), texelAt(Real(1) - pixelsAboveHorizon / height, sky.height)}];
}

template <class Real>
void drawFloorAndCeiling(const Frame<Real>& frame) {
    const Scene& scene = frame.scene;
    const View<Real>& view = frame.view;
    for (int x = 0; x < view.size.width; ++x) {
        const Ray<Real> ray = rayThrough(view, x);
        const Angle bearing = Angle::toward(toPosition(ray.direction));
        const auto wallDepth = static_cast<Real>(frame.depths.ofWall[x]);
        for (int y = 0; y < view.size.height; ++y) {
            if (frame.depths[{x, y}] < Fixed(kFar)) continue;
            // A wall's foot is (focal / depth) / 2 below the horizon, and its top as far above. This solves for depth.
            const Real belowHorizon = centreOfPixel<Real>(y) - view.horizon;
            const Real depth = std::min(wallDepth, depthToGo(view.focal / 2, abs(belowHorizon)));
            const Vec2<Real> point = ray.at(depth);
            const Cell cell{floorToInt(point.x), floorToInt(point.y)};
            const PlanePair& planes = scene.planes.over(cell);

            if (belowHorizon < Real(0) && planes.openToSky) {
                frame.pixels[{x, y}] = skyColour(frame, bearing, -belowHorizon);
                continue;
            }
            const ImageView texture =
                scene.textures[belowHorizon < Real(0) ? planes.ceilingTexture : planes.floorTexture];
            const Pixel texel{texelAt(point.x - cell.x, texture.width), texelAt(point.y - cell.y, texture.height)};
            frame.pixels[{x, y}] = shadesAt(scene, cell, point, depth)[texture[texel]];
        }
    }
}

// 11. Sprites: upright pictures that face the view, and so are all at one depth.

/// The first pixel from a point that is `offset` cells right of, or below, the view axis. It is kept on the frame.
template <class Real>
int firstPixelAt(Real offset, Real depth, Real focal, Real middle) {
    const Real widest = middle / focal;
    return firstPixelFrom(middle + std::clamp(offset / depth, -widest, widest) * focal);
}

template <class Real>
void drawSprite(const Frame<Real>& frame, const Sprite& sprite) {
    const View<Real>& view = frame.view;
    const Vec2<Real> fromEye = toReal<Real>(sprite.position) - view.eye;
    const Real depth = dot(fromEye, view.forward);
    if (depth < static_cast<Real>(kNearestSprite)) return;

    // In cells, right of and below the view axis.
    const auto height = static_cast<Real>(sprite.height);
    const Real width = Real(sprite.image.width) / sprite.image.height * height;
    const Real left = dot(fromEye, view.right) - width / 2;
    const Real top = kOneHalf<Real> - static_cast<Real>(sprite.z) - height;

    const int firstColumn = firstPixelAt(left, depth, view.focal, view.middle);
    const int endColumn = firstPixelAt(left + width, depth, view.focal, view.middle);
    const int firstRow = firstPixelAt(top, depth, view.focal, view.horizon);
    const int endRow = firstPixelAt(top + height, depth, view.focal, view.horizon);
    const ColourIndex* shades = frame.scene.shades->row(shadeOf(sprite, frame.scene.lights, toFixed(depth)));

    for (int x = firstColumn; x < endColumn; ++x) {
        if (toFixed(depth) >= frame.depths.ofWall[x]) continue;
        const Real right = (centreOfPixel<Real>(x) - view.middle) / view.focal * depth;
        const int u = texelAt((right - left) / width, sprite.image.width);
        for (int y = firstRow; y < endRow; ++y) {
            const Real down = (centreOfPixel<Real>(y) - view.horizon) / view.focal * depth;
            const Pixel texel{u, texelAt((down - top) / height, sprite.image.height)};
            if (!sprite.image.isOpaque(texel)) continue;
            if (frame.depths.testAndSet({x, y}, toFixed(depth))) frame.pixels[{x, y}] = shades[sprite.image[texel]];
        }
    }
}

// 12. The frame.

template <class Real>
void drawFrame(const Frame<Real>& frame, const Camera& camera, std::vector<PropInView>& props, Stopwatch watch) {
    frame.depths.clear(frame.view.size, kFar);
    drawWalls(frame);
    watch.lap(Stage::Walls);
    drawFloorAndCeiling(frame);
    watch.lap(Stage::Floors);
    drawGrates(frame);
    for (const Sprite& sprite : frame.scene.sprites) drawSprite(frame, sprite);
    watch.lap(Stage::Sprites);

    const PropView propView{camera, frame.view.size, frame.depths.ofWall, &frame.scene.lights, frame.scene.shades};
    findPropsInView(frame.scene.props, propView, props);
    for (const PropInView& seen : props)
        drawMesh(*seen.prop, propView, frame.view.switches, frame.pixels, frame.depths);
    watch.lap(Stage::Meshes);
}

}  // namespace

void Renderer::draw(const Scene& scene, const Camera& camera, Arithmetic arithmetic, const Switches& switches,
                    Framebuffer& frame, Size view, StageMilliseconds* times) {
    if (rectOf(view).empty()) return;
    const Camera inside = keptInside(camera, scene.map.tiles.size());
    const auto drawIn = [&]<class Real>(const View<Real>& seen) {
        Stopwatch watch(times);
        if (switches.moreThanWalls) return drawFrame<Real>({scene, seen, frame, depths_}, inside, props_, watch);
        const ColourIndex black = scene.shades->row(0)[0];
        drawOnlyWalls(scene, seen, black, frame);
        watch.lap(Stage::Walls);
    };
    arithmetic == Arithmetic::Float ? drawIn(View<float>(inside, view, switches))
                                    : drawIn(View<Fixed>(inside, view, switches));
}

template Hit<float> firstSolid(const Scene&, const View<float>&, const Ray<float>&);
template Hit<Fixed> firstSolid(const Scene&, const View<Fixed>&, const Ray<Fixed>&);

}  // namespace castellan::plain
