#include "tools/editor/document/map_file.hpp"

#include <fmt/core.h>

#include "game/content/map_format.hpp"
#include "game/content/map_reader.hpp"
#include "game/content/reading/file_names.hpp"
#include "tools/editor/document/file_paths.hpp"

namespace castellan::editor {
namespace {

std::optional<std::string> textOnDisk(const Path& file) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return std::nullopt;
    return readFile(file, kJsonLimitBytes);
}

void refuseIfUnparsed(const Path& file, const std::optional<std::string>& text) {
    if (!text || parsed(*text)->root()) return;
    throw InputError(Code::Syntax,
                     fmt::format("{} does not parse, so it is left as it is; mend it in a text editor, or "
                                 "save under another name",
                                 file.filename().string()));
}

/// FNV-1a, which unlike std::hash gives the same name in every build.
std::uint64_t hashOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

}  // namespace

std::string newMapText(const std::string& name) {
    constexpr Size kSize{24, 20};
    constexpr Rect kRoom{2, 7, 5, 5};
    std::vector<std::string> rows(kSize.height, std::string(kSize.width, '#'));
    forEachCell(kRoom, [&](Cell cell) { rows[cell.y][cell.x] = '.'; });
    rows[kRoom.y + 2][kRoom.x + 1] = '@';
    std::string grid;
    for (const std::string& row : rows) grid += (grid.empty() ? "" : ",") + jsonString(row);
    const std::string map =
        fmt::format(R"({{"format": {}, "name": {}, "floor": "flagstone", "legend": {{}}, "grid": [{}]}})", kMapFormat,
                    jsonString(name), grid);
    return formatMap(parsed(map)->root());
}

MapFile::MapFile(const Path& file, Path recoveryFolder)
    : recoveryFolder_(std::move(recoveryFolder)),
      onDisk_(textOnDisk(file)),
      unedited_(onDisk_ ? *onDisk_ : newMapText(file.stem().string())),
      document_(absolutePath(file), unedited_) {
    try {
        const SharedJson copy = parsed(textOnDisk(recoveryFile()).value_or(""));
        const Json text = copy->root()["text"];
        if (copy->root()["format"].number() == kRecoveryFormat && text.isString() && text.string() != unedited_) {
            recovered_ = text.string();
        }
    } catch (const InputError&) {
        // A recovery copy that cannot be read must not keep the map itself from opening.
    }
}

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

Path MapFile::recoveryFile() const {
    std::error_code ignored;
    const Path file = std::filesystem::weakly_canonical(document_.file(), ignored);
    return recoveryFolder_ / fmt::format("{:016x}.json", hashOf(file.string()));
}

void MapFile::updateRecovery() {
    if (recovered_) return;
    if (!hasUnsavedEdits()) return discardRecovery();
    std::error_code ignored;
    std::filesystem::create_directories(recoveryFolder_, ignored);
    writeFileAtomically(recoveryFile(),
                        fmt::format("{{\"format\": {}, \"file\": {}, \"text\": {}}}\n", kRecoveryFormat,
                                    jsonString(document_.file().string()), jsonString(document_.text())));
}

void MapFile::discardRecovery() {
    recovered_.reset();
    std::error_code ignored;
    std::filesystem::remove(recoveryFile(), ignored);
}

void MapFile::recover() {
    if (recovered_) document_.replaceText(*recovered_);
    recovered_.reset();
}

}  // namespace castellan::editor
