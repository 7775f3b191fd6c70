#include <imgui.h>

#include "engine/platform/imgui_layer.hpp"
#include "tests/support/catch.hpp"
#include "tools/editor/panels/widgets.hpp"

TEST_CASE("text in another script has its own glyphs from the frame after it is first shown") {
    castellan::ImGuiLayer gui;
    gui.beginFrame({200, 100}, 0.01);
    castellan::editor::showText("Ж牢");
    gui.endFrame();

    gui.beginFrame({200, 100}, 0.01);
    // Unifont's glyphs are 8 or 16 dots wide, and a question mark is 7.
    CHECK(ImGui::CalcTextSize("Ж").x == 8);
    CHECK(ImGui::CalcTextSize("牢").x == 16);
    gui.endFrame();
}
