#include "game/sound/captions.hpp"

#include "tests/game/sim/playing.hpp"

namespace castellan {

TEST_CASE("a caption says what is heard and from where, but not what is too far off or the player's own") {
    const World world =
        playing::worldFrom({"." + std::string(50, '.'), ".@" + std::string(49, '.'), std::string(51, '.')});
    const auto captionAt = [&](Cell cell, bool atPlayer = false) {
        const Event shout{Event::Kind::EnemyAlerted,
                          centreOf(cell),
                          world.level->definitions.find("guard"),
                          0,
                          "guard-alert",
                          "",
                          atPlayer};
        return std::string(captionOf(world, shout).view());
    };
    CHECK(captionAt({5, 1}) == "Guard sees you, ahead");
    CHECK(captionAt({1, 0}) == "Guard sees you, left");
    CHECK(captionAt({1, 2}) == "Guard sees you, right");
    CHECK(captionAt({0, 1}) == "Guard sees you, behind");
    CHECK(captionAt({45, 1}).empty());
    CHECK(captionAt({5, 1}, true).empty());
}

}  // namespace castellan
