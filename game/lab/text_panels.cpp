#include "game/lab/panels.hpp"

namespace castellan {
namespace {

constexpr int kLeft = Pen::kMargin + 1;
constexpr int kRight = kPanelWidth - kLeft;

template <class Real>
void drawSetUp(const Pen& pen, int right, ColourIndex ink, const char* name, const Inspection<Real>& seen) {
    pen.write(right, 0, Align::Right, ink, "{}", name);
    if (seen.rowsOfFace == 0) return pen.write(right, 1, Align::Right, ink, "none");
    pen.write(right, 1, Align::Right, ink, "{}, {} {}", seen.hit.cell.x, seen.hit.cell.y,
              "NESW"[indexOf(seen.hit.face)]);
    pen.write(right, 2, Align::Right, ink, "{:.5f}", static_cast<double>(seen.depth));
    pen.write(right, 3, Align::Right, ink, "{}", seen.u);
    pen.write(right, 4, Align::Right, ink, "{:.5f}", static_cast<double>(seen.texelsPerPixel));
    pen.write(right, 5, Align::Right, ink, "{:.4f}", static_cast<double>(seen.v));
}

/// The nearer side, which the next step crosses, is marked.
void drawSide(const Pen& pen, int row, char axis, float inFloat, Fixed inFixed, bool nearer) {
    const Inks& inks = pen.inks;
    pen.write(kLeft, row, Align::Left, nearer ? inks.marked : inks.faint, "{}", axis);
    pen.write(68, row, Align::Right, inks.renderers[0], "{:#.7g}", inFloat);
    pen.write(138, row, Align::Right, inks.renderers[1], "{:04X}.{:04X}", inFixed.raw >> 16, inFixed.raw & 0xFFFF);
    pen.write(kRight, row, Align::Right, inks.text, "{:+.1e}", static_cast<double>(inFixed) - inFloat);
}

}  // namespace

void drawInspector(const Pen& pen, const Probe& probe, const KeyboardLayout& keyboard) {
    const Inks& inks = pen.inks;
    pen.write(kLeft, 0, Align::Left, inks.marked, "Column {}", probe.column);
    int row = 0;
    for (const char* label : {"tallest face", "depth", "texture column", "texels a pixel", "near-wall offset"}) {
        pen.write(kLeft, ++row, Align::Left, inks.faint, "{}", label);
    }
    drawSetUp(pen, 138, inks.renderers[0], "float", probe.inFloat);
    drawSetUp(pen, kRight, inks.renderers[1], "fixed", probe.inFixed);

    const plain::Dda<float> inFloat = probe.inFloat.after(probe.step);
    const plain::Dda<Fixed> inFixed = probe.inFixed.after(probe.step);
    pen.write(kLeft, 6, Align::Left, inks.marked, "Step {} of {}: cell {}, {}", probe.step, probe.inFloat.stepCount(),
              inFloat.cell.x, inFloat.cell.y);
    pen.write(kRight, 6, Align::Right, inks.text, "keys {} {}", keyboard.nameOf(Key::Comma),
              keyboard.nameOf(Key::Period));
    pen.write(kLeft, 7, Align::Left, inks.faint, "side");
    pen.write(68, 7, Align::Right, inks.faint, "float");
    pen.write(138, 7, Align::Right, inks.faint, "raw 16.16");
    pen.write(kRight, 7, Align::Right, inks.faint, "difference");
    const bool xIsNearer = inFloat.sideDistance.x < inFloat.sideDistance.y;
    drawSide(pen, 8, 'x', inFloat.sideDistance.x, inFixed.sideDistance.x, xIsNearer);
    drawSide(pen, 9, 'y', inFloat.sideDistance.y, inFixed.sideDistance.y, !xIsNearer);
}

void drawSwitches(const Pen& pen, const plain::Switches& switches, bool frozen, const KeyboardLayout& keyboard) {
    const Inks& inks = pen.inks;
    int row = 0;
    const auto drawRow = [&](std::string_view key, const char* label, const auto& value, bool usual) {
        pen.write(kLeft, row, Align::Left, inks.marked, "{}", key);
        pen.write(kLeft + 18, row, Align::Left, inks.faint, "{}", label);
        pen.write(kRight, row++, Align::Right, usual ? inks.text : inks.wrong, "{}", value);
    };
    const auto drawStep = [&](const char* key, const char* label, bool on) {
        drawRow(key, label, on ? "on" : "off", on);
    };
    drawRow(keyboard.nameOf(Key::F), "Freeze the game", frozen ? "on" : "off", !frozen);
    drawStep("1", "Flip columns by side", switches.flipSides);
    drawStep("2", "Near-wall offset", switches.nearWallOffset);
    drawStep("3", "Depth along the view axis", switches.depthAlongAxis);
    drawStep("4", "Perspective on meshes", switches.perspectiveCorrect);
    drawStep("5", "Everything but walls", switches.moreThanWalls);
    pen.write(kLeft + 8, row, Align::Left, inks.marked, "{}", keyboard.nameOf(Key::RightBracket));
    drawRow(keyboard.nameOf(Key::LeftBracket), "Fraction bits, in fixed", switches.fractionBits,
            switches.fractionBits == Fixed::kFractionBits);
}

LabAction switchAt(int row, int x) {
    const LabAction bits = x < kPanelWidth / 2 ? LabAction::FewerBits : LabAction::MoreBits;
    return std::array{LabAction::Freeze,
                      LabAction::ToggleFlip,
                      LabAction::ToggleNearOffset,
                      LabAction::ToggleDepthAxis,
                      LabAction::TogglePerspective,
                      LabAction::ToggleMoreThanWalls,
                      bits}[row];
}

}  // namespace castellan
