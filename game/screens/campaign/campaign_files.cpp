#include "game/screens/campaign/campaign_files.hpp"

#include <algorithm>
#include <set>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "game/content/campaign.hpp"
#include "game/loader/load_level.hpp"
#include "game/screens/context.hpp"

namespace castellan {
namespace {

Path builtInCampaign() {
    return builtInFolder() / "data" / kCampaignFileName;
}

bool isJsonName(const Path& file) {
    return lowerCase(file.extension().string()) == ".json";
}

/// A folder may hold several. If it holds none, it stands for itself.
std::vector<Path> campaignsIn(const Path& folder) {
    std::vector<Path> found;
    for (const std::string& name : namesIn(folder)) {
        const Path file = folder / name;
        if (lowerCase(name) == kCampaignFileName || (isJsonName(file) && isCampaignFile(file))) found.push_back(file);
    }
    return found.empty() ? std::vector{folder} : found;
}

/// The files and folders in `folder` that the campaigns and maps lying loose there make use of.
std::set<Path> partsOfOthers(const Path& folder) {
    std::set<Path> parts;
    LoadedLevel loaded;
    for (const std::string& name : namesIn(folder)) {
        const CampaignReading reading = isJsonName(name) ? readAsCampaign(folder / name) : CampaignReading{};
        const auto add = [&](const Path& used) {
            const Path within =
                used.lexically_normal().lexically_relative(Path(absolutePath(folder)).lexically_normal());
            if (!within.empty() && *within.begin() != name) parts.insert(folder / *within.begin());
        };
        for (const auto& [written, target] : reading.references) add(target.file);
        for (const std::string& map : reading.campaign ? mapsOf(*reading.campaign) : std::vector<std::string>()) {
            loaded = loadLevel(map, {loaded.assets.get(), false, reading.campaign->includingFile()});
            for (const FileStamp& file : loaded.files) add(file.path);
        }
    }
    return parts;
}

/// What the player calls a mod: "cellars" for "cellars.zip" and "cellars/campaign.json" alike.
std::string modNameOf(const Path& campaign) {
    const Path path = campaign.lexically_normal();
    if (isZipName(path) || !path.has_extension())
        return (path.has_filename() ? path : path.parent_path()).stem().string();
    const Path folder = path.parent_path().stem();
    return (path.filename() == kCampaignFileName ? folder : folder / path.filename()).generic_string();
}

/// What a save or a demo knows of where it was made.
struct Origin {
    SourceText map;
    std::string levelName;
    std::vector<std::string> modNames;
    std::string campaignName;  ///< Empty unless it had one of its own.
};

struct MovedCampaign {
    Path file;
    Path map;
    int likeness = 0;  ///< Above 0 if it is taken for the same campaign.
};

/// Many mods have a campaign.json and an 01.json, so those names alone prove nothing. The campaign must have kept its
/// own name, where that is known, and the map its text, its title or the name of its mod.
MovedCampaign compareCampaign(const Path& file, const Origin& origin) {
    MovedCampaign best{file};
    const std::optional<Campaign> campaign = readAsCampaign(file).campaign;
    if (!campaign || (!origin.campaignName.empty() && origin.campaignName != campaign->name)) return best;
    const bool sameMod = std::ranges::count(origin.modNames, modNameOf(file)) != 0;
    for (const Path map : mapsOf(*campaign)) {
        if (map.filename() != Path(origin.map.path).filename()) continue;
        const MapReading reading = readMapUnder(campaign->includingFile(), map);
        const std::optional<Level>& level = reading.level ? reading.level : reading.draft;
        const bool sameText = level && level->texts.front().text == origin.map.text;
        const bool sameTitle = level && level->name == origin.levelName && origin.levelName != map.stem();
        const int likeness = 3 * sameText + sameMod + sameTitle;
        if (likeness > best.likeness) best = {file, map, likeness};
    }
    return best;
}

MovedCampaign likeliestOf(const std::vector<Path>& candidates, const Origin& origin) {
    MovedCampaign best;
    for (const Path& file : candidates) {
        const MovedCampaign candidate = compareCampaign(file, origin);
        if (candidate.likeness > best.likeness) best = candidate;
    }
    return best;
}

/// The texts stay under their old paths too, for a map that names a file by its whole path.
void moveTexts(std::vector<SourceText>& texts, const Path& newMap) {
    Path oldRoot = Path(texts.front().path).parent_path();
    Path newRoot = newMap.parent_path();
    for (; oldRoot.has_filename() && oldRoot.filename() == newRoot.filename(); newRoot = newRoot.parent_path())
        oldRoot = oldRoot.parent_path();
    const std::string oldFolder = absolutePath(oldRoot / "");
    std::vector<SourceText> moved;
    for (const SourceText& text : texts) {
        if (text.path.starts_with(oldFolder))
            moved.push_back({absolutePath(newRoot / text.path.substr(oldFolder.size())), text.text, text.isCampaign});
    }
    texts.insert(texts.begin(), moved.begin(), moved.end());
}

}  // namespace

std::vector<Path> findCampaigns(const Path& dataFolder) {
    const Path folder = dataFolder / "campaigns";
    std::vector<Path> found{builtInCampaign()};
    std::optional<std::set<Path>> parts;
    for (const std::string& name : namesIn(folder)) {
        if (name == "__MACOSX") continue;
        for (const Path& path :
             statusOf(folder / name).isFolder ? campaignsIn(folder / name) : std::vector{folder / name}) {
            const bool standsAlone = !statusOf(path).isFolder && isCampaignFile(path);
            if (!standsAlone && !parts) parts = partsOfOthers(folder);
            if (standsAlone || !parts->contains(path)) found.push_back(path);
        }
    }
    return found;
}

CampaignReading readListedCampaign(const Path& path) {
    if (isJsonName(path) || isBundle(path)) return readAsCampaign(path);
    const std::string reason = "this is no map, campaign or zip; if it is another kind of archive, unpack it here";
    return {std::nullopt, {{Code::BadFile, {path.string()}, reason}}};
}

void followMovedCampaign(const Context& context, Progress& progress, std::vector<SourceText>& texts,
                         const std::string& levelName) {
    // The built-in campaign is always this game's own, even if the copy that made the save is still there.
    const bool isBuiltInMap = texts.front().path.starts_with(absolutePath(builtInFolder() / ""));
    if (isBuiltInMap && progress.campaignFile.ends_with("/share/castellan/data/campaign.json")) {
        progress.campaignFile = absolutePath(builtInCampaign());
    }
    const Path campaign = progress.campaignFile;
    const bool hasMap = statusOf(texts.front().path).exists;
    if (campaign.empty() || (statusOf(campaign).exists && hasMap)) return;

    std::vector<Path> candidates =
        statusOf(campaign).exists ? std::vector{campaign} : findCampaigns(context.dataFolder);
    if (!context.namedCampaign.empty() && !statusOf(campaign).exists)
        candidates.insert(candidates.begin(), context.namedCampaign);
    const bool named = progress.campaignName != campaign.stem() && progress.campaignName != modNameOf(campaign);
    const MovedCampaign best =
        likeliestOf(candidates, {texts.front(), levelName, {modNameOf(campaign)}, named ? progress.campaignName : ""});
    if (best.likeness == 0) return;
    progress.campaignFile = absolutePath(best.file);
    if (!hasMap) moveTexts(texts, best.map);
}

void followMovedMap(const Path& dataFolder, std::vector<SourceText>& texts) {
    const Path map = texts.front().path;
    if (statusOf(map).exists) return;
    Problems ignored;
    const JsonDocument document(map.string(), texts.front().text, ignored);
    Origin origin{texts.front(), std::string(document.root()["name"].string())};
    for (const Path& part : map) {
        if (isZipName(part)) origin.modNames.push_back(part.stem().string());
    }
    const MovedCampaign best = likeliestOf(findCampaigns(dataFolder), origin);
    if (best.likeness > 0) moveTexts(texts, best.map);
}

}  // namespace castellan
