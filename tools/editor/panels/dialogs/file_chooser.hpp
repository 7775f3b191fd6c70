#pragma once

#include "tools/editor/session/session.hpp"

namespace castellan::editor {

/// The dialog that answers a session's FileRequest.
class FileChooser {
public:
    void show(Session& session);

private:
    struct Listed {
        std::string name;
        bool isFolder = false;
    };

    void list(const Path& folder, std::string_view extension);
    void choose(Session& session);

    std::optional<Path> listedFolder_;
    std::vector<Listed> listing_;
    std::string complaint_;
    bool focusName_ = false;
};

}  // namespace castellan::editor
