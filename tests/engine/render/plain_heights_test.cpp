#include <cmath>
#include <numbers>

#include "tests/engine/cast/tile_map_from.hpp"
#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

/// One row of cells, seen eastward from the west edge of cell 1. With this frame and field of view, the point at
/// height z on the west edge of cell n is on row 200 + 200 * (eye - z) / (n - 1).
struct Corridor {
    static constexpr Size kFrame{400, 400};

    Scene scene;
    Camera camera{{1, kHalf}, {}, Angle::wholeDegrees(90)};
    std::vector<IndexedImage> images;

    /// Each texture is one colour, whose index is a letter: Wall, its Upper part, Side, Floor, Ceiling, sKy, Door, its
    /// Jamb, Pushwall, and X for a sprite.
    explicit Corridor(const std::string& row, Fixed ceiling, bool sky = false) {
        const auto all = [](int texture) { return Faces{texture, texture, texture, texture}; };
        scene.map = tileMapFrom({row});
        scene.map.isLevel = false;
        scene.map.outside.material = 1;
        scene.materials = {{{}, all('S'), 'F', 'C'},
                           {all('W'), all('U'), 'F', 'C'},
                           {all('P'), all('U'), 'F', 'C'},
                           {all('D'), all('J'), 'F', 'C'}};
        scene.skyTexture = 'K';
        scene.lights.cells = Grid<CornerLights>(scene.map.tiles.size(), kFullLight * kEveryCorner);
        Rng rng;
        scene.shades = sceneFrom({"."}, rng)->scene.shades;
        images.reserve(kPaletteSize);
        for (int letter = 0; letter <= 'Z'; ++letter) {
            images.emplace_back(Size{1, 1}, static_cast<ColourIndex>(letter));
            scene.textures.push_back(images.back().view());
        }
        build(0, static_cast<int>(row.size()) - 1, {.openToSky = sky, .ceiling = ceiling, .top = ceiling});
    }

    void build(int first, int last, Tile heights) {
        for (int x = first; x <= last; ++x) {
            Tile& tile = scene.map.tiles[{x, 0}];
            heights.material = tile.material;
            tile = heights.holding(tile);
        }
    }

    void addSprite(Fixed x, Fixed height) { scene.sprites.push_back({scene.textures['X'], {x, kHalf}, height}); }

    /// The middle column, as the row on which each letter begins. Both kinds of number must give it.
    std::string column() const {
        const auto read = [&](Arithmetic arithmetic) {
            const Framebuffer frame = drawnPlainly(scene, camera, kFrame, arithmetic);
            std::string runs;
            for (int y = 0; y < kFrame.height; ++y) {
                if (y == 0 || frame[{200, y}] != frame[{200, y - 1}])
                    runs += (y == 0 ? "" : " ") + std::to_string(y) + static_cast<char>(frame[{200, y}]);
            }
            return runs;
        };
        const std::string inFloat = read(Arithmetic::Float);
        CHECK(read(Arithmetic::Fixed) == inFloat);
        return inFloat;
    }
};

}  // namespace

TEST_CASE("a step shows its riser and hides the foot of the wall, and pitch moves it all with the horizon") {
    Corridor corridor("......#", 2);
    corridor.build(3, 5, {.floor = kHighestStep, .ceiling = 2, .top = 2});
    CHECK(corridor.column() == "0C 140U 180W 210F 225S 250F");
    corridor.camera.pitch = Angle::fromDegrees(std::atan(0.25) * 180 / std::numbers::pi);
    CHECK(corridor.column() == "0C 190U 230W 260F 275S 300F");
}

TEST_CASE("a lintel hangs where the ceiling drops, and a door stays one cell high under its own") {
    Corridor open("......#", 2);
    open.build(3, 5, {.ceiling = 1, .top = 2});
    CHECK(open.column() == "0C 50S 150C 180W 220F");

    Corridor shut("...|..#", 2);
    shut.build(3, 3, {.ceiling = 1, .top = 2});
    CHECK(shut.column() == "0C 50J 150C 160D 240F");
}

TEST_CASE("a jamb is as high as its door, under the sky too") {
    Corridor corridor("..-#", 1, true);
    corridor.build(3, 3, {.top = 2});
    CHECK(corridor.column() == "0K 50U 150J 250F");
}

TEST_CASE("a tower shows over a roof, and the roof shows from above") {
    Corridor corridor("......#", 1, true);
    corridor.build(3, 5, {.ceiling = 1, .top = Fixed::ratio(3, 2)});
    corridor.build(6, 6, {.top = Fixed::ratio(9, 2)});
    CHECK(corridor.column() == "0K 40U 100S 150C 180W 220F");
    corridor.camera.height = Fixed::ratio(5, 2);
    CHECK(corridor.column() == "0K 120U 240F 300S 350F");
}

TEST_CASE("the ring around the grid is one cell thick and as high as the ceilings beside it") {
    Corridor corridor(".....", 2, true);
    CHECK(corridor.column() == "0K 125U 175W 225F");
    corridor.camera.height = 3;
    CHECK(corridor.column() == "0K 240F 250U 300W 350F");
}

