#include "game/lab/lab.hpp"

#include "engine/gfx/font.hpp"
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
    const auto inspectWith = [&](int column, const Switches& switches) {
        return inspect<Fixed>(shown.scene(), shown.camera(), kView, column, switches);
    };
    // 3/8 of a cell away the wall is 268 pixels high, so the frame begins 84 pixels down it.
    const Inspection<Fixed> usual = inspectWith(100, {});
    CHECK(usual.hit.cell == Cell{0, 2});
    CHECK(usual.hit.face == Face::East);
    CHECK(usual.textureColumn == 48);
    CHECK(usual.rows.start / double{1 << kTexelBits} == Approx(84.5 * 64 / 268).margin(0.001));

    CHECK(inspectWith(100, {.flipSides = false}).textureColumn == 16);
    CHECK(inspectWith(100, {.nearWallOffset = false}).rows.start == 0);
    CHECK(inspectWith(0, {}).hit.depth == Fixed::ratio(3, 8));
    CHECK(static_cast<double>(inspectWith(0, {.depthAlongAxis = false}).hit.depth) == Approx(0.529).margin(0.001));
    CHECK(inspectWith(37, {.fractionBits = 4}).textureColumn % 4 == 0);
}

TEST_CASE("split joins the two renderers' frames, and diff counts where they part") {
    Shown shown(kRoom);
    shown.world.player.angle = Angle::wholeDegrees(20);
    Comparison comparison;
    comparison.options.switches.fractionBits = 4;
    comparison.divider = 0.25;
    const auto drawIn = [&](RendererMode mode) {
        Framebuffer frame(kView);
        comparison.mode = mode;
        comparison.draw(shown.scene(), shown.camera(), shown.palette(), frame, kView);
        return frame;
    };
    const Framebuffer inFloat = drawIn(RendererMode::Float);
    const Framebuffer inFixed = drawIn(RendererMode::Fixed);
    const Framebuffer split = drawIn(RendererMode::Split);
    int differing = 0;
    int misplaced = 0;
    forEachCell(rectOf(kView), [&](Pixel at) {
        differing += static_cast<int>(inFloat[at] != inFixed[at]);
        misplaced += static_cast<int>(at.x != 50 && split[at] != (at.x < 50 ? inFloat : inFixed)[at]);
    });
    CHECK(misplaced == 0);
    drawIn(RendererMode::Diff);
    CHECK(differing > 1000);
    CHECK(comparison.differingShare() == Approx(differing / 20100.0));

    comparison.options.switches = {};
    drawIn(RendererMode::Diff);
    CHECK(comparison.differingShare() < 0.01);
}

TEST_CASE("the lab freezes the game and moves the divider, and closing it puts its switches back") {
    Shown shown(kRoom);
    const Font font(loadBuiltInAtlas("font-small", shown.palette()).image());
    Framebuffer frame({640, 400});
    Lab lab;
    lab.act(LabAction::Freeze);
    CHECK_FALSE(lab.isFrozen());
    lab.toggle();
    lab.act(LabAction::Freeze);
    for (int press = 0; press < 20; ++press) lab.act(LabAction::FewerBits);
    CHECK(lab.isFrozen());
    CHECK(lab.comparison.options.switches.fractionBits == 4);
    lab.drawWorld(shown.scene(), shown.camera(), shown.palette(), frame, frame.size());
    lab.drawOverlay(shown.scene(), shown.camera(), shown.palette(), font, frame, frame.size());
    lab.movePointer({480, 380}, true);
    CHECK(lab.comparison.dividerColumn(frame.size()) == 480);
    lab.toggle();
    CHECK_FALSE(lab.isFrozen());
    CHECK(lab.comparison.options.switches == Switches{});
}

TEST_CASE("drawing a view again allocates nothing, with or without the lab, at any size") {
    Shown shown(R"({"lighting": {"ambient": 0.5, "fog": 20}, "floor": "flagstone", "ceiling": "sky",
        "legend": {"l": {"thing": "brazier"}, "m": {"mesh": "orrery", "spin": 9}, "f": {"wall": "fire"},
                   "t": {"wall": {"effect": "tunnel", "texture": "brick"}}},
        "grid": ["###f####", "#..l.=e#", "#@..mD.#", "#..$.t.#", "########"]})");
    const Font font(loadBuiltInAtlas("font-small", shown.palette()).image());
    Lab lab;
    lab.comparison.mode = RendererMode::Diff;
    for (const Size size : {Size{1, 1}, Size{320, 200}, Size{150, 700}, Size{960, 540}}) {
        Framebuffer frame(size);
        for (int round = 0; round < 2; ++round, lab.toggle()) {
            const auto draw = [&] {
                lab.drawWorld(shown.scene(), shown.camera(), shown.palette(), frame, size);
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
