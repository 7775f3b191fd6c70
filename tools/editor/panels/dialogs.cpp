#include "tools/editor/panels/dialogs.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/file_names.hpp"
#include "game/content/map_reader.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::pair<const char*, const char*>, 13> kControls{{
    {"Left button", "Use the tool, in the plan or in the 3D view"},
    {"Right click", "Pick up what is there, and inspect it"},
    {"Right or middle drag", "Pan the plan; so does Space with the left"},
    {"Wheel", "Zoom the plan, or move the camera"},
    {"W A S D, arrows", "Move the camera; Shift is faster"},
    {"Right drag in 3D", "Turn the camera"},
    {"Shift+click", "In the plan, place a thing off the centre"},
    {"Shift+click in 3D", "Paint one face of a wall"},
    {"Drag a selection", "Move it; with Ctrl, copy it"},
    {"Z, X, Y", "Turn or flip the selection, or else the brush"},
    {"Ctrl+F, name, Enter", "Take up a brush by its name"},
    {"Esc", "Give up a stroke, paste or selection"},
    {"P, F5, F6", "Play from here, from the start, or by the bot"},
}};

}  // namespace

bool Dialogs::isOpen(const Session& session) const {
    return !session.questions.empty() || session.fileRequest || margins_ || helping_;
}

bool Dialogs::beginModal(const char* title, float width) {
    fresh_ = !ImGui::IsPopupOpen(title);
    if (fresh_) ImGui::OpenPopup(title);
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(scaled(width), display.x), 0});
    return ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

void Dialogs::endModal(bool answered) {
    if (answered) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void Dialogs::show(Session& session) {
    if (!session.questions.empty()) return showQuestion(session);
    if (session.fileRequest) return showFileChooser(session);
    if (margins_) return showResize(session);
    if (helping_) showControls();
}

void Dialogs::showQuestion(Session& session) {
    const Question& question = session.questions.front();
    if (!beginModal(question.title.c_str(), 420)) return;
    showWrapped(question.text);
    ImGui::Spacing();
    const Question::Answer* given = nullptr;
    for (const Question::Answer& answer : question.answers) {
        const bool isFirst = &answer == &question.answers.front();
        const bool isLast = &answer == &question.answers.back() && question.escapes;
        if (!isFirst) ImGui::SameLine();
        const bool keyed = !fresh_ && ((isFirst && wasPressed(Key::Enter)) || (isLast && wasPressed(Key::Escape)));
        if (toggleButton(answer.label.c_str(), isFirst, scaled(128)) || keyed) given = &answer;
    }
    endModal(given != nullptr);
    if (given == nullptr) return;
    if (given->then) session.later(given->then);
    session.questions.pop_front();
}

void Dialogs::list(const Path& folder) {
    listedFolder_ = folder;
    listing_.clear();
    focusName_ = true;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        const Listed listed{entry->path().filename().string(), entry->is_directory(ignored)};
        const bool isMap = lowerCase(entry->path().extension().string()) == ".json";
        if (!listed.name.starts_with('.') && (listed.isFolder || isMap)) listing_.push_back(listed);
    }
    complaint_ = error ? error.message() : "";
    std::ranges::sort(listing_, [](const Listed& a, const Listed& b) {
        return a.isFolder != b.isFolder ? a.isFolder : naturallyBefore(a.name, b.name);
    });
    if (folder.has_relative_path()) listing_.insert(listing_.begin(), {"..", true});
}

void Dialogs::chooseFile(Session& session) {
    FileRequest& request = *session.fileRequest;
    std::error_code ignored;
    const char* home = std::getenv("HOME");
    const bool fromHome = request.name.starts_with("~/") && home != nullptr;
    const Path chosen = fromHome ? Path(home) / request.name.substr(2) : request.folder / request.name;
    focusName_ = true;
    if (fs::is_directory(chosen, ignored)) {
        request.folder = fs::weakly_canonical(chosen, ignored);
        request.name.clear();
    } else if (!request.saving && !fs::exists(chosen, ignored)) {
        complaint_ = "There is no such file.";
    } else {
        session.later([then = request.then, chosen] { then(chosen); });
        session.fileRequest.reset();
    }
}

void Dialogs::showFileChooser(Session& session) {
    FileRequest& request = *session.fileRequest;
    if (!beginModal(request.saving ? "Save as" : "Open a map", 480)) return;
    if (fresh_ || listedFolder_ != request.folder) list(request.folder);
    showWrapped(request.folder.string(), kMuted);
    bool chosen = false;
    ImGui::BeginChild("files", {0, std::min(scaled(220), ImGui::GetIO().DisplaySize.y / 3)}, true);
    for (int row = 0; row < std::ssize(listing_); ++row) {
        const Listed& listed = listing_[row];
        const bool isFolder = listed.isFolder;
        if (!clickableRow(row, listed.name + (isFolder ? "/" : ""), isFolder ? kAccent : kPlain,
                          listed.name == request.name))
            continue;
        std::error_code ignored;
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (isFolder && !twice) request.folder = fs::weakly_canonical(request.folder / listed.name, ignored);
        if (isFolder) continue;
        chosen = twice && request.name == listed.name;
        request.name = listed.name;
    }
    ImGui::EndChild();
    if (!fresh_ && std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##name", "A name, or a whole path", &request.name, ImGuiInputTextFlags_AutoSelectAll);
    if (!complaint_.empty()) showWrapped(complaint_, kErrorInk);
    chosen = toggleButton(request.saving ? "Save" : "Open", true, scaled(128)) || chosen ||
             (!fresh_ && wasPressed(Key::Enter));
    ImGui::SameLine();
    if (ImGui::Button("Cancel", {scaled(128), 0}) || (!fresh_ && wasPressed(Key::Escape))) {
        session.fileRequest.reset();
    } else if (chosen) {
        chooseFile(session);
    }
    endModal(!session.fileRequest);
}

void Dialogs::showResize(Session& session) {
    if (!beginModal("Resize the map", 300)) return;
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
    const bool accepted = toggleButton("Resize", true, scaled(128)) || (!fresh_ && wasPressed(Key::Enter));
    ImGui::SameLine();
    const bool answered = ImGui::Button("Cancel", {scaled(128), 0}) || wasPressed(Key::Escape) || accepted;
    if (accepted) session.later([&session, bounds] { session.resize(bounds); });
    if (answered) margins_.reset();
    endModal(answered);
}

void Dialogs::showControls() {
    if (!beginModal("Mouse and keys", 500)) return;
    for (const auto& [control, effect] : kControls) {
        showText(control, kAccent);
        ImGui::SameLine(scaled(165));
        showText(effect);
    }
    showText("The menus show the other keys.", kMuted);
    helping_ =
        !toggleButton("Close", true, scaled(128)) && !wasPressed(Key::Escape) && (fresh_ || !wasPressed(Key::Enter));
    endModal(!helping_);
}

}  // namespace castellan::editor
