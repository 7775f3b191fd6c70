#include "game/lab/lab.hpp"

#include "engine/gfx/font.hpp"
#include "engine/platform/keyboard_layout.hpp"
#include "game/assets/built_in_art.hpp"
#include "game/lab/inspection.hpp"
#include "tests/game/view/shown.hpp"
#include "tests/support/allocation_count.hpp"

namespace castellan {
namespace {

constexpr Size kView{201, 100};
const std::string kRoom = R"({"player": {"x": 1.375, "y": 2.25, "angle": "west"}, "floor": "flagstone",
    "grid": ["#####", "#...#", "#...#", "#...#", "#####"]})";

}  // namespace

TEST_CASE("the inspector reports a column's set-up, and each switch takes one step of it away") {
    Shown shown(kRoom);
    const auto inspectWith = [&](int column, const plain::Switches& switches) {
        return inspect<Fixed>(shown.scene(), shown.camera(), kView, column, switches);
    };
    // 3/8 of a cell away the wall is 268 pixels high, so the frame begins 84 pixels down it.
    const Inspection<Fixed> usual = inspectWith(100, {});
    CHECK(usual.hit.cell == Cell{0, 2});
    CHECK(usual.hit.face == Face::East);
    CHECK(usual.u == 48);
    CHECK(static_cast<double>(usual.v) == Approx(84.5 * 64 / 268).margin(0.001));

    CHECK(inspectWith(100, {.flipSides = false}).u == 16);
    CHECK(inspectWith(100, {.nearWallOffset = false}).v == 0);
    CHECK(inspectWith(0, {}).depth == Fixed::ratio(3, 8));
    CHECK(static_cast<double>(inspectWith(0, {.depthAlongAxis = false}).depth) == Approx(0.529).margin(0.001));
    CHECK(inspectWith(37, {.fractionBits = 4}).u % 4 == 0);
}

TEST_CASE("the inspector follows a column over a step, and reports the face that shows most") {
    Shown shown(R"({"player": {"x": 1, "y": 0.5, "angle": "east"}, "legend": {"s": {"floor-height": 0.25}},
                    "grid": ["...ss#"], "areas": [{"x": 0, "y": 0, "width": 5, "height": 1, "ceiling-height": 1}]})");
    const Inspection<float> seen = inspect<float>(shown.scene(), shown.camera(), kView, 100, {});
    // The riser, two cells off, is 12.6 rows high. Of the wall, four off, three quarters show: 18.8 rows.
    CHECK(seen.stepCount() == 4);
    CHECK(seen.hit.cell == Cell{5, 0});
    CHECK(seen.depth == Approx(4));
    CHECK(seen.rowsOfFace == 19);
    int rowsShown = 0;
    seen.forEachSpan(shown.scene(), [&](const auto&, Cell, plain::Rows rows) { rowsShown += rows.end - rows.first; });
    CHECK(rowsShown == kView.height);
}

TEST_CASE("a split joins two frames, and diff counts where they part") {
    Shown shown(kRoom);
    shown.world.player.angle = Angle::wholeDegrees(20);
    const Scene& scene = shown.scene();
    const plain::Switches coarse{.fractionBits = 4};
    Framebuffer left(kView);
    Framebuffer right(kView);
    Renderer().draw(scene, shown.camera(), {}, left, kView);
    plain::Renderer().draw(scene, shown.camera(), Arithmetic::Fixed, coarse, right, kView);

    Viewport viewport;
    viewport.divider = 0.25;
    Framebuffer frame(kView);
    const auto compare = [&] {
        viewport.compare({}, {Arithmetic::Fixed, true, coarse}, scene, shown.camera(), shown.palette(), frame, kView);
    };
    compare();
    int differing = 0;
    int misplaced = 0;
    forEachCell(rectOf(kView), [&](Pixel at) {
        differing += static_cast<int>(left[at] != right[at]);
        misplaced += static_cast<int>(at.x != 50 && frame[at] != (at.x < 50 ? left : right)[at]);
    });
    CHECK(misplaced == 0);
    viewport.mode = RendererMode::Diff;
    compare();
    CHECK(differing > 1000);
    CHECK(viewport.differingShare() == Approx(differing / 20100.0));

    viewport.plain = GENERATE(false, true);
    viewport.draw(scene, shown.camera(), shown.palette(), frame, kView);
    CHECK(viewport.differingShare() < 0.01);
}

TEST_CASE("the lab freezes the game and moves the divider, and closing it puts its switches back") {
    Shown shown(kRoom);
    const Font font(loadBuiltInAtlas("font-small", shown.palette()).image());
    Framebuffer frame({640, 400});
    Viewport viewport;
    const KeyboardLayout keyboard;
    Lab lab(viewport, keyboard);
    lab.act(LabAction::Freeze);
    CHECK_FALSE(lab.isFrozen());
    lab.toggle();
    lab.act(LabAction::Freeze);
    for (int press = 0; press < 20; ++press) lab.act(LabAction::FewerBits);
    CHECK(lab.isFrozen());
    CHECK(lab.switches().fractionBits == 4);
    lab.drawWorld(shown.scene(), shown.camera(), shown.palette(), frame, frame.size());
    lab.drawOverlay(shown.scene(), shown.camera(), shown.palette(), font, frame, frame.size());
    lab.movePointer({480, 380}, true);
    CHECK(viewport.dividerColumn(frame.size()) == 480);
    lab.toggle();
    CHECK_FALSE(lab.isFrozen());
    CHECK(lab.switches() == plain::Switches{});
}

TEST_CASE("drawing a view again allocates nothing, with or without the lab, at any size") {
    Shown shown(R"({"lighting": {"ambient": 0.5, "fog": 20}, "floor": "flagstone", "ceiling": "sky",
        "legend": {"l": {"thing": "brazier"}, "m": {"mesh": "orrery", "spin": 9}, "f": {"wall": "fire"},
                   "t": {"wall": {"effect": "tunnel", "texture": "brick"}}},
        "grid": ["###f####", "#..l.=e#", "#@..mD.#", "#..$.t.#", "########"]})");
    const Font font(loadBuiltInAtlas("font-small", shown.palette()).image());
    Viewport viewport;
    const KeyboardLayout keyboard;
    Lab lab(viewport, keyboard);
    viewport.mode = RendererMode::Diff;
    for (const Size size : {Size{1, 1}, Size{320, 200}, Size{150, 700}, Size{960, 540}}) {
        Framebuffer frame(size);
        for (int round = 0; round < 2; ++round, lab.toggle()) {
            const auto draw = [&] {
                viewport.draw(shown.scene(), shown.camera(), shown.palette(), frame, size);
                if (lab.isOpen()) lab.drawWorld(shown.scene(), shown.camera(), shown.palette(), frame, size);
                lab.drawOverlay(shown.scene(), shown.camera(), shown.palette(), font, frame, size);
            };
            draw();
            shown.run(1);
            const int before = allocationCount();
            draw();
            const int after = allocationCount();
            CHECK(after == before);
        }
    }
}

}  // namespace castellan
