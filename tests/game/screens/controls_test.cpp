#include "game/screens/play/controls.hpp"

#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

Input tilt(Key key, float amount) {
    return {.kind = Input::Kind::Tilt, .key = key, .place = key, .amount = amount};
}

}  // namespace

TEST_CASE("keys become commands") {
    Settings settings;
    Controls controls(settings);

    SECTION("a tap shorter than a tick counts for one tick") {
        controls.handle(pressOf(Key::Space));
        controls.handle(releaseOf(Key::Space));
        CHECK(controls.takeCommand().use);
        CHECK(controls.takeCommand() == Command{});
    }
    SECTION("letting go of one of two keys for the same thing changes nothing") {
        for (const Input& input : {pressOf(Key::W), pressOf(Key::Up), releaseOf(Key::W)}) controls.handle(input);
        controls.takeCommand();
        CHECK(controls.takeCommand().forward == kFullThrottle);
    }
    SECTION("losing the focus lets go of everything") {
        for (const Key key : {Key::W, Key::Left, Key::MouseLeft}) controls.handle(pressOf(key));
        controls.handle(tilt(Key::LeftStickRight, 1));
        controls.handle({.kind = Input::Kind::FocusLost});
        CHECK(controls.takeCommand() == Command{});
    }
    SECTION("each notch of the wheel is one step, however fast they come") {
        for (int notch = 0; notch < 2; ++notch) {
            controls.handle(pressOf(Key::WheelDown));
            controls.handle(releaseOf(Key::WheelDown));
        }
        for (const int expected : {1, 1, 0}) CHECK(controls.takeCommand().weaponStep == expected);
    }
    SECTION("with always-run, the run key walks") {
        settings.alwaysRun = true;
        CHECK(controls.takeCommand().run);
        controls.handle(pressOf(Key::Shift));
        CHECK(!controls.takeCommand().run);
    }
    SECTION("a stick does nothing in its dead zone, and rises from nothing past it") {
        settings.deadZonePercent = 20;
        controls.handle(tilt(Key::LeftStickUp, 0.19F));
        controls.handle(tilt(Key::RightStickLeft, 0.19F));
        CHECK(controls.takeCommand() == Command{});
        controls.handle(tilt(Key::LeftStickUp, 0.6F));
        CHECK(controls.takeCommand().forward == kFullThrottle / 2);
    }
    SECTION("a binding goes by a key's place, not its label") {
        controls.handle({.kind = Input::Kind::Press, .key = Key::Z, .place = Key::W});
        CHECK(controls.takeCommand().forward == kFullThrottle);
    }
}
