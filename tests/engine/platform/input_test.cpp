#include <algorithm>

#include "engine/platform/gamepad.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

int count(const std::vector<Input>& inputs, Input::Kind kind, Key key) {
    return std::count_if(inputs.begin(), inputs.end(), [&](const Input& i) { return i.kind == kind && i.key == key; });
}

}  // namespace

TEST_CASE("every key is found again by its name") {
    for (int index = 0; index < kKeyCount; ++index) {
        const auto key = static_cast<Key>(index);
        REQUIRE(keyNamed(nameOf(key)) == key);
    }
    CHECK(keyNamed("page up") == Key::PageUp);
    CHECK(keyNamed("Mouse 4") == Key::MouseBack);
    CHECK(!keyNamed("Any"));
}

TEST_CASE("a stick that trembles at half-way is one press") {
    Gamepad pad;
    std::vector<Input> inputs;
    for (const float position : {-0.3F, -0.65F, -0.5F, -0.62F, -0.45F, -0.7F})
        pad.move(PadAxis::LeftY, position, inputs);
    CHECK(count(inputs, Input::Kind::Press, Key::LeftStickUp) == 1);
    CHECK(count(inputs, Input::Kind::Release, Key::LeftStickUp) == 0);

    pad.move(PadAxis::LeftY, 1, inputs);
    CHECK(count(inputs, Input::Kind::Release, Key::LeftStickUp) == 1);
    CHECK(count(inputs, Input::Kind::Press, Key::LeftStickDown) == 1);
}

TEST_CASE("a trigger at rest is not pressed, and unplugging lets go of it") {
    Gamepad pad;
    std::vector<Input> inputs;
    pad.move(PadAxis::RightTrigger, -1, inputs);
    pad.move(PadAxis::RightTrigger, 0, inputs);
    CHECK(inputs.empty());

    pad.move(PadAxis::RightTrigger, 1, inputs);
    pad.unplug(inputs);
    CHECK(count(inputs, Input::Kind::Press, Key::PadRightTrigger) == 1);
    CHECK(count(inputs, Input::Kind::Release, Key::PadRightTrigger) == 1);
}
