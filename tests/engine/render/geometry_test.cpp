#include <cmath>
#include <numbers>

#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

// The picture is held against a ray trace in doubles that has no DDA: it tries every surface in the scene.
namespace castellan {
namespace {

using Point = Vec2<double>;

Point pointOf(Position position) {
    return {static_cast<double>(position.x), static_cast<double>(position.y)};
}

/// An upright picture, whose left edge stands at `left` and right edge at `left + span`.
struct Picture {
    Point left;
    Point span;
    ImageView image;
    double shown = 1;  ///< The share of it, from the left, that is there.
    double bottom = 0;
    double height = 1;
};

struct Intersection {
    double depth;
    double across;
    const Picture* picture;
};

void addBox(std::vector<Picture>& pictures, const OwnedScene& owned, Point corner, int material, const Cell* cell) {
    const TileMap& map = owned.scene.map;
    for (const Face face : kFaces) {
        const Cell step = stepOf(face);
        const Point out{1.0 * step.x, 1.0 * step.y};
        const Point span{out.y, -out.x};
        int texture = owned.scene.materials[material].faces[indexOf(face)];
        if (cell != nullptr && map[*cell + step].shape == Shape::Panel) {
            const SlidingPanel& panel = map.panels[map[*cell + step].mover];
            if (map[*cell + step].isDoor && panel.runsNorthSouth == (step.x == 0))
                texture = owned.scene.sideOf(map[*cell + step].material, face);
        }
        pictures.push_back({corner + (Point{1, 1} + out - span) / 2, span, owned.images[texture].view()});
    }
}

std::vector<Picture> picturesOf(const OwnedScene& owned, Point eye, Point forward) {
    const TileMap& map = owned.scene.map;
    const Point right{-forward.y, forward.x};
    std::vector<Picture> pictures;
    forEachCell(grown(rectOf(map.tiles.size()), 1), [&](Cell cell) {
        const Tile tile = map[cell];
        const Point corner{1.0 * cell.x, 1.0 * cell.y};
        if (tile.shape == Shape::Wall) addBox(pictures, owned, corner, tile.material, &cell);
        if (tile.shape != Shape::Panel) return;
        const SlidingPanel& panel = map.panels[tile.mover];
        const Point span = panel.runsNorthSouth ? Point{0, 1} : Point{1, 0};
        const auto open = static_cast<double>(panel.openness);
        const Face face = panel.runsNorthSouth ? (eye.x < corner.x + 0.5 ? Face::West : Face::East)
                                               : (eye.y < corner.y + 0.5 ? Face::North : Face::South);
        pictures.push_back({corner + Point{span.y, span.x} / 2 + span * open, span,
                            owned.images[owned.scene.materials[tile.material].faces[indexOf(face)]].view(), 1 - open});
    });
    for (const SlidingBlock& block : map.blocks)
        addBox(pictures, owned, pointOf(block.corner), block.material, nullptr);
    for (const Sprite& sprite : owned.scene.sprites) {
        if (dot(pointOf(sprite.position) - eye, forward) < 0.125) continue;
        const auto height = static_cast<double>(sprite.height);
        const Point span = right * (height * sprite.image.width / sprite.image.height);
        pictures.push_back(
            {pointOf(sprite.position) - span / 2, span, sprite.image, 1, static_cast<double>(sprite.z), height});
    }
    return pictures;
}

std::vector<Intersection> intersectionsOf(const std::vector<Picture>& pictures, Point eye, Point ray) {
    const auto cross = [](Point a, Point b) { return a.x * b.y - a.y * b.x; };
    std::vector<Intersection> intersections;
    for (const Picture& picture : pictures) {
        const double depth = cross(picture.left - eye, picture.span) / cross(ray, picture.span);
        const double across = cross(picture.left - eye, ray) / cross(ray, picture.span);
        if (depth > 0 && across >= 0 && across < picture.shown) intersections.push_back({depth, across, &picture});
    }
    std::sort(intersections.begin(), intersections.end(),
              [](Intersection a, Intersection b) { return a.depth < b.depth; });
    return intersections;
}

Pixel texelOf(ImageView image, double u, double v) {
    return {static_cast<int>((u - std::floor(u)) * image.width), static_cast<int>((v - std::floor(v)) * image.height)};
}

/// `slope` is how far the pixel's ray drops for each cell of depth; `skyRise` is its share of the sky's height.
ColourIndex trace(const OwnedScene& owned, const std::vector<Intersection>& intersections, Point eye, Point ray,
                  double slope, double skyRise) {
    const double planeDepth = 0.5 / std::abs(slope);
    for (const Intersection& intersection : intersections) {
        const Picture& picture = *intersection.picture;
        const double down = 1 - (0.5 - slope * intersection.depth - picture.bottom) / picture.height;
        const Pixel texel = texelOf(picture.image, intersection.across, down);
        if (down >= 0 && down < 1 && picture.image.isOpaque(texel)) return picture.image[texel];
        const bool isWall = picture.height == 1 && picture.image.opacity == nullptr;
        if (isWall) break;
    }
    const Point place = eye + ray * planeDepth;
    const PlanePair& pair =
        owned.scene.planes.all[owned.scene.planes.ofCell[{static_cast<int>(place.x), static_cast<int>(place.y)}]];
    if (slope < 0 && pair.openToSky) {
        const ImageView sky = owned.images[owned.scene.skyTexture].view();
        return sky[texelOf(sky, std::atan2(ray.y, ray.x) / 2 / std::numbers::pi, 1 - skyRise)];
    }
    const ImageView image = owned.images[slope > 0 ? pair.floorTexture : pair.ceilingTexture].view();
    return image[texelOf(image, place.x, place.y)];
}

Framebuffer traced(const OwnedScene& owned, const Camera& camera, Size size) {
    const double radians = std::numbers::pi / 180;
    const double focal = size.width / 2.0 / std::tan(camera.fov->degrees() * radians / 2);
    const Point eye = pointOf(camera.position);
    const Point forward{std::cos(camera.angle.degrees() * radians), std::sin(camera.angle.degrees() * radians)};
    const std::vector<Picture> pictures = picturesOf(owned, eye, forward);
    const int skyRows = size.height / 2 + 1;
    Framebuffer frame(size);
    for (int x = 0; x < size.width; ++x) {
        const Point ray = forward + Point{-forward.y, forward.x} * ((x + 0.5 - size.width / 2.0) / focal);
        const std::vector<Intersection> intersections = intersectionsOf(pictures, eye, ray);
        for (int y = 0; y < size.height; ++y) {
            const double below = y + 0.5 - size.height / 2.0;
            frame[{x, y}] =
                trace(owned, intersections, eye, ray, below / focal, -below / std::max<double>(focal, skyRows));
        }
    }
    return frame;
}

}  // namespace

TEST_CASE("walls, doors, grates, blocks, planes, sky and sprites show the texel under each pixel's centre") {
    const Arithmetic arithmetic = GENERATE(Arithmetic::Float, Arithmetic::Fixed);
    const bool plainly = GENERATE(false, true);
    Rng rng{7};
    int wrong = 0;
    int pixels = 0;
    for (int trial = 0; trial < 40; ++trial) {
        const auto owned = randomScene(rng, false);
        const Camera camera = randomCamera(owned->scene, rng);
        const Size size = trial % 8 == 0 ? Size{256, 72} : Size{rng.between(90, 130), rng.between(70, 100)};
        const Framebuffer frame = plainly ? drawnPlainly(owned->scene, camera, size, arithmetic)
                                          : drawn(owned->scene, camera, size, {arithmetic});
        const int differences = countDifferences(frame, traced(*owned, camera, size));
        INFO("trial " << trial);
        // What is left are centres within rounding of a texel's edge; with noise for textures, each one shows.
        CHECK(differences < size.width * size.height / 30);
        wrong += differences;
        pixels += size.width * size.height;
    }
    CHECK(wrong < pixels / 200);
}

TEST_CASE("without a field of view the vertical one is fixed, so a wider frame shows more") {
    const double focal = 400 / std::tan(36 * std::numbers::pi / 180);
    CHECK(static_cast<double>(focalLength({}, {800, 600})) / Fixed::kOne == Approx(focal));
    CHECK(static_cast<double>(focalLength({}, {2133, 600})) / Fixed::kOne == Approx(focal));
}

}  // namespace castellan
