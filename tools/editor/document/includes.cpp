#include "tools/editor/document/includes.hpp"

#include <algorithm>

#include "game/content/campaign.hpp"
#include "game/content/map/legend.hpp"
#include "game/content/map_keys.hpp"
#include "tools/editor/document/file_paths.hpp"

namespace castellan::editor {
namespace {

std::vector<std::string_view> keyOrderOf(Json root) {
    return keyNames(root["levels"] ? scope::kCampaign : scope::kMap);
}

}  // namespace

std::vector<std::string> includesIn(Json root) {
    Validator reportedByThePreview;
    std::vector<std::string> files;
    for (const Json name : includesOf(reportedByThePreview, root)) files.emplace_back(name.string());
    return files;
}

Splices addingInclude(Json root, const std::string& file) {
    Splices splices;
    const Json list = root["include"];
    if (std::ranges::count(includesIn(root), file) != 0) return splices;
    if (list.isArray()) {
        insertItems(splices, list, list.size(), std::array{jsonString(file)}, false);
    } else {
        const std::string earlier = list.isString() ? std::string(list.source()) + ", " : "";
        setMember(splices, root, "include", '[' + earlier + jsonString(file) + ']', keyOrderOf(root));
    }
    return splices;
}

Splices removingInclude(Json root, const std::string& file) {
    Splices splices;
    if (includesIn(root) == std::vector{file}) {
        setMember(splices, root, "include", "", {});
    } else {
        removeItems(splices, root["include"], [&](int, Json name) { return name.string() == file; });
    }
    return splices;
}

std::vector<std::string> includesForNewMap(const Path& map) {
    const Path around = campaignAround(map);
    const std::optional<Campaign> campaign = around.empty() ? std::nullopt : readCampaign(around).campaign;
    if (!campaign) return {};
    Reader reader;
    const Json model =
        reader.files.open(campaign->includes.empty() ? campaign->levels.back().map.path : campaign->file);
    std::vector<std::string> files = includesIn(model);
    for (std::string& file : files) file = pathFrom(map.parent_path(), reader.files.resolve(model, file));
    return files;
}

}  // namespace castellan::editor
