#include "tools/editor/document/document.hpp"

namespace castellan::editor {
namespace {

/// Nothing if the loader would find no grid, or if a row is of neither kind.
Size sizeOf(Json grid) {
    for (const Json row : grid) {
        if (!row.isString() && !row.isArray()) return {};
    }
    Validator reportedByThePreview;
    const std::optional<int> width = grid ? gridWidthOf(reportedByThePreview, grid) : std::nullopt;
    return width ? Size{*width, grid.size()} : Size{};
}

}  // namespace

Document::Document(Path file, std::string text) : file_(std::move(file)) {
    read(std::move(text));
}

void Document::read(std::string text) {
    json_ = parsed(std::move(text), file_);
    ++revision_;
    legend_ = LegendText(root());
    grid_ = readCellKeys(grid(), sizeOf(grid()));
    entries_.clear();
    for (const std::string& key : keys()) entries_.push_back(legend_.entryOf(key));
}

void Document::edit(const std::function<void()>& change) {
    if (open_) return change();
    if (!isEditable()) throw InputError(Code::Syntax, "this file cannot be edited until its text is mended");
    const SharedJson before = json_;
    open_.emplace();
    try {
        change();
    } catch (...) {
        open_.reset();
        read(before->text());
        throw;
    }
    if (text() != before->text()) {
        undo_.push_back(std::make_shared<Step>(std::move(*open_)));
        redo_.clear();
    }
    open_.reset();
}

void Document::splice(Splices splices) {
    if (splices.empty()) return;
    edit([&] {
        std::string changed = text();
        open_->push_back(applySplices(changed, std::move(splices)));
        read(std::move(changed));
        if (!isEditable() || text().size() > kJsonLimitBytes) {
            throw InputError(Code::TooLarge, "that would take the map past the limits of a map file");
        }
    });
}

void Document::replaceText(std::string text) {
    if (text == this->text()) return;
    const Splice back{{0, static_cast<std::uint32_t>(text.size())}, this->text()};
    undo_.push_back(std::make_shared<Step>(Step{Splices{back}}));
    redo_.clear();
    read(std::move(text));
}

void Document::moveTo(Path file) {
    file_ = std::move(file);
    read(text());
}

void Document::travel(History& from, History& to) {
    if (from.empty()) return;
    std::string changed = text();
    Step back;
    for (auto splices = from.back()->rbegin(); splices != from.back()->rend(); ++splices) {
        back.push_back(applySplices(changed, *splices));
    }
    to.push_back(std::make_shared<Step>(std::move(back)));
    from.pop_back();
    read(std::move(changed));
}

}  // namespace castellan::editor
