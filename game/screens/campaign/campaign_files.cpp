// Where campaigns are, and where they have gone.

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/content/map_reader.hpp"
#include "game/screens/campaign/campaign_flow.hpp"
#include "game/screens/context.hpp"

namespace castellan {
namespace {

Path builtInCampaign() {
    return builtInFolder() / "data" / "campaign.json";
}

void gatherCampaigns(const Path& folder, int depth, std::vector<Path>& found) {
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        const Path& path = entry->path();
        const std::string name = lowerCase(path.filename().string());
        if (depth > 0 && entry->is_directory(failure)) {
            gatherCampaigns(path, depth - 1, found);
        } else if (name == "campaign.json" || (name.ends_with(".json") && isCampaignFile(path))) {
            found.push_back(path);
        }
    }
}

/// "mod/campaign.json"
Path folderAndName(const Path& file) {
    return file.lexically_normal().parent_path().filename() / file.filename();
}

struct MovedCampaign {
    Path file;
    Path map;
    int likeness = 0;  ///< Above 0 if it is taken for the same campaign.
};

/// Many mods have a campaign.json and an 01.json, so those names alone prove nothing. The campaign must have kept its
/// own name, where the save knows one, and the map its text, its title or its campaign's folder.
MovedCampaign compareCampaign(const Path& file, const Progress& progress, const SourceText& savedMap,
                              const std::string& levelName) {
    MovedCampaign best{file};
    const std::optional<Campaign> campaign = readCampaign(file).campaign;
    const bool named = !progress.campaignName.empty() && progress.campaignName != Path(progress.campaignFile).stem();
    if (!campaign || (named && progress.campaignName != campaign->name)) return best;
    const bool sameFolder = folderAndName(file) == folderAndName(progress.campaignFile);
    for (const Path map : mapsOf(*campaign)) {
        if (map.filename() != Path(savedMap.path).filename()) continue;
        const MapReading reading = readMap(map);
        const std::optional<Level>& level = reading.level ? reading.level : reading.draft;
        const bool sameText = level && level->texts.front().text == savedMap.text;
        const bool sameTitle = level && level->name == levelName && levelName != map.stem();
        const int likeness = 3 * sameText + sameFolder + sameTitle;
        if (likeness > best.likeness) best = {file, map, likeness};
    }
    return best;
}

/// The texts stay under their old paths too, for a map that names a file by its whole path.
void moveTexts(std::vector<SourceText>& texts, const Path& newMap) {
    const std::string oldFolder = (Path(texts.front().path).parent_path() / "").string();
    std::vector<SourceText> moved;
    for (const auto& [path, text] : texts) {
        if (path.starts_with(oldFolder)) moved.push_back({newMap.parent_path() / path.substr(oldFolder.size()), text});
    }
    texts.insert(texts.begin(), moved.begin(), moved.end());
}

}  // namespace

std::vector<Path> findCampaigns(const Context& context) {
    std::vector<Path> found{builtInCampaign()};
    gatherCampaigns(context.dataFolder / "campaigns", 1, found);
    std::sort(found.begin() + 1, found.end());
    return found;
}

void followMovedCampaign(const Context& context, Progress& progress, std::vector<SourceText>& texts,
                         const std::string& levelName) {
    // The built-in campaign is always this game's own, even if the copy that made the save is still there.
    const bool isBuiltInMap = texts.front().path.starts_with((builtInFolder() / "").string());
    if (isBuiltInMap && progress.campaignFile.ends_with("/share/castellan/data/campaign.json")) {
        progress.campaignFile = builtInCampaign();
    }
    if (progress.campaignFile.empty() || statusOf(progress.campaignFile).exists) return;

    std::vector<Path> candidates = findCampaigns(context);
    if (!context.namedCampaign.empty()) candidates.insert(candidates.begin(), context.namedCampaign);
    MovedCampaign best;
    for (const Path& file : candidates) {
        const MovedCampaign candidate = compareCampaign(file, progress, texts.front(), levelName);
        if (candidate.likeness > best.likeness) best = candidate;
    }
    if (best.likeness == 0) return;
    progress.campaignFile = best.file;
    if (!statusOf(texts.front().path).exists) moveTexts(texts, best.map);
}

}  // namespace castellan
