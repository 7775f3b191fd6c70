#include "tools/editor/document/map_file.hpp"

#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "game/content/map_format.hpp"
#include "game/content/map_reader.hpp"
#include "tools/editor/document/file_paths.hpp"
#include "tools/editor/document/includes.hpp"

namespace castellan::editor {
namespace {

std::optional<std::string> textOnDisk(const Path& file) {
    if (!statusOf(file).exists) return std::nullopt;
    return readFile(file, kJsonLimitBytes);
}

void refuseIfUnparsed(const Path& file, const std::optional<std::string>& text) {
    if (!text || parsed(*text)->root()) return;
    throw InputError(Code::Syntax,
                     fmt::format("{} does not parse, so it is left as it is; mend it in a text editor, or "
                                 "save under another name",
                                 file.filename().string()));
}

}  // namespace

std::string newMapText(const Path& file) {
    constexpr Size kSize{24, 20};
    constexpr Rect kRoom{2, 7, 5, 5};
    std::vector<std::string> rows(kSize.height, std::string(kSize.width, '#'));
    forEachCell(kRoom, [&](Cell cell) { rows[cell.y][cell.x] = '.'; });
    rows[kRoom.y + 2][kRoom.x + 1] = '@';
    std::string grid;
    for (const std::string& row : rows) grid += (grid.empty() ? "" : ",") + jsonString(row);
    std::string includes;
    for (const std::string& included : includesForNewMap(file))
        includes += (includes.empty() ? "" : ",") + jsonString(included);
    const std::string map = fmt::format(
        R"({{"format": {}, "name": {}, {}"floor": "flagstone", "legend": {{}}, "grid": [{}]}})", kMapFormat,
        jsonString(file.stem().string()), includes.empty() ? "" : R"("include": [)" + includes + "], ", grid);
    return formatMap(parsed(map)->root());
}

MapFile::MapFile(const Path& file, Path recoveryFolder)
    : recoveryFolder_(std::move(recoveryFolder)),
      onDisk_(textOnDisk(file)),
      unedited_(onDisk_ ? *onDisk_ : newMapText(file)),
      document_(absolutePath(file), unedited_),
      recovery_(std::make_shared<RecoveryCopy>(recoveryFolder_, document_.file())),
      offers_(RecoveryCopy::leftBehind(recoveryFolder_, document_.file(), unedited_)) {}

void MapFile::save() {
    const std::optional<std::string> now = textOnDisk(document_.file());
    if (now != document_.text()) {
        refuseIfUnparsed(document_.file(), now);
        if (now && now != onDisk_) {
            conflict_ = now;
            throw InputError(Code::BadFile, "the file has changed on disk");
        }
        writeFileAtomically(document_.file(), document_.text());
    }
    onDisk_ = unedited_ = document_.text();
    updateRecovery();
}

void MapFile::saveAs(const Path& file) {
    const Path target = absolutePath(file);
    refuseIfUnparsed(target, textOnDisk(target));
    std::string text = document_.text();
    applySplices(text, repointFiles(document_.root(), document_.file().parent_path(), target.parent_path()));
    writeFileAtomically(target, text);
    discardRecovery();
    recovery_ = std::make_shared<RecoveryCopy>(recoveryFolder_, target);
    document_.replaceText(text);
    document_.moveTo(target);
    onDisk_ = unedited_ = std::move(text);
    conflict_.reset();
}

bool MapFile::lookAtDisk() {
    conflict_ = textOnDisk(document_.file());
    if (conflict_ == onDisk_) conflict_.reset();
    if (!conflict_ || (hasUnsavedEdits() && conflict_ != document_.text())) return false;
    takeDiskText();
    return true;
}

void MapFile::takeDiskText() {
    if (conflict_) document_.replaceText(*conflict_);
    keepOwnText();
}

void MapFile::keepOwnText() {
    if (conflict_) onDisk_ = unedited_ = *conflict_;
    conflict_.reset();
}

void MapFile::updateRecovery() {
    hasUnsavedEdits() ? recovery_->write(document_.text(), unedited_) : discardRecovery();
}

void MapFile::acceptOffer() {
    discardRecovery();
    recovery_ = offers_.front();
    offers_.clear();
    document_.replaceText(recovery_->text());
}

void MapFile::discardOffer() {
    offers_.front()->remove();
    postponeOffer();
}

}  // namespace castellan::editor
