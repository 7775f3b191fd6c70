#include "engine/core/rng.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

void openOptions(Rig& rig, std::string_view page) {
    rig.launch(titleScreen);
    rig.choose("Options");
    rig.choose(page);
}

Input at(Input input, Pixel pointer) {
    input.pointer = pointer;
    return input;
}

/// Finds the row by moving the pointer down the middle of the frame.
Pixel pointAtRow(Rig& rig, std::string_view label) {
    rig.game().draw();
    const Size size = rig.game().frame().size();
    rig.press(Key::End);
    for (Pixel pointer{size.width / 2, 0}; pointer.y < size.height; ++pointer.y) {
        rig.send(at({.kind = Input::Kind::Point}, pointer));
        if (rig.menu().rows()[rig.menu().selected()].label == label) return pointer;
    }
    throw std::runtime_error("the pointer never met the row");
}

}  // namespace

TEST_CASE("an option is kept between runs") {
    Rig rig;
    openOptions(rig, "Controls");
    rig.choose("Always run");
    rig.launch(titleScreen);
    CHECK(rig.context().settings.alwaysRun);
}

TEST_CASE("what the command line chose lasts for the run, or until the menu changes it") {
    Rig rig;
    openOptions(rig, "Video");
    rig.context().overrides = {.renderer = RendererMode::Fixed, .fov = Angle::wholeDegrees(100)};
    rig.goTo("Field of view");
    rig.press(Key::Right);
    CHECK(rig.context().fov() == Angle::wholeDegrees(105));

    rig.launch(titleScreen);
    CHECK(rig.context().fov() == Angle::wholeDegrees(105));
    CHECK(rig.context().renderer() == RendererMode::Float);
}

TEST_CASE("restoring the defaults also undoes F2 and the command line") {
    Rig rig;
    openOptions(rig, "Restore defaults");
    rig.context().overrides = {.renderer = RendererMode::Diff, .fov = Angle::wholeDegrees(100)};
    rig.choose("Restore defaults");
    CHECK(rig.context().renderer() == RendererMode::Float);
    CHECK(!rig.context().fov());
}

TEST_CASE("the resolution steps down from native to 320 x 200") {
    Rig rig;
    openOptions(rig, "Video");
    rig.context().windowSize = {1280, 800};
    rig.goTo("Resolution");
    for (const Size size : {Size{1280, 800}, Size{640, 400}, Size{427, 267}, Size{320, 200}, Size{1280, 800}}) {
        CHECK(rig.context().frameSize() == size);
        rig.press(Key::Left);
    }
}

TEST_CASE("menus work by mouse at any size, and sliders drag") {
    Rig rig;
    rig.launch(titleScreen);
    rig.context().windowSize = GENERATE(Size{320, 200}, Size{1001, 555});
    for (const char* label : {"Options", "Sound"}) rig.send(at(pressOf(Key::MouseLeft), pointAtRow(rig, label)));

    const Pixel row = pointAtRow(rig, "Music");
    rig.send(at(pressOf(Key::MouseLeft), row + Pixel{30 * interfaceScale(rig.context().windowSize), 0}));
    rig.send(at({.kind = Input::Kind::Point}, {5000, 0}));
    CHECK(rig.context().settings.musicPercent == 100);
    rig.send(releaseOf(Key::MouseLeft));
    rig.send(at({.kind = Input::Kind::Point}, {0, row.y}));
    CHECK(rig.context().settings.musicPercent == 100);
}

TEST_CASE("menus work by gamepad, and a held direction repeats") {
    Rig rig;
    openOptions(rig, "Sound");
    rig.press(Key::PadDown);
    rig.holdFor(Key::LeftStickLeft, 2);
    CHECK(rig.context().settings.musicPercent == 0);
    rig.press(Key::PadB);
    CHECK(rig.title() == "Options");
}

TEST_CASE("anything can be bound, and leaves what it was bound to before") {
    Rig rig;
    openOptions(rig, "Keys");
    const Key key = GENERATE(Key::WheelUp, Key::MouseBack, Key::PadLeftTrigger, Key::F11, Key::Delete);
    rig.choose("Use");
    rig.press(key);
    const Settings& settings = rig.context().settings;
    CHECK(settings.bindings.actionOf(key) == InputAction::Use);
    CHECK(settings.bindings.actionOf(Key::Space) == InputAction::Use);
    CHECK(!settings.fullScreen);
}

TEST_CASE("Esc cancels a binding") {
    Rig rig;
    openOptions(rig, "Keys");
    rig.choose("Fire");
    rig.press(Key::Escape);
    CHECK((rig.context().settings.bindings == Bindings{}));
    CHECK(rig.title() == "Keys");
}

TEST_CASE("every option's words fit the smallest frame") {
    Rig rig;
    rig.launch(titleScreen);
    for (const Option& option : allOptions()) {
        CAPTURE(option.name);
        CHECK(rig.context().font.width(option.help) <= kInterfaceSize.width - 8);
    }
}

TEST_CASE("a screen can refuse to let the window close") {
    struct Unsaved : Screen {
        explicit Unsaved(Context& context) {
            open(messageBox(
                context, [](Framebuffer&) {}, "Above", ""));
        }
        void handle(const Input& /*input*/) override {}
        void draw(Framebuffer& /*frame*/, Palette& /*palette*/) override {}
        bool mayQuit() override { return std::exchange(asked, true); }
        bool asked = false;
    };
    Rig rig;
    rig.launch([](Context& context) { return std::make_unique<Unsaved>(context); });
    CHECK(rig.title() == "Above");
    rig.send({.kind = Input::Kind::Close});
    REQUIRE(rig.game().running());
    CHECK(rig.title().empty());
    rig.send({.kind = Input::Kind::Close});
    CHECK(!rig.game().running());
}

TEST_CASE("after any input at all, the settings left on disk are sound") {
    Rig rig;
    Rng rng{GENERATE(1U, 2U)};
    const std::string map = mapText({"#######", "#@D$eX#", "#.P..##", "#######"});
    constexpr std::array kLikely{Key::Enter, Key::Down, Key::Up, Key::Left, Key::Escape, Key::MouseLeft, Key::W};
    rig.play(map);
    for (int round = 0; round < 1200; ++round) {
        if (!rig.game().running()) rig.play(map);
        const Key key = rng.chance(3, 4) ? kLikely[rng.below(kLikely.size())] : static_cast<Key>(rng.below(kKeyCount));
        const Pixel pointer{rng.between(-20, 340), rng.between(-20, 220)};
        rig.send(at({.kind = Input::Kind::Point}, pointer));
        rig.send(at(pressOf(key), pointer));
        if (rng.chance(9, 10)) rig.send(at(releaseOf(key), pointer));
        rig.wait(0.03);
        if (rig.game().running() && rng.chance(1, 8)) rig.game().draw();
    }
    const Settings last = rig.context().settings;
    rig.launch(titleScreen);
    CHECK(rig.context().notice.empty());
    CHECK((rig.context().settings == last));
}
