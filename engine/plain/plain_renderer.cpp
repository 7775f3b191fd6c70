#include "engine/plain/plain_renderer.hpp"

#include "engine/plain/heights.hpp"
#include "engine/plain/meshes.hpp"

// The third lesson: from spans to pixels, with light, sky and sprites. The frame, which calls the rest, is at the end.
namespace castellan::plain {
namespace {

/// What every pass is given.
template <class Real>
struct Frame {
    const Scene& scene;
    const View<Real>& view;
    Framebuffer& pixels;
    DepthBuffer& depths;
    Stopwatch& watch;
};

// 9. Light: a row of the shade table, which says what each colour becomes.

/// The point at this depth and height is lit as a part of a cell, or else of the outdoors.
template <class Real>
const ColourIndex* shadesAt(const Scene& scene, std::optional<Cell> cell, Vec2<Real> point, Fixed z, Real depth) {
    const Lights& lights = scene.lights;
    const int shade =
        cell ? lights.shadeAt(*cell, {toPosition(point), z}, toFixed(depth)) : lights.shadeOutdoors(toFixed(depth));
    return scene.shades->row(shade);
}

// 10. Spans: each takes those of its rows that no nearer one has.

/// Of column `x`. A ColumnWalk hands it the spans.
template <class Real>
struct Painter {
    const Frame<Real>& frame;
    int x;
    Ray<Real> ray = rayThrough(frame.view, x);
    int rowsLeft = frame.view.size.height;
    Real floorRunEnd = 0;
    Real ceilingRunEnd = 0;

    bool isFull() const { return rowsLeft == 0; }
    bool isTaken(int y) const { return frame.depths[{x, y}].depth < Fixed(kFar); }

    void take(int y, ColourIndex colour, DepthBuffer::Entry entry) {
        frame.pixels[{x, y}] = colour;
        frame.depths[{x, y}] = entry;
        frame.depths.ofColumn[x] = std::max({frame.depths.ofColumn[x], entry.depth, entry.runEnd});
        --rowsLeft;
    }

    void paint(const Upright<Real>& upright, const Dda<Real>& /*dda*/) {
        const View<Real>& view = frame.view;
        const Hit<Real>& hit = upright.hit;
        const ImageView texture = frame.scene.textures[hit.texture];
        const int u = texelAt(view.switches.rounded(hit.across), texture.width);
        const Rows rows = upright.rows(view);
        for (int y = rows.first; y < rows.end; ++y) {
            if (isTaken(y)) continue;
            const Pixel texel{u, texelAt(upright.downAt(view, y), texture.height)};
            if (upright.masked && !texture.isOpaque(texel)) continue;
            const Fixed z = toFixed(upright.heightAt(view, y));
            const ColourIndex* shades = shadesAt(frame.scene, upright.litBy, ray.at(hit.depth), z, hit.depth);
            take(y, shades[texture[texel]], {toFixed(hit.depth)});
        }
        if (rows.first < rows.end) frame.watch.lap(Stage::Walls);
    }

    void paint(const Plane<Real>& plane, const Dda<Real>& dda) {
        const Rows rows = plane.rows(frame.view);
        if (rows.first >= rows.end) return;
        const ImageView texture = frame.scene.textures[plane.texture];
        const std::optional<Cell> litBy = plane.kind == PlaneKind::Roof ? std::nullopt : std::optional(dda.cell);
        const Fixed runEnd = toFixed(runEndOf(plane, dda));
        for (int y = rows.first; y < rows.end; ++y) {
            if (isTaken(y)) continue;
            const Real depth = plane.depthAt(frame.view, y);
            const Vec2<Real> point = ray.at(depth);
            const Pixel texel{texelAt(point.x - dda.cell.x, texture.width),
                              texelAt(point.y - dda.cell.y, texture.height)};
            const ColourIndex* shades = shadesAt(frame.scene, litBy, point, plane.z, depth);
            take(y, shades[texture[texel]], {toFixed(depth), plane.z, runEnd});
        }
        frame.watch.lap(Stage::Floors);
    }

