#include <hwy/targets.h>

#include <cmath>
#include <numbers>

#include "engine/core/rng.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/plain/meshes.hpp"
#include "engine/render/props/prop_renderer.hpp"
#include "engine/render/visibility.hpp"
#include "tests/engine/cast/tile_map_from.hpp"
#include "tests/engine/render/greys.hpp"
#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

constexpr Size kView{161, 120};
constexpr double kFocal = kView.width / 2.0;

/// Every texel differs, and it is not a power of two.
IndexedImage chequer() {
    IndexedImage image({3, 5});
    forEachCell(rectOf(image.size()), [&](Pixel at) { image[at] = static_cast<ColourIndex>(1 + at.x + 3 * at.y); });
    return image;
}

Mesh meshOf(MeshPart part, IndexedImage texture) {
    part.texture = std::make_shared<Atlas>(std::move(texture));
    part.material.image = "given";
    Mesh mesh = standingMesh({std::move(part)});
    mesh.colours = greys().colours;
    return mesh;
}

/// Two wide and one high, with its top leaning back by a half. Its texture repeats from -1 to 1 each way.
Mesh leaningQuad() {
    return meshOf({{{{-1, 1, -0.25F}, {}, {-1, -1}},
                    {{-1, 0, 0.25F}, {}, {-1, 1}},
                    {{1, 0, 0.25F}, {}, {1, 1}},
                    {{1, 1, -0.25F}, {}, {1, -1}}},
                   {{0, 1, 2}, {0, 2, 3}}},
                  chequer());
}

Mesh cubeOfColour(ColourIndex colour, Rgb tint = kNoTint) {
    MeshPart part = cubePart();
    for (MeshVertex& vertex : part.vertices) vertex.tint = tint;
    return meshOf(part, IndexedImage({1, 1}, colour));
}

/// Seen from (8, 8), looking east, 90 degrees wide.
struct Shot {
    std::vector<float> walls = std::vector<float>(kView.width, 100);
    Lights lights{Grid<CornerLights>({1, 1}, 0x40404040)};
    bool simd = true;
    Framebuffer frame{kView};
    Framebuffer nearerThanTwo{kView};

    PropView view() const { return {{{8, 8}, {}, Angle::wholeDegrees(90)}, kView, nullptr, &lights, &greys().shades}; }
    void takePlainly(const std::vector<Prop>& props, const plain::Switches& switches = {}) {
        frame = Framebuffer(kView);
        plain::DepthBuffer depths;
        depths.clear(kView, 100);
        for (const Prop& prop : props) plain::drawMesh(prop, view(), switches, frame, depths);
    }
    void take(const std::vector<Prop>& props) {
        frame = Framebuffer(kView);
        PropRenderer renderer;
        const Kernels kernels = chooseKernels(simd);
        renderer.prepare(props, view());
        PropLayer layer;
        layer.makeRoomFor(kView.height);
        for (int left = 0; left < kView.width; left += kStripWidth) {
            if (!renderer.drawStrip(left, layer, kernels)) continue;
            Outline rows;
            rows.fill({0, kView.height});
            for (int x = left; x < layer.area().right(); ++x)
                kernels.hideProps(layer.against({1 / walls[x], 0, 0}, rows, onlyColumn(x - left)));
            layer.show(kernels, {frame.column(left), frame.pitch()});
            kernels.showProps(layer.against({1.0F / 2, 0, 0}, rows, columnsBefore(kStripWidth)),
                              {nearerThanTwo.column(left), nearerThanTwo.pitch()});
        }
    }
    ColourIndex middle() const { return frame[{80, 60}]; }
    template <class Expected>
    int countUnlike(Expected expected) const {
        int count = 0;
        forEachCell(rectOf(kView), [&](Pixel at) { count += frame[at] != expected(at); });
        return count;
    }
};

Prop propAt(const Mesh& mesh, double ahead, double right, double degrees) {
    return {&mesh, {Fixed::nearest(8 + ahead), Fixed::nearest(8 + right)}, Angle::fromDegrees(degrees)};
}

/// What the ray through a point of the view meets of the leaning quad.
int tracedQuad(const Prop& prop, double x, double y) {
    const double turn = prop.angle.degrees() * std::numbers::pi / 180;
    const Vec2<double> front{std::cos(turn), std::sin(turn)};
    const Vec2<double> right{front.y, -front.x};
    const Vec2<double> eye{8 - static_cast<double>(prop.position.x), 8 - static_cast<double>(prop.position.y)};
    const Vec2<double> ray{1, (x - kView.width / 2.0) / kFocal};
    const double rise = (kView.height / 2.0 - y) / kFocal;
    const double depth = -dot(eye, front) / (dot(ray, front) + rise / 2);
    const double u = dot(eye + ray * depth, right);
    const double v = -2 * rise * depth;
    if (depth < 1.0 / 128 || std::abs(u) > 1 || std::abs(v) > 1) return 0;
    return 1 + static_cast<int>((u - std::floor(u)) * 3) + 3 * static_cast<int>((v - std::floor(v)) * 5);
}

