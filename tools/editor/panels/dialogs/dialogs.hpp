#pragma once

#include <array>

#include "engine/platform/keyboard_layout.hpp"
#include "tools/editor/panels/dialogs/file_chooser.hpp"

namespace castellan::editor {

/// Whatever must be answered before editing goes on, one at a time.
class Dialogs {
public:
    void show(Session& session, const KeyboardLayout& keyboard);
    bool isOpen(const Session& session) const;
    void askForSize() { margins_.emplace(); }
    void showHelp() { helping_ = true; }

private:
    static void showQuestion(Session& session);
    void showResize(Session& session);
    void showControls(const KeyboardLayout& keyboard);

    FileChooser fileChooser_;
    std::optional<std::array<int, 4>> margins_;  ///< By Face: cells to add, or to cut if negative.
    bool helping_ = false;
};

}  // namespace castellan::editor
