#include "game/hud/feedback.hpp"
#include "game/hud/messages.hpp"
#include "game/hud/widgets.hpp"
#include "tests/game/hud/played.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

constexpr const char* kHall = R"(["########", "#@.....#", "########"])";

Event harmFrom(Position source) {
    return {.kind = Event::Kind::PlayerHurt, .position = source, .amount = 20};
}

}  // namespace

TEST_CASE("the status bar covers every pixel that the view leaves, even if its plate has holes") {
    const Size size = GENERATE(Size{320, 200}, Size{641, 403}, Size{1279, 399});
    const Played played(
        GENERATE(as<std::string>(), kHall, R"({"status-bar": {"plate": "grate"}, "grid": ["####", "#@.#", "####"]})"));
    const Size view = viewSize(size, StatusBar::Full);
    CHECK(changeBetween(played.picture(size, 1), played.picture(size, 2)).bottom() == view.height);
    CHECK(viewSize(size, StatusBar::Minimal) == size);
}

TEST_CASE("health and ammunition show on the full bar and the minimal one") {
    const StatusBar bar = GENERATE(StatusBar::Full, StatusBar::Minimal, StatusBar::Off);
    int Player::*const shown = GENERATE(&Player::health, &Player::ammo);
    Played played(kHall);
    played.options.statusBar = bar;
    const auto before = played.picture();
    played.world.player.*shown -= 1;
    CHECK(changeBetween(before, played.picture()).empty() == (bar == StatusBar::Off));
}

TEST_CASE("harm is marked on the side it came from, and the mark wears off") {
    Played played(kHall);
    played.options.statusBar = StatusBar::Off;
    played.run(4 * kTicksPerSecond);
    const auto calm = played.picture();
    const Position player = played.world.player.position;

    SECTION("ahead is up") {
        played.happen(harmFrom(player + Position{3, 0}));
        CHECK(changeBetween(calm, played.picture()).contains({160, 38}));
    }
    SECTION("facing east, south is right") {
        played.happen(harmFrom(player + Position{0, 3}));
        CHECK(changeBetween(calm, played.picture()).contains({222, 100}));
    }
    played.run(2 * kTicksPerSecond);
    CHECK(changeBetween(calm, played.picture()).empty());
}

TEST_CASE("harm reddens the palette for a moment, and far less when flashing is reduced") {
    Played played(kHall);
    const Palette plain = played.loaded.assets->palette;
    const ColourIndex black = nearestColour(plain, {});
    played.happen(harmFrom({}));
    const int full = played.hud.palette({})[black].r - plain[black].r;
    CHECK(full > 30);
    CHECK(played.hud.palette({.reducedFlashing = true})[black].r - plain[black].r <= full / 4);
    played.run(kTicksPerSecond);
    CHECK(played.hud.palette({}) == plain);
}

TEST_CASE("the face follows health, winces at a hit, then looks for its source") {
    World world = Played(kHall).world;
    hud::Feedback feedback;
    CHECK(expressionOf(world, feedback).tag == "health-4");
    world.player.health = 1;
    CHECK(expressionOf(world, feedback).tag == "health-0");
    world.events = {harmFrom(world.player.position + Position{0, -3})};
    observe(feedback, world);
    CHECK(expressionOf(world, feedback).tag == "hurt");
    world.events.clear();
    for (int tick = 0; tick < kTicksPerSecond / 2; ++tick) observe(feedback, world);
    CHECK(expressionOf(world, feedback).frame == 1);
    world.player.health = 0;
    CHECK(expressionOf(world, feedback).tag == "dead");
}

TEST_CASE("a pushwall is given away only when hints are on") {
    Played secret(R"(["######", "#@P..#", "######"])");
    const Played plain(R"(["######", "#@#..#", "######"])");
    CHECK(changeBetween(plain.picture(), secret.picture()).empty());
    secret.options.pushwallHints = true;
    CHECK(!changeBetween(plain.picture(), secret.picture()).empty());
}

TEST_CASE("a locked door names its key, and using it adds no second message") {
    Played silver(R"(["#####", "#@S.#", "#####"])");
    Played gold(R"(["#####", "#@G.#", "#####"])");
    CHECK(!changeBetween(gold.picture(), silver.picture()).empty());
    silver.run(1, {.use = true});
    hud::Messages messages;
    observe(messages, silver.world, hud::Art(*silver.world.level, *silver.loaded.assets));
    CHECK_FALSE(messages.notice.countdown);
}

TEST_CASE("a hint gives way to a fight, a sign goes soon after it is left, and without hints only a sign shows") {
    Played played(kHall);
    const hud::Art art(*played.world.level, *played.loaded.assets);
    const Position here = played.world.player.position;
    const auto showsAfter = [&](Position where, std::vector<Event> then, const HudOptions& options = {},
                                int seconds = 1) {
        hud::Messages messages;
        played.world.events = {{.kind = Event::Kind::TextShown,
                                .position = where,
                                .text = "Mind the step, which is higher than it looks in this light."}};
        observe(messages, played.world, art, options);
        played.world.events = std::move(then);
        for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick) observe(messages, played.world, art, options);
        return static_cast<bool>(messages.reading);
    };
    CHECK(showsAfter(here, {}));
    CHECK_FALSE(showsAfter(here, {{.kind = Event::Kind::PlayerHurt}}));
    CHECK(showsAfter(here + Position{1, 0}, {{.kind = Event::Kind::PlayerHurt}}, {}, 3));
    CHECK(showsAfter(here + Position{1, 0}, {}, {}, 4));
    CHECK_FALSE(showsAfter(here + Position{4, 0}, {}, {}, 4));
    CHECK_FALSE(showsAfter(here, {}, {.hints = false}));
    CHECK(showsAfter(here + Position{1, 0}, {}, {.hints = false}));
}

TEST_CASE("a repeated message is counted, and the oldest makes way") {
    hud::Messages messages;
    for (const char* text : {"a", "b", "c", "d", "e", "e"}) addLine(messages.log, text);
    CHECK(messages.log.front().text.view() == "b");
    CHECK(messages.log.back().repeats == 2);
}

TEST_CASE("a map's long text is shown whole, a page at a time") {
    Played played(kHall);
    const hud::Art art(*played.world.level, *played.loaded.assets);
    std::string story;
    for (int word = 0; word < 150; ++word) story += "{word} ";
    played.world.events = {{.kind = Event::Kind::TextShown, .position = played.world.player.position, .text = story}};
    hud::Messages messages;
    std::string read;
    do {
        observe(messages, played.world, art);
        played.world.events.clear();
        if (messages.reading.ticksLeft == messages.reading.ticks) read += messages.page;
    } while (messages.reading);
    CHECK(messages.page.size() < story.size());
    CHECK(read == story);
}

TEST_CASE("the weapon sways in a walk, less so when bob is reduced, and settles at rest") {
    Played played(R"(["################", "#@.............#", "################"])");
    played.options = {.statusBar = StatusBar::Off, .crosshair = false};
    played.run(4 * kTicksPerSecond);
    const auto weaponArea = [&] { return changeBetween(Grid<ColourIndex>({320, 200}), played.picture()); };
    const Rect rest = weaponArea();
    std::array<int, 2> furthest{};
    for (int tick = 0; tick < kTicksPerSecond; ++tick) {
        played.run(1, {.forward = kFullThrottle});
        for (const bool reduced : {false, true}) {
            played.options.reducedBob = reduced;
            furthest[reduced] = std::max(furthest[reduced], std::abs(weaponArea().y - rest.y));
        }
    }
    CHECK(furthest[0] >= 4);
    CHECK(furthest[1] <= furthest[0] / 3);
    played.run(kTicksPerSecond);
    CHECK(weaponArea() == rest);
}

TEST_CASE("a boss's health shows only while he hunts") {
    World world = Played(R"({"legend": {"B": {"thing": "boss"}}, "grid": ["######", "#@.eB#", "######"]})").world;
    CHECK(!hud::bossInFight(world));
    for (Actor& actor : world.actors) actor.mind = Actor::Mind::Hunting;
    CHECK(hud::bossInFight(world) == 1);
    world.actors[1].mind = Actor::Mind::Dead;
    CHECK(!hud::bossInFight(world));
}

TEST_CASE("a weapon's height scales its view, which stays on the bottom edge") {
    const auto areaAt = [](const std::string& height) {
        Played played(R"({"grid": ["####", "#@.X", "####"], "definitions": {"pistol": {"height": )" + height + "}}}");
        played.options = {.statusBar = StatusBar::Off, .crosshair = false};
        played.run(5 * kTicksPerSecond);
        const Grid<ColourIndex> armed = played.picture({640, 400}, 200);
        played.world.player.weapon = kNoDefinition;
        return changeBetween(armed, played.picture({640, 400}, 200));
    };
    const Rect usual = areaAt("1");
    const Rect half = areaAt("0.5");
    CHECK(half.height == Approx(usual.height / 2.0).margin(2));
    CHECK(half.width == Approx(usual.width / 2.0).margin(2));
    CHECK(half.bottom() == 400);
}