/// Snapping moves a vertex by a thirty-second of a pixel, so a pixel may show what is traced from close by.
int pixelsOffTheTrace(const Shot& shot, const Prop& prop) {
    return shot.countUnlike([&](Pixel at) {
        for (const double x : {0.5, 0.49, 0.51, 0.48, 0.52, 0.465, 0.535}) {
            for (const double y : {0.5, 0.49, 0.51, 0.48, 0.52, 0.465, 0.535}) {
                if (tracedQuad(prop, at.x + x, at.y + y) == shot.frame[at]) return int{shot.frame[at]};
            }
        }
        return -1;
    });
}

}  // namespace

TEST_CASE("a tilted chequered quad matches ray-plane arithmetic, and affine mapping does not") {
    const Mesh quad = leaningQuad();
    const Prop prop = propAt(quad, 1.3, 0.1, GENERATE(180, 130, 235, 20));
    Shot shot;
    shot.take({prop});
    CHECK(shot.countUnlike([](Pixel) { return 0; }) > 3000);
    CHECK(pixelsOffTheTrace(shot, prop) == 0);
    shot.takePlainly({prop});
    CHECK(pixelsOffTheTrace(shot, prop) == 0);
    shot.takePlainly({prop}, {.perspectiveCorrect = false});
    CHECK(pixelsOffTheTrace(shot, prop) > 1000);
}

TEST_CASE("a prop through the near plane matches ray-plane arithmetic") {
    const Mesh quad = leaningQuad();
    const double right = GENERATE(0.3, -0.1, 0.02);
    const Prop prop = propAt(quad, 0.2, right, right > 0 ? 100 : 75);
    Shot shot;
    shot.take({prop});
    CHECK(shot.countUnlike([](Pixel) { return 0; }) > 3000);
    CHECK(pixelsOffTheTrace(shot, prop) == 0);
}

TEST_CASE("from inside a box of any size, turned any way, every pixel shows it") {
    const Mesh cube = cubeOfColour(9);
    Rng rng{5};
    for (int round = 0; round < 30; ++round) {
        Prop prop = propAt(cube, rng.between(-30, 30) / 100.0, rng.between(-30, 30) / 100.0, rng.below(24) * 15);
        prop.height = rng.between(1, 60);
        Shot shot;
        shot.take({prop});
        CHECK(shot.countUnlike([](Pixel) { return 9; }) == 0);
    }
}

TEST_CASE("skipping a closed mesh's back faces does not show, from outside it, inside it or against its side") {
    Mesh closed = meshOf(cubePart(), chequer());
    REQUIRE(closed.closed);
    Mesh twoSided = closed;
    twoSided.closed = false;
    Rng rng{9};
    for (int round = 0; round < 60; ++round) {
        Prop prop = propAt(closed, rng.between(-20, 150) / 100.0, rng.between(-100, 100) / 100.0, rng.below(360));
        prop.height = Fixed::ratio(rng.between(2, 8), 4);
        prop.z = Fixed::ratio(rng.below(7), 10);
        Shot shot;
        shot.take({prop});
        const Framebuffer culled = std::move(shot.frame);
        prop.mesh = &twoSided;
        shot.take({prop});
        // Along the outline a back face and a front face are equally deep.
        CHECK(shot.countUnlike([&](Pixel at) { return culled[at]; }) < 20);
    }
}

TEST_CASE("a sprite hides a prop that is behind it, and is hidden by one in front") {
    Rng rng{10};
    const auto owned = sceneFrom({"........", "........", "........"}, rng);
    const Mesh cube = cubeOfColour(77);
    const IndexedImage nearImage({4, 4}, 200);
    const IndexedImage farImage({4, 4}, 100);
    const Fixed middle = Fixed::ratio(3, 2);
    owned->scene.props = {{&cube, {Fixed::ratio(9, 2), middle}, {}, Fixed::ratio(3, 4)}};
    owned->scene.sprites = {{nearImage.view(), {2, middle}, Fixed::ratio(1, 10), Fixed::ratio(45, 100)},
                            {farImage.view(), {6, middle}, 2}};
    const Camera camera{{1, middle}, {}, Angle::wholeDegrees(90)};
    const int way = GENERATE(0, 1, 2);
    const Framebuffer frame = way == 2 ? drawnPlainly(owned->scene, camera, {400, 200}, Arithmetic::Fixed)
                                       : drawn(owned->scene, camera, {400, 200}, {.simd = way == 0});
    // With a focal length of 200, they reach 10, 24 and 40 pixels to each side.
    CHECK(frame[{205, 100}] == 200);
    CHECK(frame[{218, 100}] == 77);
    CHECK(frame[{232, 100}] == 100);
}

