#include "engine/cast/boundaries.hpp"

#include "engine/core/rng.hpp"
#include "tests/engine/cast/tile_map_from.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

template <class Real>
Ray<Real> rayOf(double x, double y, double dx, double dy) {
    return {toReal<Real>({Fixed::nearest(x), Fixed::nearest(y)}),
            toReal<Real>({Fixed::nearest(dx), Fixed::nearest(dy)})};
}

template <class Real>
struct Hit : Boundary<Real> {
    Real depth;
    Real across;
};

/// Those at which something begins or changes, from an eye half a cell up.
template <class Real>
std::vector<Hit<Real>> hitsOf(const TileMap& map, const Ray<Real>& ray) {
    std::vector<Hit<Real>> hits;
    Section section = sectionAround(map, {toPosition(ray.origin), kHalf});
    traceBoundaries(map, ray, kHalf, section, [&](const Boundary<Real>& boundary) {
        const Real depth = boundary.depthAlong(ray.direction);
        if (std::exchange(section, boundary.beyond) != boundary.beyond || boundary.isPanel())
            hits.push_back({boundary, depth, boundary.across(ray.direction, depth)});
        return true;
    });
    return hits;
}

template <class Real>
Hit<Real> cast(const TileMap& map, double x, double y, double dx, double dy) {
    return hitsOf(map, rayOf<Real>(x, y, dx, dy)).front();
}

template <class Real>
bool near(Real value, double expected) {
    return std::abs(static_cast<double>(value) - expected) < 1e-3;
}

}  // namespace

TEMPLATE_TEST_CASE("a ray along an axis meets the face ahead, which reads left to right", "", float, Fixed) {
    const TileMap map = tileMapFrom({"#####", "#...#", "#...#", "#...#", "#####"});
    for (const Face face : kFaces) {
        const Cell ahead = stepOf(face);
        const Hit<TestType> hit = cast<TestType>(map, 2.5 - ahead.y * 0.25, 2.5 + ahead.x * 0.25, ahead.x, ahead.y);
        CHECK(hit.cell == Cell{2, 2} + ahead * 2);
        CHECK(hit.face == opposite(face));
        CHECK(near(hit.depth, 1.5));
        CHECK(near(hit.across, 0.75));
    }
}

TEMPLATE_TEST_CASE("a camera may stand on a cell boundary, or against a wall", "", float, Fixed) {
    const TileMap map = tileMapFrom({"####", "#..#", "#..#", "####"});
    CHECK(near(cast<TestType>(map, 2, 2, 1, 0).depth, 1));
    CHECK(near(cast<TestType>(map, 2, 2, 0, -1).depth, 1));
    CHECK(near(cast<TestType>(map, 1, 1.5, -1, 0.3).depth, 0));
}

TEMPLATE_TEST_CASE("no ray passes between walls that touch at a corner", "", float, Fixed) {
    const TileMap map = tileMapFrom({"....", "..#.", ".#..", "...."});
    CHECK(near(cast<TestType>(map, 1.5, 1.5, 1, 1).depth, 0.5));
    CHECK(near(cast<TestType>(map, 2.5, 2.5, -1, -1).depth, 0.5));
}

TEMPLATE_TEST_CASE("depth holds down a corridor of a thousand cells, to an open edge", "", float, Fixed) {
    const TileMap map = tileMapFrom({std::string(1000, '.')});
    for (const double drift : {0.0, 1.0 / 65536, -20.0 / 65536}) {
        const Hit<TestType> hit = cast<TestType>(map, 0.5, 0.5, 1, drift);
        CHECK(hit.cell == Cell{1000, 0});
        CHECK(near(hit.depth, 999.5));
        CHECK(near(hit.across, 0.5 + 999.5 * drift));
    }
}

