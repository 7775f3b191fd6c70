#include "engine/gfx/frame_names.hpp"

#include "tests/support/catch.hpp"

namespace castellan {
namespace {

/// Such as "walk 0-1, die 2-2, ".
std::string tagsFor(const std::vector<Path>& images) {
    std::string text;
    for (const AtlasTag& tag : tagByName(images).tags)
        text += tag.name + ' ' + std::to_string(tag.first) + '-' + std::to_string(tag.last) + ", ";
    return text;
}

}  // namespace

TEST_CASE("frames are tagged by their names, or by their folders'") {
    CHECK(tagsFor({"walk1.png", "walk_02.png", "Die (1).png", "idle.png"}) == "walk 0-1, die 2-2, idle 3-3, ");
    CHECK(tagsFor({"imp_walk_1.png", "imp_walk_2.png", "imp_wince_1.png"}) == "walk 0-1, wince 2-2, ");
    CHECK(tagsFor({"imp/walk/0.png", "imp/walk/1.png", "imp/die/frame1.png"}) == "walk 0-1, die 2-2, ");
    CHECK(tagsFor({"imp/idle.png", "imp/walk/0.png", "imp/walk@90/0.png"}) == "idle 0-0, walk 1-1, walk@90 2-2, ");
    CHECK(tagsFor({"fire1.png", "fire2.png"}).empty());
}

TEST_CASE("frames keep their order, unless a side's have been sorted in among others") {
    const std::vector<Path> plain{"red1.png", "green.png", "red2.png"};
    CHECK(tagByName(plain).images == plain);
    const std::vector<Path> sided{"walk-1.png", "walk@45-1.png", "walk-5.png", "walk@90.png"};
    CHECK(tagsFor(sided) == "walk 0-1, walk@45 2-2, walk@90 3-3, ");
    CHECK(tagByName(sided).images[1] == "walk-5.png");
}

}  // namespace castellan
