#pragma once

#include "tools/editor/document/document.hpp"

namespace castellan::editor {

inline constexpr int kRecoveryFormat = 1;

/// Solid rock, with one room that holds the start.
std::string newMapText(const std::string& name);

/// A document, the file that it belongs to, and a recovery copy of what is not yet in that file.
class MapFile {
public:
    /// A file that does not exist gives a new map. Throws InputError if it exists but cannot be read.
    MapFile(const Path& file, Path recoveryFolder);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    bool hasUnsavedEdits() const { return document_.text() != unedited_; }

    /// Throws InputError, saying why; the edits stay. It never replaces a file that does not parse, nor a change made
    /// on disk that keepOwnText() has not answered.
    void save();
    /// The map's relative paths are rewritten to lead to the same files.
    void saveAs(const Path& file);

    /// Takes up a change made on disk, as a step that can be undone, unless there are unsaved edits: that is a
    /// conflict. Returns whether it took one up.
    bool lookAtDisk();
    bool hasConflict() const { return conflict_.has_value(); }
    void takeDiskText();
    void keepOwnText();

    /// Writes the recovery copy, or removes it if nothing is unsaved. Throws InputError.
    void updateRecovery();
    void discardRecovery();
    /// Edits that an earlier run left unsaved. Until that is answered, the recovery copy is left alone.
    bool canRecover() const { return recovered_.has_value(); }
    void recover();

private:
    Path recoveryFile() const;

    Path recoveryFolder_;
    std::optional<std::string> onDisk_;  ///< As last read or written.
    std::string unedited_;
    Document document_;
    std::optional<std::string> conflict_;
    std::optional<std::string> recovered_;
};

}  // namespace castellan::editor
