#include "engine/platform/gamepad.hpp"

#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/virtual_pad.hpp"

using namespace castellan;

namespace {

/// The game, with a pad as its only input.
struct PadRig : Rig {
    Gamepads pads;
    std::optional<VirtualPad> pad{std::in_place};

    void run(double seconds) {
        for (double gone = 0; gone < seconds; gone += 1.0 / kTicksPerSecond) {
            std::vector<Input> inputs;
            pads.poll(context().settings.gamepads, inputs);
            for (const Input& input : inputs) send(input);
            wait(1.0 / kTicksPerSecond);
        }
    }
    void tap(VirtualPad::Button button) {
        for (const bool down : {true, false}) {
            pad->set(button, down);
            run(0.05);
        }
    }
    void push(VirtualPad::Axis axis, float position, double seconds, float rest = 0) {
        pad->move(axis, position);
        run(seconds);
        pad->move(axis, rest);
        run(0.05);
    }
    void pick(std::string_view label) {
        for (int steps = 0; steps < 20 && menu().rows()[menu().selected()].label != label; ++steps) {
            push(VirtualPad::LeftY, 1, 0.05);
        }
        REQUIRE(menu().rows()[menu().selected()].label == label);
        tap(VirtualPad::A);
    }
};

}  // namespace

TEST_CASE("a pad plays a level to its end") {
    PadRig rig;
    rig.play(mapText({"#######", "#@D.k.X", "#######"},
                     R"("kit": {"weapons": ["gatling"], "ammo": 99},
                        "legend": {"k": {"thing": "guard", "ambush": true}},)"));
    rig.push(VirtualPad::RightY, 1, 0.5);
    CHECK(rig.player().ammo == 99);

    rig.push(VirtualPad::RightX, 0.5F, 0.1);
    CHECK((rig.player().angle.degrees() > 0 && rig.player().angle.degrees() < 10));
    rig.push(VirtualPad::RightX, -0.5F, 0.1);
    rig.tap(VirtualPad::A);
    rig.push(VirtualPad::RightTrigger, 1, 3, -1);
    CHECK(rig.playing().world().found.kills == 1);

    rig.tap(VirtualPad::Start);
    REQUIRE(rig.title() == "Paused");
    rig.tap(VirtualPad::B);
    rig.push(VirtualPad::LeftY, -1, 3);
    rig.tap(VirtualPad::A);
    rig.run(5);
    CHECK(rig.title() == "Level complete");
}

TEST_CASE("a pad that is unplugged in play stops the player, and works when it is plugged in again") {
    PadRig rig;
    rig.play(mapText({"#############", "#@..........X", "#############"}));
    rig.pad->move(VirtualPad::LeftY, -1);
    rig.run(0.3);
    rig.pad.reset();
    rig.run(1);
    const Position stopped = rig.player().position;
    CHECK(stopped.x > 2);
    rig.run(1);
    CHECK(rig.player().position == stopped);

    rig.pad.emplace();
    rig.run(0.05);
    rig.push(VirtualPad::LeftY, -1, 0.5);
    CHECK(rig.player().position.x > stopped.x);
}

TEST_CASE("a pad works the menus, binds its own buttons, and can be switched off") {
    PadRig rig;
    rig.launch(titleScreen);
    rig.pick("Options");
    rig.pick("Keys");
    rig.pick("Run");
    rig.tap(VirtualPad::Y);
    CHECK(rig.context().settings.bindings.actionOf(Key::PadY) == InputAction::Run);

    rig.tap(VirtualPad::B);
    rig.pick("Controls");
    rig.pick("Gamepads");
    CHECK(!rig.context().settings.gamepads);
    rig.tap(VirtualPad::B);
    CHECK(rig.title() == "Controls");
}
