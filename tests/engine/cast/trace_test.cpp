#include "engine/cast/trace.hpp"

#include "tests/engine/cast/tile_map_from.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

struct FirstContact {
    Cell cell;
    Face face = Face::North;
    double depth = 0;
};

template <class Real>
FirstContact cast(const TileMap& map, double x, double y, double dx, double dy) {
    const Ray<Real> ray{toReal<Real>({Fixed::nearest(x), Fixed::nearest(y)}),
                        toReal<Real>({Fixed::nearest(dx), Fixed::nearest(dy)})};
    FirstContact found;
    trace(map, ray, [&](const Crossing<Real>& in) {
        const std::optional<Contact<Real>> contact = intersect(map, ray, in);
        if (contact) found = {in.cell, contact->face, static_cast<double>(contact->depth)};
        return !contact;
    });
    return found;
}

Approx near(double depth) {
    return Approx(depth).margin(1e-3);
}

}  // namespace

TEMPLATE_TEST_CASE("a ray along an axis meets the face ahead", "", float, Fixed) {
    const TileMap map = tileMapFrom({"#####", "#...#", "#...#", "#...#", "#####"});
    for (const Face face : kFaces) {
        const Cell ahead = stepOf(face);
        const FirstContact hit = cast<TestType>(map, 2.5 - ahead.y * 0.25, 2.5 + ahead.x * 0.25, ahead.x, ahead.y);
        CHECK(hit.cell == Cell{2, 2} + ahead * 2);
        CHECK(hit.face == opposite(face));
        CHECK(hit.depth == near(1.5));
    }
}

TEMPLATE_TEST_CASE("a ray may start on a cell boundary, or against a wall", "", float, Fixed) {
    const TileMap map = tileMapFrom({"####", "#..#", "#..#", "####"});
    CHECK(cast<TestType>(map, 2, 2, 1, 0).depth == near(1));
    CHECK(cast<TestType>(map, 2, 2, 0, -1).depth == near(1));
    CHECK(cast<TestType>(map, 1, 1.5, -1, 0.3).depth == near(0));
}

TEMPLATE_TEST_CASE("no ray passes between walls that touch at a corner", "", float, Fixed) {
    const TileMap map = tileMapFrom({"....", "..#.", ".#..", "...."});
    CHECK(cast<TestType>(map, 1.5, 1.5, 1, 1).depth == near(0.5));
    CHECK(cast<TestType>(map, 2.5, 2.5, -1, -1).depth == near(0.5));
}

TEMPLATE_TEST_CASE("depth holds down a corridor of a thousand cells, to an open edge", "", float, Fixed) {
    const TileMap map = tileMapFrom({std::string(1000, '.')});
    for (const double drift : {0.0, 1.0 / 65536, -20.0 / 65536}) {
        const FirstContact hit = cast<TestType>(map, 0.5, 0.5, 1, drift);
        CHECK(hit.cell == Cell{1000, 0});
        CHECK(hit.depth == near(999.5));
    }
}

TEMPLATE_TEST_CASE("a door is half a cell deep, and lets rays through the gap that it has opened", "", float, Fixed) {
    TileMap map = tileMapFrom({"#####", "#.|.#", "#####"});
    map.panels[0].openness = Fixed::ratio(1, 4);
    CHECK(cast<TestType>(map, 1.5, 1.75, 1, 0).depth == near(1));
    CHECK(cast<TestType>(map, 3.5, 1.3, -1, 0).depth == near(1));
    CHECK(cast<TestType>(map, 1.5, 1.2, 1, 0).cell == Cell{4, 1});
    CHECK(cast<TestType>(map, 1.75, 1.5, 1, 1).cell == Cell{2, 2});
    CHECK(cast<TestType>(map, 2.75, 1.5, 1, 0).cell == Cell{4, 1});
}

TEMPLATE_TEST_CASE("a sliding block is met where it is, from the end and from the side", "", float, Fixed) {
    TileMap map = tileMapFrom({".P..", "...."});
    map.blocks[0].corner.x += Fixed::ratio(1, 4);
    map.tiles[{2, 0}] = map.tiles[{1, 0}];
    CHECK(cast<TestType>(map, 0.5, 0.5, 1, 0).depth == near(0.75));
    CHECK(cast<TestType>(map, 3.5, 0.5, -1, 0).depth == near(1.25));
    CHECK(cast<TestType>(map, 2.125, 1.5, 0, -1).depth == near(0.5));
    CHECK(cast<TestType>(map, 1.125, 1.5, 0, -1).cell == Cell{1, -1});
}

}  // namespace castellan