TEST_CASE("walls hide props column by column, and props hide each other and what is drawn later") {
    const Mesh near = cubeOfColour(1);
    const Mesh far = cubeOfColour(2);
    Shot shot;
    std::fill_n(shot.walls.begin(), 70, 1);
    shot.take({propAt(far, 3, 1.2, 0), propAt(near, 2, 0, 0)});
    const auto within = [](Pixel at, double depth, double left, double right) {
        const double across = (at.x + 0.5 - kView.width / 2.0) * depth / kFocal;
        return across > left && across < right && std::abs(at.y + 0.5 - kView.height / 2.0) * depth / kFocal < 0.5;
    };
    CHECK(shot.countUnlike([&](Pixel at) {
        return at.x < 70 ? 0 : within(at, 1.5, -0.5, 0.5) ? 1 : within(at, 2.5, 0.7, 1.7) ? 2 : 0;
    }) == 0);
    CHECK(shot.nearerThanTwo[{80, 60}] == 1);
    CHECK(shot.nearerThanTwo[{120, 60}] == 0);
}

TEST_CASE("a prop out of sight is dropped before its vertices are touched") {
    const Mesh cube = cubeOfColour(1);
    std::vector<Prop> props{propAt(cube, -3, 0, 0), propAt(cube, 2, 5, 0), propAt(cube, 2, -5, 0),
                            propAt(cube, 6, 0, 0)};
    const IndexedImage texture = chequer();
    std::vector<PropInView> found;
    Shot shot;
    const auto findWithWallAt = [&](int column) {
        std::string row(20, '.');
        row[column] = '#';
        const Scene scene{.map = tileMapFrom(std::vector(20, row)), .materials = std::vector<Material>(2)};
        PropView view = shot.view();
        Strip strip;
        const Sightlines sightlines(scene, view.camera, view.size, chooseKernels(true), strip);
        view.sightlines = &sightlines;
        findPropsInView(props, view, found);
    };
    findWithWallAt(12);
    CHECK(found.empty());
    findWithWallAt(17);
    REQUIRE(found.size() == 1);
    CHECK(found[0].prop == &props[3]);
    props[3].texture = texture.view();
    shot.take(props);
    CHECK(shot.middle() == 8);
}

TEST_CASE("tint and light multiply the texel, and 0x80 leaves it unchanged") {
    Shot shot;
    const auto seen = [&](Rgb tint) {
        const Mesh cube = cubeOfColour(101, tint);
        shot.take({propAt(cube, 2, 0, 180)});
        return shot.middle();
    };
    CHECK(seen(kNoTint) == 101);
    CHECK(seen(rgb(0x404040)) == Approx(50).margin(8));
    CHECK(seen(rgb(0xffffff)) == Approx(201).margin(8));
    shot.lights.flat = false;
    CHECK(seen(kNoTint) == Approx(50).margin(4));
    shot.lights.fogPerCell = Fixed::ratio(1, 3);
    CHECK(seen(kNoTint) == Approx(25).margin(4));
}

TEST_CASE("every vector target draws props with the same bytes as the scalar twin, and nearly as the plain renderer") {
    Rng rng{7};
    std::vector<Mesh> meshes;
    for (int kind = 0; kind < 4; ++kind) {
        MeshPart part = cubePart();
        for (MeshVertex& vertex : part.vertices) {
            vertex.uv = vertex.uv * 5 - Vec2<float>{2, 3};
            if (kind % 2 == 1) vertex.tint = rgb(rng.next());
        }
        IndexedImage texture(kind < 2 ? Size{1, 1} : Size{7, 9});
        forEachCell(rectOf(texture.size()), [&](Pixel at) { texture[at] = rng.between(100, 255); });
        meshes.push_back(meshOf(part, texture));
    }
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        rng = Rng{7};
        for (int round = 0; round < 24; ++round) {
            std::vector<Prop> props;
            props.reserve(meshes.size());
            for (const Mesh& mesh : meshes) {
                // In tenths, a level edge can run through a whole row of pixel centres, which may go either way.
                const double ahead = rng.between(20, 400) / 101.0;
                const double right = rng.between(-15, 15) / 10.0;
                props.push_back(propAt(mesh, ahead, right, rng.below(360)));
            }
            Shot shot;
            shot.lights = {Grid<CornerLights>({1, 1}, rng.next()), round % 3 == 0, true, Fixed::ratio(1, 5)};
            shot.take(props);
            const Framebuffer vector = std::move(shot.frame);
            shot.simd = false;
            shot.take(props);
            CAPTURE(hwy::TargetName(target), round);
            CHECK(shot.countUnlike([&](Pixel at) { return vector[at]; }) == 0);
            shot.takePlainly(props);
            CHECK(shot.countUnlike([&](Pixel at) { return vector[at]; }) < kView.width * kView.height / 100);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("chrome shows the part of its sphere map that its normal points to") {
    const Mesh cube = cubeOfColour(99);
    const IndexedImage sphereMap = chequer();
    Shot shot;
    const auto seen = [&](int degrees) {
        Prop prop = propAt(cube, 6, 0, degrees);
        prop.chrome = true;
        prop.texture = sphereMap.view();
        shot.take({prop});
    };
    seen(0);
    CHECK(shot.middle() == 8);
    seen(45);
    CHECK(shot.frame[{76, 60}] == 7);
    CHECK(shot.frame[{84, 60}] == 9);
}

}  // namespace castellan