TEMPLATE_TEST_CASE("a door is half a cell deep, and carries its texture as it slides", "", float, Fixed) {
    TileMap map = tileMapFrom({"#####", "#.|.#", "#####"});
    map.panels[0].openness = Fixed::ratio(1, 4);
    const Hit<TestType> front = cast<TestType>(map, 1.5, 1.75, 1, 0);
    CHECK(front.kind == BoundaryKind::Door);
    CHECK(near(front.depth, 1));
    CHECK(near(front.across, 0.5));
    CHECK(near(cast<TestType>(map, 3.5, 1.3, -1, 0).across, 0.05));
    CHECK(cast<TestType>(map, 1.5, 1.2, 1, 0).cell == Cell{4, 1});
    CHECK(cast<TestType>(map, 1.75, 1.5, 1, 1).cell == Cell{2, 2});
    CHECK(cast<TestType>(map, 2.75, 1.5, 1, 0).cell == Cell{4, 1});
}

TEMPLATE_TEST_CASE("a ray passes grates, steps, walls and the ring in turn, and ends in the void", "", float, Fixed) {
    TileMap map = tileMapFrom({".:..#."});
    map.tiles[{3, 0}].floor = kHighestStep;
    map.tiles[{5, 0}].ceiling = map.tiles[{5, 0}].top = 3;
    const auto hits = hitsOf(map, rayOf<TestType>(0.5, 0.5, 1, 0));
    const std::array depths{1.0, 2.5, 3.5, 4.5, 5.5, 6.5};
    REQUIRE(hits.size() == depths.size());
    for (std::size_t index = 0; index < hits.size(); ++index) CHECK(near(hits[index].depth, depths[index]));
    CHECK(hits[0].kind == BoundaryKind::Grate);
    CHECK((!hits[0].endsFloor && hits[1].endsFloor && !hits[1].endsCeiling && hits[2].endsCeiling));
    CHECK(hits[3].beyond == Section{0, 3, 3});
    CHECK(hits[4].beyond == Section{.floor = 3, .isWall = true});
    CHECK(hits[5].kind == BoundaryKind::Void);
}

TEMPLATE_TEST_CASE("a sliding block is met where it is, from the end and from the side", "", float, Fixed) {
    TileMap map = tileMapFrom({".P..", "...."});
    map.blocks[0].corner.x += Fixed::ratio(1, 4);
    map.tiles[{2, 0}] = map.tiles[{1, 0}];
    CHECK(near(cast<TestType>(map, 0.5, 0.5, 1, 0).depth, 0.75));
    CHECK(near(cast<TestType>(map, 3.5, 0.5, -1, 0).depth, 1.25));
    CHECK(near(cast<TestType>(map, 2.125, 1.5, 0, -1).across, 0.875));
    CHECK(cast<TestType>(map, 1.125, 1.5, 0, -1).cell == Cell{1, -1});
}

TEMPLATE_TEST_CASE("leaping open space finds what stepping finds, even a block that has slid", "", float, Fixed) {
    Rng rng{4};
    std::vector<std::string> rows(200, std::string(200, '.'));
    for (int pillar = 0; pillar < 60; ++pillar) rows[rng.below(90)][rng.below(200)] = "#|"[pillar % 2];
    rows[150][100] = 'P';
    TileMap stepped = tileMapFrom(rows);
    TileMap leapt = stepped;
    measureClearances(leapt, 2);
    CHECK(leapt.tiles[{110, 150}].clearance == 7);
    for (TileMap* map : {&stepped, &leapt}) {
        liftBlock(*map, 0);
        placeBlock(*map, 0, {102, 150});
    }
    for (int trial = 0; trial < 2000; ++trial) {
        const double x = rng.below(200 * 16) / 16.0;
        const double y = 91 + rng.below(109 * 16) / 16.0;
        const Position way = direction(
            trial % 4 == 0   ? Angle::wholeDegrees(90 * rng.below(4))
            : trial % 4 == 1 ? Angle::toward(centreOf({102, 150}) - Position{Fixed::nearest(x), Fixed::nearest(y)})
                             : Angle{rng.next()});
        const auto castIn = [&](const TileMap& map) {
            return cast<TestType>(map, x, y, static_cast<double>(way.x), static_cast<double>(way.y));
        };
        CHECK(near(castIn(leapt).depth, static_cast<double>(castIn(stepped).depth)));
    }
}

}  // namespace castellan
