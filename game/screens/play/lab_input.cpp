#include "game/screens/play/lab_input.hpp"

#include <optional>

namespace castellan {
namespace {

std::optional<LabAction> labActionOf(Key key) {
    switch (key) {
        case Key::F: return LabAction::Freeze;
        case Key::Num1: return LabAction::ToggleFlip;
        case Key::Num2: return LabAction::ToggleNearOffset;
        case Key::Num3: return LabAction::ToggleDepthAxis;
        case Key::Num4: return LabAction::TogglePerspective;
        case Key::Num5: return LabAction::ToggleMoreThanWalls;
        case Key::LeftBracket: return LabAction::FewerBits;
        case Key::RightBracket: return LabAction::MoreBits;
        case Key::Comma: return LabAction::StepBack;
        case Key::Period: return LabAction::StepOn;
        default: return std::nullopt;
    }
}

}  // namespace

bool labTakes(Lab& lab, const Input& input, bool dragging, RendererMode mode) {
    if (lab.isOpen() && (input.kind == Input::Kind::Point || input.key == Key::MouseLeft)) {
        lab.movePointer(input.pointer, dragging);
        return input.kind != Input::Kind::Release;
    }
    const std::optional<LabAction> action = labActionOf(input.place);
    if (input.kind != Input::Kind::Press || !action) return false;
    const bool movesDivider = action == LabAction::FewerBits || action == LabAction::MoreBits;
    if (!lab.isOpen() && !(movesDivider && mode == RendererMode::Split)) return false;
    const bool repeats = movesDivider || action == LabAction::StepBack || action == LabAction::StepOn;
    if (!input.repeat || repeats) lab.act(*action);
    return true;
}

}  // namespace castellan
