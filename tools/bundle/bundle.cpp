#include "tools/bundle/bundle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "game/analysis/findings.hpp"
#include "game/assets/asset_load.hpp"
#include "game/content/map_keys.hpp"
#include "game/loader/load_level.hpp"
#include "tools/bundle/layout.hpp"

namespace castellan {
namespace {

/// What a mod is made of.
struct Parts {
    FileReferences references;
    std::set<std::pair<Path, Path>> companions;  ///< A sheet or a model, and a file that it names.

    void add(const LoadedLevel& loaded) {
        references.insert(loaded.references.begin(), loaded.references.end());
        const auto addFrom = [&](const std::vector<FileStamp>& files) {
            for (const FileStamp& file : files) {
                if (statusOf(file.path).exists) companions.emplace(files.front().path, file.path);
            }
        };
        for (const auto& [key, mesh] : loaded.assets->decoded->meshes) addFrom(mesh.files);
        for (const auto& [key, atlas] : loaded.assets->decoded->atlases) {
            if (!isImageName(atlas.files.front().path)) addFrom(atlas.files);
        }
    }
};

/// What was written in one file, and what is to be written there.
using Mendings = std::map<std::string, std::string, std::less<>>;

void mendPaths(Json value, const Mendings& mendings, std::string& mended, std::size_t& copied) {
    const std::string key = lowerCase(value.key().string());
    if ((key == "grid" && value.isArray()) || (value.isString() && std::ranges::count(kProseKeys, key) != 0)) return;
    for (const Json item : value) mendPaths(item, mendings, mended, copied);

    const std::string_view written = value.string();
    const std::size_t sheet = lowerCase(written).find(".json#");
    const std::size_t tag = sheet == std::string::npos || mendings.contains(written) ? written.size() : sheet + 5;
    const auto mending = mendings.find(written.substr(0, tag));
    if (mending == mendings.end() || mending->first == mending->second) return;
    mended.append(value.document().text(), copied, value.bytes().begin - copied);
    mended += jsonString(mending->second + std::string(written.substr(tag)));
    copied = value.bytes().end;
}

std::string withPathsMended(std::string text, const Mendings& mendings) {
    Problems alreadyReported;
    const JsonDocument document("", std::move(text), alreadyReported);
    std::string mended;
    std::size_t copied = 0;
    mendPaths(document.root(), mendings, mended, copied);
    return mended.append(document.text(), copied);
}

/// Without a dot or a slash, it would be taken for a built-in name.
std::string pathFrom(const Path& file, const Path& target) {
    const std::string path = target.lexically_relative(file.parent_path()).generic_string();
    return path.find_first_of("./") == std::string::npos ? "./" + path : path;
}

std::string campaignTextFor(const Campaign& loneMap, BundleLayout& layout) {
    std::string includes;
    for (const NamedFile& file : loneMap.includes)
        includes += (includes.empty() ? "" : ", ") + jsonString(layout.add(file.path).generic_string());
    return fmt::format("{{\n  \"format\": {},\n  \"name\": {},\n{}  \"levels\": [{{\"map\": {}}}]\n}}\n",
                       kCampaignFormat, jsonString(loneMap.name),
                       includes.empty() ? "" : "  \"include\": [" + includes + "],\n",
                       jsonString(layout.add(loneMap.levels.front().map.path).generic_string()));
}

std::map<std::string, std::string> filesOf(const Campaign& campaign, bool isLoneMap, const Parts& parts) {
    const Path top = absolutePath(isLoneMap ? campaign.levels.front().map.path : campaign.file);
    BundleLayout layout(top.parent_path(), isLoneMap ? Path() : top);
    std::map<std::string, std::string> files;
    if (isLoneMap) files[std::string(kCampaignFileName)] = campaignTextFor(campaign, layout);

    // A file's place must not hang on where the mod lies, so places are given in the order that files are reached.
    std::map<Path, Mendings> mendings;
    std::vector<Path> reached;
    for (const auto& [name, source] : layout.sources()) reached.push_back(source);
    std::set<Path> seen(reached.begin(), reached.end());
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Path file = reached[next];
        if (file.empty()) continue;
        const Path name = file == top && !isLoneMap ? Path(kCampaignFileName) : layout.add(file);
        auto reference = parts.references.lower_bound({absolutePath(file)});
        for (; reference != parts.references.end() && reference->first.inFile == file; ++reference) {
            const Path target = reference->second.file;
            const bool isPattern = reference->second.isPattern;
            const Path there =
                isPattern ? layout.folderFor(target.parent_path()) / target.filename() : layout.add(target);
            mendings[name][reference->first.path] = pathFrom(name, there.lexically_normal());
            for (const std::string& match : isPattern ? filesMatching(target) : std::vector<std::string>())
                layout.add(match);
            if (!isPattern && seen.insert(target).second) reached.push_back(target);
        }
        auto companion = parts.companions.lower_bound({file, ""});
        for (; companion != parts.companions.end() && companion->first == file; ++companion)
            layout.addCompanion(file, companion->second);
    }

    std::uintmax_t bytes = 0;
    for (const auto& [name, source] : layout.sources()) bytes += statusOf(source).size;
    checkZipLimits(top, layout.sources().size(), bytes);
    for (const auto& [name, source] : layout.sources()) {
        if (source.empty()) continue;
        std::string& stored = files[name.generic_string()] = readFile(source, kZipLimitBytes);
        if (mendings.contains(name)) stored = withPathsMended(std::move(stored), mendings[name]);
    }
    return files;
}

}  // namespace

Bundle gatherBundle(const Path& file, const std::function<void(const std::string& step)>& onStep) {
    const bool isLoneMap = !isCampaignFile(file);
    CampaignReading reading = readAsCampaign(file);
    Bundle bundle{std::move(reading.problems)};
    if (!reading.campaign) return bundle;
    const Campaign& campaign = *reading.campaign;
    std::ranges::move(problemsBetweenLevels(campaign), std::back_inserter(bundle.problems));

    Parts parts{std::move(reading.references)};
    const std::vector<std::string> maps = mapsOf(campaign);
    LoadedLevel loaded;
    for (int number = 0; const std::string& map : maps) {
        onStep(fmt::format("Checking map {} of {}", ++number, maps.size()));
        loaded = loadLevel(map, {.earlier = loaded.assets.get(), .campaign = campaign.includingFile()});
        if (!isLoneMap) judgeAsCampaignLevel(loaded.problems);
        std::ranges::copy(loaded.problems, std::back_inserter(bundle.problems));
        if (loaded.level) parts.add(loaded);
    }
    if (std::ranges::none_of(bundle.problems, isError, &Problem::code))
        bundle.files = filesOf(campaign, isLoneMap, parts);
    return bundle;
}

}  // namespace castellan
