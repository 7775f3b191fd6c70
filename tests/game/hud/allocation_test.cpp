#include "tests/game/hud/played.hpp"
#include "tests/support/allocation_count.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

TEST_CASE("drawing allocates nothing, whatever happens and at any size") {
    Played played(R"({"name": "Ünder the 山 😀, where the names of places run on and on and on and on",
        "legend": {"B": {"thing": "boss"}, "t": {"text": "Mind the {}, 地下牢の鍵 and the %s"}},
        "grid": ["#########", "#@t$gD.B#", "#s.e.=..X", "#PG######", "#..######"]})");
    Rng rng{5};
    for (int round = 0; round < 200; ++round) {
        played.run(5, {.forward = kFullThrottle,
                       .turn = Angle::wholeDegrees(rng.between(-12, 12)),
                       .fire = rng.chance(1, 4),
                       .use = rng.chance(1, 2)});
        if (rng.chance(1, 5)) played.hud.toggleMap();
        played.hud.zoomMap(rng.between(-3, 3));
        const int longest = rng.chance(1, 2) ? 40 : 900;
        Framebuffer frame({rng.between(1, longest), rng.between(1, longest)});
        fillRect(frame, rectOf(frame.size()), 0);
        const HudOptions options{.statusBar = static_cast<StatusBar>(rng.below(3)), .cornerMap = rng.chance(1, 2)};

        const int before = allocationCount();
        played.hud.draw(frame, played.world, {kHalf, played.world.player.angle, rng.below(kShadeCount)}, options);
        const int made = allocationCount() - before;
        REQUIRE(made == 0);
    }
}
