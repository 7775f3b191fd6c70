#include <chrono>
#include <thread>

#include "engine/gfx/image_file.hpp"
#include "game/persist/world_json.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;
using namespace std::chrono_literals;

namespace {

/// The watcher goes by the real clock. The game's stands still meanwhile.
bool soon(Rig& rig, const std::function<bool()>& condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries) {
        std::this_thread::sleep_for(10ms);
        rig.game().update(0);
    }
    return condition();
}

bool editTo(Rig& rig, CampaignScreen& screen, const std::string& text) {
    const auto before = screen.world().level;
    writeFileAtomically(rig.home / "map.json", text);
    return soon(rig, [&] { return screen.world().level != before; });
}

}  // namespace

TEST_CASE("saving the map changes the level around the player") {
    Rig rig;
    rig.play(mapText({"#######", "#@g..##", "#######"}));
    rig.holdFor(Key::W, 2);
    rig.send({.kind = Input::Kind::Look, .amount = 50});
    rig.wait(0.1);
    CampaignScreen& screen = rig.playing();
    const Player before = rig.player();
    const std::string longer = mapText({"########", "#@.....X", "########"});

    SECTION("who keeps their place and their keys") {
        REQUIRE(editTo(rig, screen, longer));
        CHECK(screen.world().level->cells.width() == 8);
        CHECK(rig.player().position == before.position);
        CHECK(rig.player().angle == before.angle);
        CHECK(rig.player().keys.size() == 1);
    }
    SECTION("or is moved to the nearest open cell") {
        const std::string text =
            GENERATE(mapText({"#######", "#@..###", "#######"}), mapText({"####", "#@..", "####"}));
        REQUIRE(editTo(rig, screen, text));
        CHECK(cellAt(rig.player().position) == Cell{3, 1});
    }
    SECTION("while the window has no focus") {
        rig.send({.kind = Input::Kind::FocusLost});
        CHECK(editTo(rig, screen, longer));
    }
    SECTION("behind the menu") {
        rig.press(Key::Escape);
        CHECK(editTo(rig, screen, longer));
        rig.game().draw();
    }
    SECTION("unless it is broken, which is shown until it is mended") {
        rig.home.write("map.json", "{\"grid\": [\n\"#@?\"]}");
        REQUIRE(soon(rig, [&] { return !screen.reloadProblem().empty(); }));
        CHECK(screen.reloadProblem().starts_with("map.json:2:4: error: "));
        CHECK(screen.world().level->cells.width() == 7);

        REQUIRE(editTo(rig, screen, longer));
        CHECK(screen.reloadProblem().empty());
    }
}

TEST_CASE("saving a texture shows it, and disturbs nothing") {
    Rig rig;
    const auto paint = [&](std::uint32_t colour, int side) {
        writePng(rig.home / "wall.png", RgbaImage({side, side}, {rgb(colour), kOpaque}));
    };
    paint(0x000000, 4);
    rig.play(mapText({"#####", "#@$.w", "#####"}, R"("legend": {"w": {"wall": "wall.png"}},)"));
    rig.context().settings.crosshair = false;
    rig.holdFor(Key::W, 2);
    const std::string before = stateHash(rig.playing().world());
    const auto brightnessAhead = [&] {
        rig.game().draw();
        return rig.game().palette()[rig.game().frame()[{160, 70}]].g;
    };
    REQUIRE(brightnessAhead() < 30);

    paint(0xffffff, 8);
    CHECK(soon(rig, [&] { return brightnessAhead() > 220; }));
    CHECK(stateHash(rig.playing().world()) == before);
}

TEST_CASE("a reload keeps what was collected on a map with a kit, and shows what the edit changed in the kit") {
    const auto armoury = [](const std::string& kit, std::string_view row) {
        return mapText({"######", row, "######"},
                       R"("legend": {"w": {"thing": "gatling-pickup"}}, "kit": )" + kit + ",");
    };
    const std::string kit = R"({"weapons": ["pistol"], "ammo": 10, "health": 40})";
    Rig rig;
    rig.play(armoury(kit, "#@w..X"));
    rig.holdFor(Key::W, 1);
    CampaignScreen& screen = rig.playing();
    Carried expected = carriedBy(screen.world());
    REQUIRE(expected.weapon == "gatling");
    REQUIRE(expected.ammo > 10);

    SECTION("when the kit is as it was") {
        REQUIRE(editTo(rig, screen, armoury(kit, "#@...X")));
    }
    SECTION("when it has changed") {
        REQUIRE(editTo(rig, screen, armoury(R"({"weapons": ["blade"], "ammo": 10, "health": 75})", "#@...X")));
        expected.weapons = {"blade", "gatling"};
        expected.health = 75;
    }
    CHECK(carriedBy(screen.world()) == expected);
}

TEST_CASE("a reload keeps the ammunition that was collected, when the edit adds a definition ahead of its kind") {
    const auto magazine = [](const std::string& more) {
        return mapText({"######", "#@w..X", "######"}, R"("definitions": {)" + more + R"(
            "nails": {"like": "shells"}, "nail-box": {"like": "shell-pouch", "ammo": 7, "ammo-kind": "nails"}},
            "legend": {"w": {"thing": "nail-box"}}, "kit": {"stores": {"nails": 5}},)");
    };
    Rig rig;
    rig.play(magazine(""));
    rig.holdFor(Key::W, 1);
    CampaignScreen& screen = rig.playing();
    REQUIRE(editTo(rig, screen, magazine(R"("bolts": {"like": "shells"},)")));
    CHECK(carriedBy(screen.world()).stores.at("nails") == 5 + 7);
}

TEST_CASE("a reload keeps the signals that were sent, by their names, and all that they did") {
    const std::string legend =
        R"("legend": {"p": {"floor": "plate", "sends": "gate"}, "A": {"door": "door", "on": "gate"},
        "b": {"floor-height": -1, "moves-to": 0, "on": "gate"}, "L": {"wall": "lever", "sends": "added"},
        "B": {"door": "door", "on": "added"}},)";
    Rig rig;
    rig.play(mapText({"#########", "#@p.#Ab.X", "#########"}, legend));
    rig.holdFor(Key::W, 2);
    CampaignScreen& screen = rig.playing();
    REQUIRE(editTo(rig, screen, mapText({"#L########", "#@p.#AbB.X", "##########"}, legend)));
    const World& world = screen.world();
    CHECK(world.doorAt({5, 1}).isOpen());
    CHECK(world.map[{6, 1}].floor == 0);
    CHECK(world.signals.tripped == std::vector<Cell>{{2, 1}});
    CHECK(world.doorAt({7, 1}).motion == Door::Motion::Shut);
}
