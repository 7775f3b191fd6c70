#include "engine/mesh/mesh.hpp"

#include "engine/core/rng.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("a point touches a cube when it is inside or within reach, and not when it is well outside") {
    const Mesh cube = standingMesh({cubePart()});
    constexpr float kReach = 0.1F;
    Rng rng{3};
    for (int round = 0; round < 2000; ++round) {
        const auto along = [&] { return static_cast<float>(rng.between(-1000, 1000)) / 1024; };
        const Vec3 point{along(), along() + 0.5F, along()};
        const Vec3 gap{std::max(std::abs(point.x) - 0.5F, 0.0F), std::max(std::abs(point.y - 0.5F) - 0.5F, 0.0F),
                       std::max(std::abs(point.z) - 0.5F, 0.0F)};
        const bool underAnEdge =
            std::abs(point.x) == std::abs(point.z) || std::abs(point.x) == 0.5F || std::abs(point.z) == 0.5F;
        CAPTURE(point.x, point.y, point.z);
        if (dot(gap, gap) < kReach * kReach) CHECK(touches(cube, point, kReach));
        if (std::max({gap.x, gap.y, gap.z}) > kReach && !underAnEdge) CHECK_FALSE(touches(cube, point, kReach));
    }
    CHECK(touches(cube, {0, 0.5F, 0}, kReach));
}

}  // namespace castellan
