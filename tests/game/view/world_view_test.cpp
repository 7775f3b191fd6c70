#include <fmt/core.h>

#include "game/sim/combat/harm.hpp"
#include "tests/game/view/shown.hpp"

namespace castellan {

TEST_CASE("a later area wins over an earlier one, and a cell's own entry over both") {
    Shown shown(R"({"floor": "#000000", "legend": {"o": {"floor": "#000000"}}, "grid": ["@..o..."],
        "areas": [{"x": 1, "y": 0, "width": 5, "height": 1, "floor": "#ffffff"},
                  {"x": 2, "y": 0, "width": 3, "height": 1, "floor": "#ff0000"},
                  {"x": 0, "y": 0, "width": 7, "height": 1, "ceiling": "sky"}]})");
    const Scene& scene = shown.scene();
    int x = 0;
    for (const std::uint32_t colour : {0x000000, 0xffffff, 0xff0000, 0x000000, 0xff0000, 0xffffff, 0x000000}) {
        const PlanePair& pair = scene.planes.all[scene.planes.ofCell[{x++, 0}]];
        CHECK(*scene.textures[pair.floorTexture].texels == nearestColour(shown.palette(), rgb(colour)));
        CHECK(pair.openToSky);
    }
}

TEST_CASE("things stand on their floors, and an enemy glides up and down a step without sinking into it") {
    Shown shown(R"({"legend": {"s": {"floor-height": 0.25}, "o": {"thing": "barrel", "floor-height": -2}},
                    "grid": ["@.s.e#o"], "ceiling": "sky"})");
    CHECK(std::ranges::count(shown.spritesSeenFrom({6, 0}, Face::East), Fixed(-2), &Sprite::z) == 1);
    Actor& actor = shown.world.actors.at(0);
    Fixed before = 0;
    Fixed highest = 0;
    for (int sixteenths = 0; sixteenths < 32; ++sixteenths, ++shown.world.tick) {
        actor.from = {3 - sixteenths / 16, 0};
        actor.to = actor.from - Cell{1, 0};
        actor.position = actor.previousPosition = centreOf({3, 0}) - Position{Fixed::ratio(sixteenths, 16), 0};
        const std::vector<Sprite>& sprites = shown.scene().sprites;
        const auto sprite = std::ranges::find(sprites, actor.position, &Sprite::position);
        REQUIRE(sprite != sprites.end());
        CHECK(sprite->z >= shown.world.map[cellAt(actor.position)].floor);
        CHECK(abs(sprite->z - before) <= kHighestStep / 8);
        before = sprite->z;
        highest = std::max(highest, before);
    }
    CHECK(highest == kHighestStep);
}

TEST_CASE("breakable scenery is not shown as dead until it is broken") {
    Shown shown(R"({"definitions": {
            "cask": {"type": "scenery", "sprite": "barrel", "health": 10, "states": {"death": [{}]}}},
        "legend": {"c": {"thing": "cask"}}, "grid": ["@.c"]})");
    Actor& cask = shown.world.actors.at(0);
    const Texture& picture = shown.loaded.assets->textures[shown.world.definition(cask.definition).appearance.sprite];
    const auto isUpright = [&] {
        return shown.spritesSeenFrom({0, 0}, Face::East).at(0).image.texels == picture.frameAt(0).texels;
    };
    CHECK(isUpright());
    destroy(shown.world, cask, 0);
    CHECK_FALSE(isUpright());
}

TEST_CASE("a door is shown between its last two ticks") {
    Shown shown(R"(["#####", "#@D.#", "#####"])");
    shown.run(20, {.use = true});
    const Door& door = shown.world.doors[0];
    REQUIRE(door.openness > door.previousOpenness);
    CHECK(shown.scene(0).map.panels[0].openness == door.previousOpenness);
    CHECK(shown.scene(1).map.panels[0].openness == door.openness);
}

TEST_CASE("a pushwall takes its tiles with it, and comes back when the level restarts") {
    Shown shown(R"(["#######", "#@P...#", "#######"])");
    const World start = shown.world;
    const auto blocked = [&] {
        std::string row;
        for (int x = 2; x < 6; ++x) row += shown.scene().map.tiles[{x, 1}].shape == Shape::Block ? 'P' : '.';
        return row;
    };
    CHECK(blocked() == "P...");
    shown.run(10, {.use = true});
    CHECK(blocked() == "PP..");
    shown.run(10 * kTicksPerSecond);
    CHECK(blocked() == "..P.");
    shown.world = start;
    CHECK(blocked() == "P...");
}

/// So many that it pays to find out which may show.
constexpr std::size_t kManyThings = 600;

TEST_CASE("of many things, only those near the view are looked at, unless they are wide enough to show from afar") {
    Shown shown(
        fmt::format(R"({{"legend": {{"w": {{"sprite": "barrel", "height": 30}}}}, "grid": ["@.${}$ew####{}"]}})",
                    std::string(60, '.'), std::string(kManyThings, '$')));
    CHECK(shown.spritesSeenFrom({4, 0}, Face::West).size() == 2);
    CHECK(shown.spritesSeenFrom({0, 0}, Face::East).size() == 4);
    shown.run(kTicksPerSecond, {.forward = kFullThrottle});
    CHECK(shown.spritesSeenFrom({4, 0}, Face::West).size() == 1);
}

TEST_CASE("a wall, floor or sky is animated while it is in view, and left alone while it is far from it") {
    const std::string entry = GENERATE(R"({"wall": "fire"})", R"({"wall": "fire", "push": true})",
                                       R"({"door": "fire"})", R"({"floor": "fire"})", R"({"ceiling": "sky"})");
    Shown shown(fmt::format(R"({{"sky": "fire", "legend": {{"f": {}}}, "grid": ["@{}f{}"]}})", entry,
                            std::string(30, '.'), std::string(kManyThings, '$')));
    const auto changesWhenFacing = [&](Face face, Microseconds start) {
        const auto imagesAt = [&](Microseconds time) {
            std::vector<const ColourIndex*> images;
            for (const ImageView& image :
                 shown.view.show({&shown.world, 1, time}, {centreOf({0, 0}), angleOf(face)}, {200, 100}).textures)
                images.push_back(image.texels);
            return images;
        };
        return imagesAt(start) != imagesAt(start + kSecond / 5);
    };
    CHECK(changesWhenFacing(Face::East, 0));
    CHECK_FALSE(changesWhenFacing(Face::West, kSecond));
}

TEST_CASE("an enemy is shown where it has walked to, from the side that the viewer sees") {
    Shown shown(fmt::format(R"({{"legend": {{"h": {{"thing": "hound", "patrol": true}}}}, "grid": ["@#h{}####{}"]}})",
                            std::string(60, '.'), std::string(kManyThings, '$')));
    shown.run(15 * kTicksPerSecond);
    const Actor& hound = shown.world.actors[0];
    REQUIRE(hound.position.x > 12);
    CHECK(shown.spritesSeenFrom({3, 0}, Face::West).empty());
    const std::vector<Sprite> sprites = shown.spritesSeenFrom({2, 0}, Face::East);
    REQUIRE(sprites.size() == 1);
    const Texture& sheet = shown.loaded.assets->textures[shown.world.definition(hound.definition).appearance.sprite];
    const State& state = shown.world.stateOf(hound.definition, hound.animation);
    constexpr int kFromBehind = 4;
    CHECK(sprites[0].image.texels == sheet.pose(state.tag, state.frame, kFromBehind).texels);
}

}  // namespace castellan
