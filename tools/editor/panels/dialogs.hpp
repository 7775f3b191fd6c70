#pragma once

#include <array>

#include "tools/editor/session/session.hpp"

namespace castellan::editor {

/// Whatever must be answered before editing goes on, one at a time.
class Dialogs {
public:
    void show(Session& session);
    bool isOpen(const Session& session) const;
    void askForSize() { margins_.emplace(); }
    void showHelp() { helping_ = true; }

private:
    struct Listed {
        std::string name;
        bool isFolder = false;
    };

    void showQuestion(Session& session);
    void showFileChooser(Session& session);
    void list(const Path& folder);
    void chooseFile(Session& session);
    void showResize(Session& session);
    void showControls();
    bool beginModal(const char* title, float width);
    static void endModal(bool answered);

    std::optional<std::array<int, 4>> margins_;  ///< By Face: cells to add, or to cut if negative.
    bool helping_ = false;
    bool fresh_ = false;  ///< It opened in this frame, so the key that opened it is no answer.
    std::optional<Path> listedFolder_;
    std::vector<Listed> listing_;
    std::string complaint_;
    bool focusName_ = false;
};

}  // namespace castellan::editor
