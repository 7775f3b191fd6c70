#include <fmt/core.h>

#include <algorithm>

#include "game/analysis/findings.hpp"
#include "game/analysis/route.hpp"
#include "game/content/campaign.hpp"
#include "game/loader/load_level.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/output/check_report.hpp"
#include "tools/cli/output/output_files.hpp"
#include "tools/cli/output/progress_line.hpp"
#include "tools/editor/plan/plan_painter.hpp"

namespace castellan {
namespace {

void writePicture(const Path& file, const LoadedLevel& loaded) {
    constexpr int kLargestCell = 48;
    constexpr int kLongestSide = 2048;
    const Level& level = *loaded.draft;
    const int scale = std::min(kLargestCell, kLongestSide / std::max(level.cells.width(), level.cells.height()));
    std::vector<Cell> route;
    if (loaded.level) route = walkThrough(level, Difficulty::Medium, findRoute(level, Difficulty::Medium));
    RgbaImage picture({level.cells.width() * scale, level.cells.height() * scale});
    editor::PlanPainter(level, *loaded.assets)
        .paint(picture, {{}, static_cast<float>(scale)}, {route, loaded.problems});
    writePng(file, picture);
}

/// A campaign's maps are named as the user named the campaign: from here, or in full.
std::string nameLike(const Path& campaign, const Path& map) {
    std::error_code error;
    const Path name = campaign.is_relative() ? std::filesystem::proximate(map, error) : map;
    return (error ? map : name).string();
}

/// A map or a campaign.
struct FileToCheck {
    std::string name;
    std::optional<CampaignReading> asCampaign;
    IncludingFile campaign{};  ///< Of a campaign's map.
};

/// Each campaign is followed by its maps, each once.
std::vector<FileToCheck> filesToCheck(const std::vector<std::string>& names) {
    std::vector<FileToCheck> files;
    for (const std::string& name : names) {
        if (!isCampaignFile(name)) {
            files.push_back({name});
            continue;
        }
        CampaignReading reading = readCampaign(name);
        if (reading.campaign) {
            std::ranges::move(problemsBetweenLevels(*reading.campaign), std::back_inserter(reading.problems));
        }
        files.push_back({name, reading});
        if (!reading.campaign) continue;
        for (const std::string& map : mapsOf(*reading.campaign))
            files.push_back({nameLike(name, map), {}, reading.campaign->includingFile()});
    }
    return files;
}

}  // namespace

int runCheck(const CheckFlags& flags) {
    const std::vector<FileToCheck> files = filesToCheck(flags.maps);
    const auto mapCount = std::ranges::count_if(files, [](const FileToCheck& file) { return !file.asCampaign; });
    std::vector<OutputFile> pictures;
    for (int number = 1; number <= mapCount && !flags.picture.empty(); ++number) {
        const std::string suffix = files.size() > 1 ? fmt::format("-{}", number) : "";
        pictures.push_back({withSuffix(flags.picture, suffix), OutputFile::Kind::Picture});
    }
    if (!pictures.empty()) checkOutputs(pictures, filesReadFor(flags.maps), flags.force);
    warnIfNotNamedPng(flags.picture);
    bool ok = true;
    int number = 0;
    std::shared_ptr<const LevelAssets> assets;
    for (const FileToCheck& file : files) {
        if (file.asCampaign) {
            ok = reportCampaign(file.name, *file.asCampaign, flags.json) && ok;
            continue;
        }
        std::optional<ProgressLine> progress(std::in_place, fmt::format("Checking map {} of {}", ++number, mapCount));
        LoadedLevel loaded = loadLevel(file.name, {.earlier = assets.get(), .campaign = file.campaign});
        if (file.campaign) judgeAsCampaignLevel(loaded.problems);
        progress.reset();
        if (loaded.assets) assets = loaded.assets;
        ok = reportMap(file.name, loaded, flags.json) && ok;
        if (flags.picture.empty() || !loaded.draft) continue;

        progress.emplace(fmt::format("Drawing map {} of {}", number, mapCount));
        writePicture(pictures[number - 1].path, loaded);
    }
    return ok ? kDone : kBadInput;
}

}  // namespace castellan
