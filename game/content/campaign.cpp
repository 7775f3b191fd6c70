#include "game/content/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "engine/gfx/image_file.hpp"
#include "game/content/map/legend.hpp"
#include "game/content/map_keys.hpp"
#include "game/content/map_reader.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {
namespace {

/// Spares a large map from being parsed twice.
bool mayHaveLevelsKey(const Path& file) {
    constexpr std::string_view kKey = "levels";
    try {
        const std::string text = readFile(file, kJsonLimitBytes);
        const auto inEitherCase = [](char written, char lower) { return (written | ' ') == lower; };
        return std::search(text.begin(), text.end(), kKey.begin(), kKey.end(), inEitherCase) != text.end() ||
               text.find("\\u") != std::string::npos;
    } catch (const InputError&) {
        return false;
    }
}

void checkPicture(Reader& reader, const std::optional<NamedFile>& picture) {
    try {
        if (picture) readImageSize(picture->path);
    } catch (const InputError& error) {
        reader.report({error.code, picture->namedAt, error.what()});
    }
}

CampaignReading readCampaignFile(const Path& file, const std::string& defaultName) {
    Reader reader;
    Campaign campaign{file.string()};
    const Json root = reader.files.open(file);
    if (reader.format(root, kCampaignFormat) && reader.object(root, keyNames(scope::kCampaign))) {
        readKeys(reader, root, scope::kCampaign, &campaign);
        if (campaign.name.empty()) campaign.name = defaultName;
        checkPicture(reader, campaign.endingPicture);
        for (const Json name : includesOf(reader, root)) {
            if (const std::optional<NamedFile> included = reader.files.file(name))
                campaign.includes.push_back(*included);
        }
        const Json levels = reader.required(root, "levels");
        if (reader.array(levels) && levels.size() == 0) reader.badValue(levels, "a list of at least one level");
        for (const Json level : levels.isArray() ? levels : Json()) {
            if (!level.isObject()) reader.badValue(level, R"(a level, like {"map": "first.json"})");
            if (!level.isObject() || !reader.object(level, keyNames(scope::kCampaignLevel))) continue;
            CampaignLevel& entry = campaign.levels.emplace_back();
            readKeys(reader, level, scope::kCampaignLevel, &entry);
            checkPicture(reader, entry.picture);
            checkPicture(reader, entry.secretPicture);
        }
    }
    return {reader.failed() ? std::nullopt : std::optional(std::move(campaign)), reader.sortedProblems(),
            std::move(reader.files.references)};
}

/// Whether the file is a campaign with a map for which `isWanted` holds. It may have problems.
template <class IsWanted>
bool listsMap(Reader& reader, Json root, IsWanted isWanted) {
    for (const Json level : root["levels"]) {
        for (const Json map : {level["map"], level["secret"]}) {
            if (map.isString() && isWanted(reader.files.resolve(map, map.string()))) return true;
        }
    }
    return false;
}

}  // namespace

bool isBundle(const Path& path) {
    return isZipName(path) || statusOf(path).isFolder;
}

Path campaignFileIn(const Path& bundle) {
    if (!statusOf(bundle).exists) {
        throw InputError(Code::MissingFile,
                         fmt::format("there is no file \"{}\"{}", bundle.string(), similarFileHint(bundle)));
    }
    if (!statusOf(bundle).isFolder) ZipArchive::open(bundle);
    std::vector<std::string> folders = namesIn(bundle);
    std::erase_if(folders,
                  [&](const std::string& name) { return name == "__MACOSX" || !statusOf(bundle / name).isFolder; });
    FileFinder finder;
    for (const Path& folder : {bundle, folders.size() == 1 ? bundle / folders.front() : bundle}) {
        if (Path file = finder.find(folder, kCampaignFileName); statusOf(file).exists) return file;
    }
    throw InputError(Code::BadFile,
                     fmt::format("\"{}\" is no bundle: it has no {} at its top, or in its only folder; make one with "
                                 "castellan bundle",
                                 bundle.string(), kCampaignFileName));
}

bool isCampaignFile(const Path& file) {
    if (isBundle(file)) return true;
    if (!mayHaveLevelsKey(file)) return false;
    Reader reader;
    const Json root = reader.files.open(file);
    // Other programs keep their grids under "levels"; a campaign's levels only name files.
    const Json first = root["levels"].at(0);
    const bool holdsRows = first.isArray() || first["grid"] || first["map"].isArray();
    return root["levels"] && !root["grid"] && !holdsRows;
}

CampaignReading readCampaign(const Path& file) {
    try {
        const Path named = file.has_filename() ? file : file.parent_path();
        return readCampaignFile(isBundle(file) ? campaignFileIn(file) : file, named.stem().string());
    } catch (const InputError& error) {
        return {std::nullopt, {{error.code, {file.string()}, error.what()}}};
    }
}

CampaignReading readAsCampaign(const Path& file) {
    if (lowerCase(file.filename().string()) == kCampaignFileName || isCampaignFile(file)) return readCampaign(file);
    MapReading map = readMap(file);
    if (!map.level) return {std::nullopt, std::move(map.problems)};
    Campaign campaign{.name = map.level->name, .levels = {{.map = {absolutePath(file), {file.string()}}}}};
    if (const Path including = includingFileOf(file); !including.empty()) {
        const std::optional<Campaign> around = readCampaign(including).campaign;
        campaign.file = including.string();
        if (around) campaign.includes = around->includes;
    }
    return {std::move(campaign)};
}

Path campaignAround(const Path& map) {
    const Path folder = map.has_parent_path() ? map.parent_path() : ".";
    if (Path beside = map.parent_path() / kCampaignFileName; statusOf(beside).exists) return beside;
    Path above = folder / ".." / kCampaignFileName;
    if (!statusOf(above).exists) return {};
    if (isSameFile(above, above.lexically_normal())) above = above.lexically_normal();
    Reader reader;
    const auto isInFolder = [&](const Path& listed) { return isSameFile(listed.parent_path(), folder); };
    return listsMap(reader, reader.files.open(above), isInFolder) ? above : Path();
}

Path includingFileOf(const Path& map) {
    Path campaign = campaignAround(map);
    Reader reader;
    const Json root = campaign.empty() ? Json() : reader.files.open(campaign);
    const auto isTheMap = [&](const Path& listed) { return isSameFile(listed, map); };
    return root["include"] && listsMap(reader, root, isTheMap) ? campaign : Path();
}

std::vector<std::string> mapsOf(const Campaign& campaign) {
    std::vector<std::string> maps;
    std::set<std::string> listed;
    for (const CampaignLevel& level : campaign.levels) {
        if (listed.insert(level.map.path).second) maps.push_back(level.map.path);
        if (level.secret && listed.insert(level.secret->path).second) maps.push_back(level.secret->path);
    }
    return maps;
}

}  // namespace castellan
