#include <cmath>
#include <numbers>

#include "engine/core/face.hpp"
#include "engine/core/rng.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("fixed-point products and quotients keep their fractions, and saturate rather than wrap") {
    CHECK(Fixed::ratio(3, 2) * Fixed::ratio(-5, 2) == Fixed::ratio(-15, 4));
    CHECK(Fixed(1000) / Fixed::ratio(1, 4) == 4000);
    CHECK((Fixed(1000) / Fixed::fromRaw(1)).raw == INT32_MAX);
    CHECK((Fixed(-1) / Fixed(0)).raw == -INT32_MAX);
    CHECK(Fixed::nearest(1e300).raw == INT32_MAX);
    CHECK(floorToInt(Fixed::ratio(-1, 4)) == -1);
    CHECK(fraction(Fixed::ratio(-1, 4)) == Fixed::ratio(3, 4));
}

TEST_CASE("a length is right across the largest map") {
    CHECK(length({3, 4}) == 5);
    CHECK(length({-768, 1024}) == 1280);
    CHECK(length({}) == 0);
}

TEST_CASE("directions are exact on the axes") {
    for (const Face face : kFaces) {
        const Cell step = stepOf(face);
        CHECK(direction(angleOf(face)) == Position{step.x, step.y});
        CHECK(Angle::toward({step.x, step.y}) == angleOf(face));
        CHECK(nearestFace(angleOf(face) + Angle::wholeDegrees(44)) == face);
        CHECK(nearestFace(angleOf(face) - Angle::wholeDegrees(44)) == face);
    }
    CHECK(angleOf(Face::South) == Angle::fromDegrees(-270));
}

TEST_CASE("integer trigonometry agrees with the maths library") {
    Rng rng{1};
    for (int trial = 0; trial < 2000; ++trial) {
        const Angle angle{rng.next()};
        const double radians = angle.degrees() * std::numbers::pi / 180;
        const Vec2<std::int64_t> unit = preciseDirection(angle);
        CHECK(static_cast<double>(unit.x) / (1 << kUnitBits) == Approx(std::cos(radians)).margin(1e-8));
        CHECK(static_cast<double>(unit.y) / (1 << kUnitBits) == Approx(std::sin(radians)).margin(1e-8));

        const Position far{Fixed::nearest(1000 * std::cos(radians)), Fixed::nearest(1000 * std::sin(radians))};
        CHECK(std::abs((Angle::toward(far) - angle).signedRaw()) < 32);
    }
}

}  // namespace castellan
