#pragma once

#include "game/content/map/grid_reader.hpp"
#include "tools/editor/document/legend_text.hpp"
#include "tools/editor/document/splice.hpp"

namespace castellan::editor {

/// A map being edited. Its text is the only truth: every edit is a splice of it, and all else is read back from it.
class Document {
public:
    /// `file` is absolute, and is where relative paths lead from. It is not read.
    Document(Path file, std::string text);

    const Path& file() const { return file_; }
    const std::string& text() const { return json_->text(); }
    /// Grows with every change, undoing included.
    int revision() const { return revision_; }

    /// It parses, and has a grid within the limits. No other mistake stops it being edited.
    bool isEditable() const { return grid_.cells.width() > 0; }
    Json root() const { return json_->root(); }
    Json grid() const { return root().isArray() ? root() : root()["grid"]; }
    Size size() const { return grid_.cells.size(); }
    bool contains(Cell cell) const { return grid_.cells.contains(cell); }
    const LegendText& legend() const { return legend_; }

    /// Cells with the same key have the same index into keys() and entries().
    int kindAt(Cell cell) const { return grid_.cells[cell]; }
    const std::vector<std::string>& keys() const { return grid_.keys; }
    const std::vector<Fields>& entries() const { return entries_; }
    const Fields& operator[](Cell cell) const { return entries_[grid_.cells[cell]]; }

    /// All that `change` splices is one step to undo, edits within edits included. If it throws, nothing has changed.
    void edit(const std::function<void()>& change);
    /// Invalidates every Json and reference taken before. Throws InputError if the result would be past a limit.
    void splice(Splices splices);
    /// A step of its own. The text need not parse.
    void replaceText(std::string text);
    /// Reads included files again, from here.
    void moveTo(Path file);

    bool canUndo() const { return !undo_.empty(); }
    bool canRedo() const { return !redo_.empty(); }
    void undo() { travel(undo_, redo_); }
    void redo() { travel(redo_, undo_); }

    /// Legend entries that edits have added, which may go again when no cell uses them. The author's own stay.
    std::set<std::pair<std::string, Fields>> generated;

private:
    /// To be applied from last to first.
    using Step = std::vector<Splices>;
    /// Shared, so that a copy of the document costs little however long it has been edited.
    using History = std::vector<std::shared_ptr<const Step>>;

    void read(std::string text);
    void travel(History& from, History& to);

    Path file_;
    SharedJson json_;
    int revision_ = 0;
    LegendText legend_;
    CellKeys grid_;
    std::vector<Fields> entries_;
    std::optional<Step> open_;
    History undo_;
    History redo_;
};

using Edit = std::function<void(Document&)>;

}  // namespace castellan::editor
