#include "tools/editor/panels/dialogs/file_chooser.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/gui_font.hpp"
#include "tools/editor/panels/dialogs/modal.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {

namespace fs = std::filesystem;

void FileChooser::list(const Path& folder, std::string_view extension) {
    listedFolder_ = folder;
    listing_.clear();
    focusName_ = true;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        const Listed listed{entry->path().filename().string(), entry->is_directory(ignored)};
        const bool isWanted = lowerCase(entry->path().extension().string()) == extension;
        if (!listed.name.starts_with('.') && (listed.isFolder || isWanted)) listing_.push_back(listed);
    }
    complaint_ = error ? error.message() : "";
    std::ranges::sort(listing_, [](const Listed& a, const Listed& b) {
        return a.isFolder != b.isFolder ? a.isFolder : naturallyBefore(a.name, b.name);
    });
    if (folder.has_relative_path()) listing_.insert(listing_.begin(), {"..", true});
}

void FileChooser::choose(Session& session) {
    FileRequest& request = *session.fileRequest;
    std::error_code ignored;
    const bool fromHome = request.name.starts_with("~/");
    const Path chosen = fromHome ? homeFolder() / request.name.substr(2) : request.folder / request.name;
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

void FileChooser::show(Session& session) {
    FileRequest& request = *session.fileRequest;
    const Modal modal(request.title != nullptr ? request.title : request.saving ? "Save as" : "Open a map", 480);
    if (!modal.isShown()) return;
    if (modal.isFresh() || listedFolder_ != request.folder) list(request.folder, request.extension);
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
    if (!modal.isFresh() && std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    needGlyphs(request.name);
    ImGui::InputTextWithHint("##name", "A name, or a whole path", &request.name, ImGuiInputTextFlags_AutoSelectAll);
    if (!complaint_.empty()) showWrapped(complaint_, kErrorInk);
    chosen = answerButton(request.saving ? "Save" : "Open", true) || chosen || modal.hears(Key::Enter);
    ImGui::SameLine();
    if (answerButton("Cancel", false) || modal.hears(Key::Escape)) {
        session.fileRequest.reset();
    } else if (chosen) {
        choose(session);
    }
    if (!session.fileRequest) ImGui::CloseCurrentPopup();
}

}  // namespace castellan::editor
