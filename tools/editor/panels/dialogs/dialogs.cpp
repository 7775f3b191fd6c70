#include "tools/editor/panels/dialogs/dialogs.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>

#include "game/content/map_reader.hpp"
#include "tools/editor/panels/dialogs/modal.hpp"
#include "tools/editor/panels/view_panel.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

std::vector<std::pair<std::string, const char*>> controlsOn(const KeyboardLayout& keyboard) {
    using enum Key;
    const auto at = [&](Key place) { return keyboard.nameOf(place); };
    const auto shortcut = [&](Key key) { return castellan::nameOf(clearOfCamera(key, keyboard)); };
    return {
        {"Left button", "Use the tool, in the plan or in the 3D view"},
        {"Right click", "Pick up what is there, and inspect it"},
        {"Right or middle drag", "Pan the plan; so does Space with the left"},
        {"Wheel", "Zoom the plan"},
        {"Wheel in 3D", "Raise a floor, ceiling or wall; Shift is finer"},
        {fmt::format("{} {} {} {}, arrows", at(W), at(A), at(S), at(D)), "Move the camera; Shift is faster"},
        {"Page Up, Page Down", "Fly up and down; End lands"},
        {"Right drag in 3D", "Look around"},
        {"Middle drag in 3D", "Slide the camera; Ctrl+wheel moves it ahead"},
        {"Shift+click", "In the plan, place a thing off the centre"},
        {"Shift+click in 3D", "Paint one face of a wall"},
        {"Drag a selection", "Move it; with Ctrl, copy it"},
        {fmt::format("{}, {}, {}", shortcut(Z), shortcut(X), shortcut(Y)),
         "Turn or flip the selection, or else the brush"},
        {"Ctrl+F, name, Enter", "Take up a brush by its name"},
        {"Esc", "Give up a stroke, paste or selection"},
        {fmt::format("{}, F5, F6", shortcut(P)), "Play from here, from the start, or by the bot"},
    };
}

}  // namespace

bool Dialogs::isOpen(const Session& session) const {
    return !session.questions.empty() || session.fileRequest || margins_ || helping_;
}

void Dialogs::show(Session& session, const KeyboardLayout& keyboard) {
    if (!session.questions.empty()) return showQuestion(session);
    if (session.fileRequest) return fileChooser_.show(session);
    if (margins_) return showResize(session);
    if (helping_) showControls(keyboard);
}

void Dialogs::showQuestion(Session& session) {
    const Question& question = session.questions.front();
    const Modal modal(question.title.c_str(), 420);
    if (!modal.isShown()) return;
    showWrapped(question.text);
    ImGui::Spacing();
    const Question::Answer* given = nullptr;
    for (const Question::Answer& answer : question.answers) {
        const bool isFirst = &answer == &question.answers.front();
        const bool isLast = &answer == &question.answers.back() && question.escapes;
        if (!isFirst) ImGui::SameLine();
        const bool keyed = (isFirst && modal.hears(Key::Enter)) || (isLast && modal.hears(Key::Escape));
        if (answerButton(answer.label.c_str(), isFirst) || keyed) given = &answer;
    }
    if (given == nullptr) return;
    ImGui::CloseCurrentPopup();
    if (given->then) session.later(given->then);
    session.questions.pop_front();
}

void Dialogs::showResize(Session& session) {
    const Modal modal("Resize the map", 300);
    if (!modal.isShown()) return;
    showWrapped("Cells to add on each side. A negative number cuts.", kMuted);
    for (const Face face : kFaces) {
        int& margin = (*margins_)[indexOf(face)];
        ImGui::InputInt(std::string(castellan::nameOf(face)).c_str(), &margin);
        margin = std::clamp(margin, -kGridLimit, kGridLimit);
    }
    const auto [north, east, south, west] = *margins_;
    const Size size = session.document().size();
    const Rect bounds{-west, -north, size.width + west + east, size.height + north + south};
    showText(fmt::format("{} x {} becomes {} x {}", size.width, size.height, bounds.width, bounds.height));
    const bool accepted = answerButton("Resize", true) || modal.hears(Key::Enter);
    ImGui::SameLine();
    const bool answered = answerButton("Cancel", false) || modal.hears(Key::Escape) || accepted;
    if (accepted) session.later([&session, bounds] { session.resize(bounds); });
    if (!answered) return;
    margins_.reset();
    ImGui::CloseCurrentPopup();
}

void Dialogs::showControls(const KeyboardLayout& keyboard) {
    const Modal modal("Mouse and keys", 500);
    if (!modal.isShown()) return;
    for (const auto& [control, effect] : controlsOn(keyboard)) {
        showText(control, kAccent);
        ImGui::SameLine(scaled(165));
        showWrapped(effect);
    }
    showText("The menus show the other keys.", kMuted);
    helping_ = !answerButton("Close", true) && !modal.hears(Key::Escape) && !modal.hears(Key::Enter);
    if (!helping_) ImGui::CloseCurrentPopup();
}

}  // namespace castellan::editor
