#include "engine/platform/gamepad.hpp"

#include <optional>

#include "tests/support/catch.hpp"
#include "tests/support/virtual_pad.hpp"

using namespace castellan;

namespace {

/// The presses and releases since the last call, as "+Pad A -Pad A".
std::string changesOf(Gamepads& pads, bool enabled = true) {
    std::vector<Input> inputs;
    pads.poll(enabled, inputs);
    std::string changes;
    for (const Input& input : inputs) {
        if (input.kind == Input::Kind::Tilt) continue;
        changes += changes.empty() ? "" : " ";
        (changes += input.kind == Input::Kind::Press ? '+' : '-') += nameOf(input.key);
    }
    return changes;
}

}  // namespace

TEST_CASE("a pad's controls are known by its layout, not by their numbers") {
    Gamepads pads;
    VirtualPad pad;
    CHECK(changesOf(pads).empty());
    pad.move(VirtualPad::RightY, 1);
    CHECK(changesOf(pads) == "+RS Down");
    pad.move(VirtualPad::RightTrigger, 1);
    CHECK(changesOf(pads) == "+Pad RT");
    pad.set(VirtualPad::Start, true);
    CHECK(changesOf(pads) == "+Pad Start");
    pad.setCross(SDL_HAT_LEFT);
    CHECK(changesOf(pads) == "+Pad Left");
}

TEST_CASE("a stick that trembles at half-way is one press") {
    Gamepads pads;
    VirtualPad pad;
    std::string changes = changesOf(pads);
    for (const float position : {-0.3F, -0.65F, -0.5F, -0.62F, -0.45F, -0.7F}) {
        pad.move(VirtualPad::LeftY, position);
        changes += changesOf(pads);
    }
    CHECK(changes == "+LS Up");
    pad.move(VirtualPad::LeftY, 1);
    CHECK(changesOf(pads) == "-LS Up +LS Down");
}

TEST_CASE("pads come and go, and each lets go only of what it held") {
    Gamepads pads;
    CHECK(changesOf(pads).empty());
    std::optional<VirtualPad> first(std::in_place);
    std::optional<VirtualPad> second(std::in_place);
    CHECK(changesOf(pads).empty());
    first->move(VirtualPad::LeftY, -1);
    CHECK(changesOf(pads) == "+LS Up");
    second->move(VirtualPad::LeftY, -0.2F);
    second->set(VirtualPad::A, true);
    CHECK(changesOf(pads) == "+Pad A");
    second.reset();
    CHECK(changesOf(pads) == "-Pad A");
    first.reset();
    CHECK(changesOf(pads) == "-LS Up");
}

TEST_CASE("a joystick that is no pad is not heard") {
    Gamepads pads;
    VirtualPad impostor(false);
    CHECK(changesOf(pads).empty());
    impostor.move(VirtualPad::LeftY, -1);
    impostor.set(VirtualPad::A, true);
    CHECK(changesOf(pads).empty());
}

TEST_CASE("ignoring pads lets go of them, until they are wanted again") {
    Gamepads pads;
    VirtualPad pad;
    CHECK(changesOf(pads).empty());
    pad.set(VirtualPad::A, true);
    CHECK(changesOf(pads) == "+Pad A");
    CHECK(changesOf(pads, false) == "-Pad A");
    pad.set(VirtualPad::A, false);
    pad.set(VirtualPad::B, true);
    CHECK(changesOf(pads, false).empty());
    CHECK(changesOf(pads) == "+Pad B");
}
