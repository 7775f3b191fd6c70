#include "tests/game/hud/played.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

/// At 320 by 200 the player is here, and a cell is 8 pixels.
constexpr Pixel kMiddle{160, 84};

Played withMapOpen(const char* map) {
    Played played(map);
    played.run(20);
    played.hud.toggleMap();
    return played;
}

}  // namespace

TEST_CASE("the map tells nothing of what lies unseen, or of pushwalls") {
    const Played plain = withMapOpen(R"(["#########", "#@.#....#", "#########"])");
    const Played other = withMapOpen(R"(["#########", "#@.#.gG.X", "#########"])");
    CHECK(changeBetween(plain.picture(), other.picture()).empty());

    Played secret = withMapOpen(R"(["#########", "#@.P....#", "#########"])");
    secret.world.total.secrets = 0;
    CHECK(changeBetween(plain.picture(), secret.picture()).empty());
}

TEST_CASE("a locked door has its key's colour, and moves with panning and zooming") {
    Played played = withMapOpen(R"(["#######", "#@..G.#", "#######"])");
    const Definitions& definitions = played.world.level->definitions;
    const ColourIndex gold =
        nearestColour(played.loaded.assets->palette, definitions[definitions.find("gold-key")].item.colour);
    const auto isGoldAt = [&](int pixelsEast) { return played.picture()[kMiddle + Pixel{pixelsEast, -3}] == gold; };
    CHECK(isGoldAt(3 * 8));
    played.hud.panMap({8, 0}, {320, 200});
    CHECK(!isGoldAt(3 * 8));
    CHECK(isGoldAt(2 * 8));
    played.hud.zoomMap(100);
    CHECK(isGoldAt(2 * 16));
}

TEST_CASE("the map opens on the player, however it was left") {
    Played played = withMapOpen(R"(["#######", "#@....#", "#######"])");
    const auto centred = played.picture();
    played.hud.panMap({1e9f, -1e9f}, {320, 200});
    CHECK(!changeBetween(centred, played.picture()).empty());
    played.hud.toggleMap();
    played.hud.toggleMap();
    CHECK(changeBetween(centred, played.picture()).empty());
}

TEST_CASE("a flash does not linger over the map, where time stands still") {
    Played played = withMapOpen(R"(["####", "#@.#", "####"])");
    played.happen({.kind = Event::Kind::PlayerHurt, .amount = 20});
    CHECK(played.hud.palette({}) == played.loaded.assets->palette);
}
