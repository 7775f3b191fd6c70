#include "game/content/campaign.hpp"

#include <algorithm>
#include <set>

#include "game/content/map_keys.hpp"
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

}  // namespace

bool isCampaignFile(const Path& file) {
    if (!mayHaveLevelsKey(file)) return false;
    Reader reader;
    const Json root = reader.files.open(file);
    // Other programs keep their grids under "levels"; a campaign's levels only name files.
    const Json first = root["levels"].at(0);
    const bool holdsRows = first.isArray() || first["grid"] || first["map"].isArray();
    return root["levels"] && !root["grid"] && !holdsRows;
}

CampaignReading readCampaign(const Path& file) {
    Reader reader;
    Campaign campaign;
    const Json root = reader.files.open(file);
    if (reader.format(root, kCampaignFormat) && reader.object(root, keyNames(scope::kCampaign))) {
        readKeys(reader, root, scope::kCampaign, &campaign);
        if (campaign.name.empty()) campaign.name = file.stem().string();
        const Json levels = reader.required(root, "levels");
        if (reader.array(levels) && levels.size() == 0) reader.badValue(levels, "a list of at least one level");
        for (const Json level : levels.isArray() ? levels : Json()) {
            if (!level.isObject()) reader.badValue(level, R"(a level, like {"map": "first.json"})");
            if (!level.isObject() || !reader.object(level, keyNames(scope::kCampaignLevel))) continue;
            readKeys(reader, level, scope::kCampaignLevel, &campaign.levels.emplace_back());
        }
    }
    return {reader.failed() ? std::nullopt : std::optional(std::move(campaign)), reader.sortedProblems()};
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
