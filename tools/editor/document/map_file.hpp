#pragma once

#include "tools/editor/document/document.hpp"
#include "tools/editor/document/recovery_copy.hpp"

namespace castellan::editor {

/// Solid rock, with one room that holds the start. In a campaign, it has that campaign's includes.
std::string newMapText(const Path& file);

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
    void discardRecovery() { recovery_->remove(); }

    /// Edits that editors left unsaved when they closed are offered one after another, the newest first.
    bool hasOffer() const { return !offers_.empty(); }
    /// The file has changed since those edits were made, so saving them would undo that change.
    bool isOfferStale() const { return onDisk_ && !offers_.front()->isBasedOn(*onDisk_); }
    /// As a step that can be undone. Any other offers wait for the next time.
    void acceptOffer();
    void postponeOffer() { offers_.erase(offers_.begin()); }
    void discardOffer();

private:
    Path recoveryFolder_;
    std::optional<std::string> onDisk_;  ///< As last read or written.
    std::string unedited_;
    Document document_;
    std::optional<std::string> conflict_;
    std::shared_ptr<RecoveryCopy> recovery_;
    std::vector<std::shared_ptr<RecoveryCopy>> offers_;
};

}  // namespace castellan::editor
