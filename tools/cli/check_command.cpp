#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "game/analysis/route.hpp"
#include "game/assets/load_level.hpp"
#include "game/content/campaign.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/quotation.hpp"
#include "tools/editor/plan/plan_painter.hpp"

namespace castellan {
namespace {

struct LevelCounts {
    std::array<int, 3> enemies{};
    int treasure = 0;
    int keys = 0;
};

LevelCounts countsOf(const Level& level) {
    LevelCounts counts;
    for (const Thing& thing : level.things) {
        const Definition& definition = level.definitions[thing.definition];
        if (definition.category == Category::Enemy) {
            for (int on = static_cast<int>(thing.lowestDifficulty); on < 3; ++on) ++counts.enemies[on];
        } else if (definition.category == Category::Item) {
            counts.treasure += definition.item.treasure || definition.item.lives > 0 ? 1 : 0;
            counts.keys += definition.item.key ? 1 : 0;
        }
    }
    return counts;
}

int countErrors(const Problems& problems) {
    return static_cast<int>(std::ranges::count_if(problems, isError, &Problem::code));
}

std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string jsonMembersOf(const Level& level) {
    const LevelCounts counts = countsOf(level);
    // A fixed-point number is within 0.00001 of what was typed, so four decimals give that back.
    const auto tidy = [](double value) { return std::round(value * 1e4) / 1e4; };
    return fmt::format(R"("name":{},"width":{},"height":{},"start":{{"x":{},"y":{},"angle":{}}},)"
                       R"("counts":{{"doors":{},"pushwalls":{},"enemies":[{},{},{}],"treasure":{},"keys":{}}},)",
                       jsonString(level.name), level.cells.width(), level.cells.height(),
                       tidy(static_cast<double>(level.start.x)), tidy(static_cast<double>(level.start.y)),
                       tidy(level.startAngle.degrees()), level.doors.size(), level.pushwalls.size(), counts.enemies[0],
                       counts.enemies[1], counts.enemies[2], counts.treasure, counts.keys);
}

std::string summaryOf(const Level& level) {
    const LevelCounts counts = countsOf(level);
    return fmt::format("; {} x {}, {}, {}, {}, {} treasure, {}/{}/{} enemies", level.cells.width(),
                       level.cells.height(), counted(std::ssize(level.doors), "door"),
                       counted(std::ssize(level.pushwalls), "pushwall"), counted(counts.keys, "key"), counts.treasure,
                       counts.enemies[0], counts.enemies[1], counts.enemies[2]);
}

std::string jsonOf(const Problem& problem) {
    const std::string cell = problem.cell ? fmt::format(R"("cell":[{},{}],)", problem.cell->x, problem.cell->y) : "";
    return fmt::format(R"({{"severity":"{}","code":"{}","file":{},"line":{},"column":{},{}"message":{}}})",
                       isError(problem.code) ? "error" : "warning", nameOf(problem.code),
                       jsonString(problem.place.file), problem.place.line, problem.place.column, cell,
                       jsonString(problem.message));
}

void writePicture(const Path& file, const LoadedLevel& loaded) {
    constexpr int kLargestCell = 48;
    constexpr int kLongestSide = 2048;
    const Level& level = *loaded.draft;
    const int scale = std::min(kLargestCell, kLongestSide / std::max(level.cells.width(), level.cells.height()));
    std::vector<Cell> route;
    if (loaded.level) route = walkThrough(level, Difficulty::Medium, findRoute(level, Difficulty::Medium).goals);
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

class Checker {
public:
    Checker(const CheckFlags& flags, bool severalMaps) : flags_(flags), severalMaps_(severalMaps) {}

    bool checkMap(const std::string& file) {
        const LoadedLevel loaded = loadLevel(file, {.earlier = assets_.get()});
        if (loaded.assets) assets_ = loaded.assets;
        const Level* level = loaded.draft.get();
        const std::string details = level == nullptr ? "" : flags_.json ? jsonMembersOf(*level) : summaryOf(*level);
        const bool ok = report(file, loaded.problems, details);
        ++mapsChecked_;
        if (!flags_.picture.empty() && level != nullptr) writePicture(pictureFile(), loaded);
        return ok;
    }

    bool checkCampaign(const std::string& file) {
        const CampaignReading reading = readCampaign(file);
        std::string details;
        if (reading.campaign) {
            const std::ptrdiff_t levels = std::ssize(reading.campaign->levels);
            details = flags_.json ? fmt::format(R"("name":{},"levels":{},)", jsonString(reading.campaign->name), levels)
                                  : "; a campaign of " + counted(levels, "level");
        }
        bool ok = report(file, reading.problems, details);
        if (!reading.campaign) return ok;
        std::set<std::string> seen;
        for (const CampaignLevel& level : reading.campaign->levels) {
            for (const std::optional<NamedFile>& map : {std::optional(level.map), level.secret}) {
                if (map && seen.insert(map->path).second) ok = checkMap(nameLike(file, map->path)) && ok;
            }
        }
        return ok;
    }

private:
    Path pictureFile() const {
        const Path file = flags_.picture;
        if (!severalMaps_) return file;
        return file.parent_path() /
               fmt::format("{}-{}{}", file.stem().string(), mapsChecked_, file.extension().string());
    }

    bool report(const std::string& file, const Problems& problems, const std::string& details) const {
        Quotations quotations;
        std::string list;
        for (const Problem& problem : problems) {
            fmt::print(stderr, "{}\n{}", describe(problem), quotations.of(problem.place));
            list += (list.empty() ? "" : ",") + jsonOf(problem);
        }
        const int errors = countErrors(problems);
        const std::ptrdiff_t warnings = std::ssize(problems) - errors;
        if (flags_.json) {
            fmt::print(R"({{"file":{},"ok":{},{}"problems":[{}]}})"
                       "\n",
                       jsonString(file), errors == 0, details, list);
        } else {
            fmt::print("{}: {}{}{}\n", printable(file), errors == 0 ? "ok" : counted(errors, "error"),
                       warnings == 0 ? "" : ", " + counted(warnings, "warning"), details);
        }
        std::fflush(stdout);
        return errors == 0;
    }

    const CheckFlags& flags_;
    bool severalMaps_;
    int mapsChecked_ = 0;
    std::shared_ptr<const LevelAssets> assets_;
};

}  // namespace

int runCheck(const CheckFlags& flags) {
    bool ok = true;
    Checker checker(flags, flags.maps.size() > 1 || isCampaignFile(flags.maps.front()));
    for (const std::string& file : flags.maps) {
        ok = (isCampaignFile(file) ? checker.checkCampaign(file) : checker.checkMap(file)) && ok;
    }
    return ok ? kDone : kBadInput;
}

}  // namespace castellan
