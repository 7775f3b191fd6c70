#pragma once

#include "engine/platform/keyboard_layout.hpp"
#include "game/lab/inspection.hpp"
#include "game/lab/lab.hpp"
#include "game/lab/pen.hpp"

namespace castellan {

inline constexpr int kPanelWidth = 200;

/// The column under the pointer, in both kinds of number.
struct Probe {
    int column = 0;
    int step = 0;
    Inspection<float> inFloat;
    Inspection<Fixed> inFixed;
};

inline constexpr int kInspectorRows = 10;
void drawInspector(const Pen& pen, const Probe& probe, const KeyboardLayout& keyboard);

inline constexpr int kSwitchRows = 7;
void drawSwitches(const Pen& pen, const plain::Switches& switches, bool frozen, const KeyboardLayout& keyboard);
/// What a click on a row of that panel does.
LabAction switchAt(int row, int x);

/// The last frames' times: the fast renderer's, then the plain one's.
struct TimeHistory {
    static constexpr int kLength = kPanelWidth - 2 * Pen::kMargin;

    std::array<std::array<StageMilliseconds, 2>, kLength> frames{};
    int next = 0;
};

inline constexpr int kGraphRows = 10;
void drawTimeGraph(const Pen& pen, const TimeHistory& history);

/// The chosen column's cells in section, with the eye and the spans that it sees.
void drawSideView(const Pen& pen, Size size, const Scene& scene, const Probe& probe);

void drawRayPlan(const Pen& pen, Size size, const Scene& scene, const Camera& camera, Size view, const Probe& probe);

}  // namespace castellan
