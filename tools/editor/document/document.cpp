#include "tools/editor/document/document.hpp"

#include <unordered_map>

#include "engine/core/text.hpp"
#include "game/content/map/grid_reader.hpp"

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
    symbols_ = Symbols(root());
    readCells();
    entries_.clear();
    for (const std::string& key : keys_) entries_.push_back(symbols_.entryOf(key));
}

void Document::readCells() {
    cells_ = Grid<int>(sizeOf(grid()));
    keys_ = {""};  // Where a row is short, or holds something that is no cell.
    if (!isEditable()) return;
    std::map<std::string, int> byKey{{"", 0}};
    const auto kindOf = [&](const std::string& key) {
        const auto [entry, isNew] = byKey.try_emplace(key, static_cast<int>(keys_.size()));
        if (isNew) keys_.push_back(key);
        return entry->second;
    };
    std::array<int, 128> byAscii{};
    std::unordered_map<char32_t, int> byCharacter;
    std::unordered_map<std::string_view, int> bySource;
    int y = 0;
    for (const Json row : grid()) {
        Cell cell{0, y++};
        for (std::string_view text = row.string(); !text.empty() && contains(cell); ++cell.x) {
            if (const auto byte = static_cast<unsigned char>(text.front()); byte < byAscii.size()) {
                if (byAscii[byte] == 0) byAscii[byte] = kindOf(toUtf8(byte));
                cells_[cell] = byAscii[byte];
                text.remove_prefix(1);
                continue;
            }
            const auto [known, isNew] = byCharacter.try_emplace(takeCodePoint(text));
            cells_[cell] = isNew ? known->second = kindOf(toUtf8(known->first)) : known->second;
        }
        for (auto item = row.begin(); item != row.end() && contains(cell); ++item, ++cell.x) {
            const auto [known, isNew] = bySource.try_emplace((*item).source());
            if (isNew)
                known->second = kindOf(cellKeyOf((*item).isString() ? (*item).string() : known->first).value_or(""));
            cells_[cell] = known->second;
        }
    }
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