TEST_CASE("a pushwall keeps its height in a tall room, and has a top") {
    Corridor corridor("...P..#", 3);
    corridor.camera.height = Fixed::ratio(5, 2);
    CHECK(corridor.column() == "0C 180U 260W 300F 350P");
}

TEST_CASE("an upright's texture has an edge at a wall's floor, and at whole heights on a ledge") {
    Corridor corridor("...#", 1, true);
    IndexedImage halves({1, 2}, 'a');
    halves[{0, 1}] = 'b';
    corridor.scene.textures['U'] = corridor.scene.textures['S'] = halves.view();
    const Tile raised{.openToSky = true, .floor = Fixed::ratio(3, 4), .ceiling = 2, .top = 2};
    corridor.build(3, 3, raised);
    CHECK(corridor.column() == "0K 50b 75W 175a 225b 250F");
    corridor.scene.map.tiles[{3, 0}] = raised;
    CHECK(corridor.column() == "0K 100a 133b 167W 175a 200b 250F");
}

TEST_CASE("a parapet hides the legs of a sprite behind it") {
    Corridor corridor("......#", 1, true);
    corridor.build(3, 3, {.openToSky = true, .floor = Fixed::ratio(2, 5)});
    corridor.addSprite(5, 1);
    CHECK(corridor.column() == "0K 175X 207F 210S 250F");
}

TEST_CASE("a tall figure keeps its head in a low room, and shows over a wall only under the sky") {
    const auto seen = [](const std::string& row, bool sky) {
        Corridor corridor(row, 1, sky);
        corridor.addSprite(5, 4);
        return corridor.column();
    };
    CHECK(seen("......#", false) == "0C 25X 225F");
    CHECK(seen("...#..#", false) == "0C 150W 250F");
    CHECK(seen("...P..#", false) == "0C 150P 250F");
    CHECK(seen("...|..#", false) == "0C 160D 240F");
    CHECK(seen("...#..#", true) == "0K 25X 150W 250F");

    Corridor alcove("......#", 3);
    alcove.build(3, 5, {.ceiling = 1, .top = 3});
    alcove.addSprite(5, 4);
    CHECK(alcove.column() == "0S 150X 225F");
}

TEST_CASE("the sky moves with the horizon, and no row of it jumps at any pitch or field of view") {
    const Size view{320, 200};
    const Size texture{64, 40};
    const Camera level{{}, {}, Angle::wholeDegrees(90)};
    CHECK(SkyProjection(level, view, texture).rowAt(99) == 39);
    CHECK(SkyProjection(level, view, texture).rowAt(20) == 20);
    for (const int fov : {kNarrowestFovDegrees, 90, kWidestFovDegrees}) {
        for (int pitch = -30; pitch <= 30; pitch += 5) {
            const SkyProjection sky({{}, {}, Angle::wholeDegrees(fov), Angle::wholeDegrees(pitch)}, view, texture);
            int jumps = 0;
            for (int y = 1; y < view.height; ++y)
                jumps += static_cast<int>(std::abs(sky.rowAt(y) - sky.rowAt(y - 1)) > 1);
            CHECK(jumps == 0);
        }
    }
}

TEST_CASE("no sky shows through a roofed world of random heights, from any camera") {
    Rng rng{31};
    Corridor world(".", 1);
    TileMap& map = world.scene.map;
    map.tiles = Grid<Tile>({9, 9});
    for (int trial = 0; trial < 60; ++trial) {
        for (Tile& tile : map.tiles.values()) {
            const Fixed floor = Fixed::ratio(rng.between(-8, 8), trial % 4 == 0 ? 1 : 8);
            tile = Tile{.floor = floor, .ceiling = floor + rng.between(1, 4)}.holding(rng.chance(1, 8) ? kWallTile
                                                                                                       : kFloorTile);
            tile.material = static_cast<int>(tile.shape == Shape::Wall);
        }
        forEachCell(map.bounds(), [&](Cell cell) { map.tiles[cell].top = highestCeilingAround(map, cell); });
        const Camera camera{{Fixed::ratio(rng.below(36), 4), Fixed::ratio(rng.below(36), 4)},
                            rng.chance(1, 2) ? Angle{rng.next()} : Angle::wholeDegrees(45 * rng.below(8)),
                            Angle::wholeDegrees(rng.between(kNarrowestFovDegrees, kWidestFovDegrees)),
                            Angle::wholeDegrees(rng.between(-30, 30))};
        const Framebuffer frame =
            drawnPlainly(world.scene, camera, {61, 41}, trial % 2 == 0 ? Arithmetic::Float : Arithmetic::Fixed);
        int leaks = 0;
        forEachCell(rectOf(frame.size()), [&](Pixel at) { leaks += static_cast<int>(frame[at] == 'K'); });
        CAPTURE(trial);
        CHECK(leaks == 0);
    }
}

}  // namespace castellan
