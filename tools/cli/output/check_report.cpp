#include "tools/cli/output/check_report.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "tools/cli/plain_text.hpp"

namespace castellan {
namespace {

constexpr int kCharactersEitherSide = 50;
/// Its lines take up to 32 times its size.
constexpr std::size_t kLargestFileQuoted = 4 * kMebibyte;

std::vector<std::u32string> linesOf(const std::string& file) {
    std::string bytes;
    try {
        bytes = readFile(file, kLargestFileQuoted);
    } catch (const InputError&) {
        return {};
    }
    std::vector<std::u32string> lines;
    forEachLine(bytes, [&](std::string_view line) {
        std::u32string& characters = lines.emplace_back();
        while (!line.empty()) characters += takeCodePoint(line);
    });
    return lines;
}

std::string shown(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) text += character == '\t' ? " " : toUtf8(character);
    return printable(text);
}

/// Quotes the lines that problems point at, reading each file once.
class Quotations {
public:
    /// The line, cut down around the place if it is long, and a caret under it. Nothing if there is no such line.
    std::string of(const Place& place) {
        const auto [entry, isNew] = linesByFile_.try_emplace(place.file);
        if (isNew) entry->second = linesOf(place.file);
        if (place.line > std::ssize(entry->second) || entry->second[place.line - 1].empty()) return "";

        const std::u32string_view line = entry->second[place.line - 1];
        const std::size_t at = std::min<std::size_t>(place.column - 1, line.size());
        const std::size_t first = at > kCharactersEitherSide + 20 ? at - kCharactersEitherSide : 0;
        const std::string before = (first > 0 ? "..." : "") + shown(line.substr(first, at - first));
        const std::string after =
            shown(line.substr(at, kCharactersEitherSide)) + (line.size() - at > kCharactersEitherSide ? "..." : "");
        // fmt pads by the columns that a terminal gives each character, so the padding tells the width.
        const std::size_t room = 2 * before.size();
        const std::size_t width = room - (fmt::format("{:<{}}", before, room).size() - before.size());
        return fmt::format("{:>5} | {}{}\n      | {:>{}}\n", place.line, before, after, '^', width + 1);
    }

private:
    std::map<std::string, std::vector<std::u32string>> linesByFile_;
};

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

bool report(const std::string& file, const Problems& problems, const std::string& details, bool json) {
    Quotations quotations;
    std::string list;
    for (const Problem& problem : problems) {
        fmt::print(stderr, "{}\n{}", describe(problem), quotations.of(problem.place));
        list += (list.empty() ? "" : ",") + jsonOf(problem);
    }
    const std::ptrdiff_t errors = std::ranges::count_if(problems, isError, &Problem::code);
    const std::ptrdiff_t warnings = std::ssize(problems) - errors;
    if (json) {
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

}  // namespace

bool reportMap(const std::string& file, const LoadedLevel& loaded, bool json) {
    std::string details;
    if (loaded.draft) details = json ? jsonMembersOf(*loaded.draft) : summaryOf(*loaded.draft);
    return report(file, loaded.problems, details, json);
}

bool reportCampaign(const std::string& file, const CampaignReading& reading, bool json) {
    std::string details;
    if (reading.campaign) {
        const std::ptrdiff_t levels = std::ssize(reading.campaign->levels);
        details = json ? fmt::format(R"("name":{},"levels":{},)", jsonString(reading.campaign->name), levels)
                       : "; a campaign of " + counted(levels, "level");
    }
    return report(file, reading.problems, details, json);
}

}  // namespace castellan
