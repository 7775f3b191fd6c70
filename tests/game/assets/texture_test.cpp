#include "game/assets/texture.hpp"

#include "tests/support/catch.hpp"

namespace castellan {
namespace {

/// Each frame is one texel, which holds its index.
std::shared_ptr<const Atlas> numberedFrames() {
    IndexedImage image({8, 1});
    std::vector<AtlasFrame> frames;
    for (int index = 0; index < 8; ++index) {
        image[{index, 0}] = static_cast<ColourIndex>(index);
        frames.push_back({{index, 0, 1, 1}, 10});
    }
    const std::vector<AtlasTag> tags{{"Walk", 0, 1}, {"walk@90", 2, 3}, {"walk@180", 4, 5}, {"dead", 7, 7}};
    return std::make_shared<Atlas>(image, frames, tags);
}

int numberOf(ImageView frame) {
    return frame[{0, 0}];
}

}  // namespace

TEST_CASE("a sprite that looks west, seen from the south, faces screen left") {
    CHECK(sideSeen(Angle::wholeDegrees(180), Angle::wholeDegrees(90)) == 2);
    CHECK(sideSeen(Angle::wholeDegrees(0), Angle::wholeDegrees(22)) == 0);
    CHECK(sideSeen(Angle::wholeDegrees(0), Angle::wholeDegrees(23)) == 7);
}

TEST_CASE("a pose takes the nearest side that the sheet has") {
    const Texture texture(numberedFrames());
    const std::array expected{1, 1, 3, 3, 5, 5, 1, 1};
    for (int side = 0; side < 8; ++side) {
        CHECK(numberOf(texture.pose("walk", 1, side)) == expected[side]);
        CHECK(numberOf(texture.pose("dead", 3, side)) == 7);
    }
    CHECK(numberOf(texture.pose("walk", -1, 2, 30)) == 3);
    CHECK(numberOf(texture.pose("", 6)) == 6);
    CHECK(numberOf(texture.pose("swim", 0, 0, 50)) == 5);
}

TEST_CASE("a texture of one tag loops it, from any side") {
    const Texture walking(numberedFrames(), "WALK");
    CHECK(numberOf(walking.frameAt(20)) == 0);
    CHECK(numberOf(walking.frameAt(30, 4)) == 5);
    CHECK_FALSE(walking.isStill());
    CHECK(Texture(numberedFrames(), "dead").isStill());
}

}  // namespace castellan
