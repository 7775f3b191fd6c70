#include "tools/editor/document/campaign_file.hpp"

#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "game/content/map_keys.hpp"
#include "tools/editor/document/file_paths.hpp"

namespace castellan::editor {

CampaignFile::CampaignFile(const Path& file) : file_(absolutePath(file)) {
    read(readFile(file_, kJsonLimitBytes));
}

CampaignFile CampaignFile::startWith(const Path& map) {
    const Path file = map.parent_path() / kCampaignFileName;
    if (statusOf(file).exists) throw InputError(Code::BadFile, fmt::format("{} already exists", file.string()));
    writeFileAtomically(
        file, fmt::format("{{\n  \"format\": {},\n  \"name\": {},\n  \"levels\": [\n    {{\"map\": {}}}\n  ]\n}}\n",
                          kCampaignFormat, jsonString(map.parent_path().filename().string()),
                          jsonString(map.filename().string())));
    return CampaignFile(file);
}

void CampaignFile::read(std::string text) {
    json_ = parsed(std::move(text), file_);
    CampaignReading reading = readCampaign(file_);
    problems_ = std::move(reading.problems);
    std::vector<FileStamp> stamps{stampOf(file_)};
    for (const auto& [written, target] : reading.references) stamps.push_back(stampOf(target.file));
    watcher_ = FileWatcher(std::move(stamps));
}

void CampaignFile::follow() {
    if (!watcher_.changed() || !statusOf(file_).exists) return;
    std::string text = readFile(file_, kJsonLimitBytes);
    if (text != json_->text()) earlier_.clear();
    read(std::move(text));
}

void CampaignFile::write(std::string text) {
    if (statusOf(file_).exists && readFile(file_, kJsonLimitBytes) != json_->text())
        throw InputError(Code::BadFile, "another program has just changed the campaign; look at it, and try again");
    writeFileAtomically(file_, text);
    read(std::move(text));
}

void CampaignFile::change(const std::function<Splices(Json root)>& splicesOf) {
    if (!root().isObject()) throw InputError(Code::Syntax, "the campaign cannot be edited until its text is mended");
    const std::string before = json_->text();
    std::string text = before;
    applySplices(text, splicesOf(root()));
    if (text == before) return;
    write(std::move(text));
    earlier_.push_back(before);
}

void CampaignFile::undo() {
    if (!canUndo()) return;
    write(earlier_.back());
    earlier_.pop_back();
}

Path CampaignFile::mapAt(int level, std::string_view key) const {
    const std::string_view written = root()["levels"].at(level)[key].string();
    return written.empty() ? Path() : FileFinder().find(file_.parent_path(), withForwardSlashes(written));
}

std::optional<int> CampaignFile::levelOf(const Path& map) const {
    for (int level = 0; level < levelCount(); ++level) {
        if (isSameFile(mapAt(level), map) || isSameFile(mapAt(level, "secret"), map)) return level;
    }
    return std::nullopt;
}

void CampaignFile::set(std::string_view key, const std::string& value) {
    change([&](Json campaign) {
        Splices splices;
        setMember(splices, campaign, key, value, keyNames(scope::kCampaign));
        return splices;
    });
}

void CampaignFile::setOfLevel(int level, std::string_view key, const std::string& value) {
    change([&](Json campaign) {
        Splices splices;
        const Json entry = campaign["levels"].at(level);
        if (entry.isObject()) setMember(splices, entry, key, value, keyNames(scope::kCampaignLevel));
        return splices;
    });
}

void CampaignFile::addLevel(const Path& map) {
    const std::string level = fmt::format(R"({{"map": {}}})", jsonString(pathFrom(file_.parent_path(), map)));
    change([&](Json campaign) {
        Splices splices;
        if (campaign["levels"].isArray())
            insertItems(splices, campaign["levels"], levelCount(), std::array{level}, true);
        else
            setMember(splices, campaign, "levels", '[' + level + ']', keyNames(scope::kCampaign));
        return splices;
    });
}

void CampaignFile::removeLevel(int level) {
    change([&](Json campaign) {
        Splices splices;
        removeItems(splices, campaign["levels"], [&](int position, Json) { return position == level; });
        return splices;
    });
}

void CampaignFile::swapLevels(int first, int second) {
    change([&](Json campaign) {
        const Json a = campaign["levels"].at(first);
        const Json b = campaign["levels"].at(second);
        if (!a || !b || a == b) return Splices();
        return Splices{{a.bytes(), std::string(b.source())}, {b.bytes(), std::string(a.source())}};
    });
}

}  // namespace castellan::editor