    /// How deep a floor or ceiling goes on at its height, with nothing solid across it. Up to there, it hides no thing
    /// that stands on it or under it: a tall figure keeps its head in a low room.
    Real runEndOf(const Plane<Real>& plane, Dda<Real> dda) {
        const bool isFloor = plane.kind == PlaneKind::Floor;
        if (!isFloor && plane.kind != PlaneKind::Ceiling) return 0;
        Real& end = isFloor ? floorRunEnd : ceilingRunEnd;
        if (plane.near < end) return end;  // A nearer cell of the same run has found it.
        for (;; dda.step()) {
            const Tile& tile = frame.scene.map[dda.cell];
            if (tile.shape == Shape::Wall || (isFloor ? tile.floor : tile.ceilingOrSky()) != plane.z)
                return end = dda.depth;
            const auto mover = tile.blocksSight ? hitMover(frame.scene, frame.view, ray, dda) : std::nullopt;
            if (mover && mover->hit.depth > plane.near) return end = mover->hit.depth;
            if (mover && mover->exitDepth > plane.near) return end = plane.near;
        }
    }
};

/// The rows that no span takes are sky.
template <class Real>
void drawColumns(const Frame<Real>& frame, const Camera& camera) {
    const Scene& scene = frame.scene;
    // With no sky, one black texel.
    const ImageView sky =
        scene.skyTexture < 0 ? ImageView{scene.shades->row(0), nullptr, 1, 1, 1} : scene.textures[scene.skyTexture];
    const SkyProjection projection(camera, frame.view.size, sky.size());
    for (int x = 0; x < frame.view.size.width; ++x) {
        Painter<Real> painter{frame, x};
        ColumnWalk(scene, frame.view, painter.ray, painter).run();
        const int u = projection.columnToward(Angle::toward(toPosition(painter.ray.direction)));
        for (int y = 0; !painter.isFull(); ++y) {
            if (!painter.isTaken(y)) painter.take(y, sky[{u, projection.rowAt(y)}], {kFar});
        }
        frame.watch.lap(Stage::Floors);
    }
}

// 11. Sprites: upright pictures that face the view, and so are all at one depth.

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
    const Real top = view.eyeHeight - static_cast<Real>(sprite.z) - height;

    const int firstColumn = projectToPixel(left, depth, view.focal, view.middle, view.size.width);
    const int endColumn = projectToPixel(left + width, depth, view.focal, view.middle, view.size.width);
    const int firstRow = projectToPixel(top, depth, view.focal, view.horizon, view.size.height);
    const int endRow = projectToPixel(top + height, depth, view.focal, view.horizon, view.size.height);
    const ColourIndex* shades = frame.scene.shades->row(shadeOf(sprite, frame.scene.lights, toFixed(depth)));
    const Tile& home = frame.scene.map[cellAt(sprite.position)];

    for (int x = firstColumn; x < endColumn; ++x) {
        if (toFixed(depth) >= frame.depths.ofColumn[x]) continue;
        const Real right = (centreOfPixel<Real>(x) - view.middle) / view.focal * depth;
        const int u = texelAt((right - left) / width, sprite.image.width);
        for (int y = firstRow; y < endRow; ++y) {
            const Real down = (centreOfPixel<Real>(y) - view.horizon) / view.focal * depth;
            const Pixel texel{u, texelAt((down - top) / height, sprite.image.height)};
            if (!sprite.image.isOpaque(texel)) continue;
            if (frame.depths.testAndSet({x, y}, toFixed(depth), home))
                frame.pixels[{x, y}] = shades[sprite.image[texel]];
        }
    }
}

// 12. The frame.

template <class Real>
void drawFrame(const Frame<Real>& frame, const Camera& camera, std::vector<PropInView>& props) {
    frame.depths.clear(frame.view.size, kFar);
    drawColumns(frame, camera);
    for (const Sprite& sprite : frame.scene.sprites) drawSprite(frame, sprite);
    frame.watch.lap(Stage::Sprites);

    const PropView propView{camera, frame.view.size, nullptr, &frame.scene.lights, frame.scene.shades};
    findPropsInView(frame.scene.props, propView, props);
    for (const PropInView& seen : props)
        drawMesh(*seen.prop, propView, frame.view.switches, frame.pixels, frame.depths,
                 frame.scene.map[cellAt(seen.prop->position)]);
    frame.watch.lap(Stage::Meshes);
}

}  // namespace

void Renderer::draw(const Scene& scene, const Camera& camera, Arithmetic arithmetic, const Switches& switches,
                    Framebuffer& frame, Size view, StageMilliseconds* times) {
    if (rectOf(view).empty()) return;
    const Camera inside = placedIn(scene.map, camera);
    const auto drawIn = [&]<class Real>(const View<Real>& seen) {
        Stopwatch watch(times);
        if (switches.moreThanWalls) return drawFrame<Real>({scene, seen, frame, depths_, watch}, inside, props_);
        const ColourIndex black = scene.shades->row(0)[0];
        drawOnlyWalls(scene, seen, black, frame);
        watch.lap(Stage::Walls);
    };
    arithmetic == Arithmetic::Float ? drawIn(View<float>(inside, view, switches))
                                    : drawIn(View<Fixed>(inside, view, switches));
}

}  // namespace castellan::plain
