#include "tools/import/importers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "engine/core/text.hpp"
#include "game/content/map/legend.hpp"
#include "game/content/map_reader.hpp"
#include "tools/import/map_draft.hpp"

namespace castellan {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t kFewestRows = 3;
constexpr std::size_t kTextLineLimit = 100'000;
constexpr std::size_t kOtherTextLimitBytes = 2 * kMebibyte;
constexpr std::size_t kTextCellLimit = std::size_t{3} * kGridLimit * kGridLimit;

enum class RowStyle : std::uint8_t {
    Quoted,      ///< `map += "#..#";`
    Separated,   ///< `1 0 0 1`, `1,,,1` or `{1, 0, 0, 1},`
    Characters,  ///< `#..#`
};

struct TextGrid {
    std::string name;
    RowStyle style = RowStyle::Characters;
    std::vector<Cells> rows;
    std::vector<int> lines;
};

std::string_view takeLine(std::string_view& text) {
    const std::string_view whole = text;
    const std::string_view line = takeWord(text, "\r\n");
    if (whole.substr(line.size()).starts_with("\r\n")) text.remove_prefix(1);
    if (line.size() <= kOtherTextLimitBytes) return line;
    throw InputError(Code::TooLarge,
                     fmt::format("a line is over the limit of {} MiB", kOtherTextLimitBytes / kMebibyte));
}

/// It stops just past the limit.
Cells charactersOf(std::string_view text) {
    Cells cells;
    while (!text.empty() && cells.size() <= kGridLimit) cells.push_back(toUtf8(takeCodePoint(text)));
    return cells;
}

/// Between commas, semicolons or tabs, nothing is floor, as in a spreadsheet.
Cells fieldsOf(std::string_view line) {
    line = line.substr(0, line.find("//"));
    if (const std::size_t open = line.find_first_of("{[(", line.find('=')); open != line.npos) line.remove_prefix(open);
    const bool hasBrackets = line.find_first_of("{[(") != line.npos;
    if (hasBrackets) line = line.substr(0, line.find_first_of("}])"));
    const bool isDelimited = trimmed(line).find_first_of(",;\t") != line.npos;
    if (line.find_first_of(",;") != line.npos || hasBrackets) line = trimmed(line);
    Cells cells;
    while (!line.empty() && cells.size() <= kGridLimit + 1) {
        const std::string_view field = trimmed(takeWord(line, isDelimited ? ",;\t" : " \t"), " \t{}[]()\"'");
        // NumPy saves 1 as 1.000000000000000000e+00.
        const std::optional<double> number =
            field.find_first_of(".eE") != field.npos ? parseNumber(field) : std::nullopt;
        if (!field.empty() || (isDelimited && !hasBrackets))
            cells.push_back(number ? fmt::format("{}", *number) : std::string(field));
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

bool isCell(const std::string& field) {
    return field.empty() || cellKeyOf(field);
}

Cells cellsOfLine(std::string_view line, RowStyle style) {
    if (style == RowStyle::Separated) return fieldsOf(line);
    if (style == RowStyle::Characters) return charactersOf(line.substr(0, line.find_last_not_of(" \t") + 1));
    const std::size_t open = line.find_first_of("\"'");
    const std::size_t close = open == line.npos ? open : line.find(line[open], open + 1);
    if (close == line.npos || line.find(line[open], close + 1) != line.npos) return {};
    return charactersOf(line.substr(open + 1, close - open - 1));
}

/// The top of a map is numbers, or mostly one or two kinds of wall.
bool couldBeFirstRow(const Cells& cells) {
    std::map<std::string, std::size_t> uses;
    for (const std::string& cell : cells) {
        if (!isCell(cell)) return false;
        if (!trimmed(cell).empty()) ++uses[cell];
    }
    std::vector<std::size_t> counts{0, 0};
    std::size_t total = 0;
    for (const auto& use : uses) total += counts.emplace_back(use.second);
    std::sort(counts.rbegin(), counts.rend());
    const bool numbers = std::ranges::all_of(uses, [](const auto& use) { return parseNumber(use.first).has_value(); });
    return total >= kFewestRows && (numbers || 4 * (counts[0] + counts[1]) >= 3 * total);
}

std::optional<RowStyle> styleOfFirstRow(std::string_view line) {
    // Here a gap separates, unless it lies between long runs of wall, as in "1111  1111".
    const Cells fields = fieldsOf(line);
    const bool isSpaced = trimmed(line).find_first_of(",;\t") == line.npos;
    const auto isRun = [](const std::string& field) { return field.size() > 3; };
    const bool hasRuns = isSpaced && 2 * std::ranges::count_if(fields, isRun) >= std::ssize(fields);
    if (!hasRuns && couldBeFirstRow(fields)) return RowStyle::Separated;
    if (couldBeFirstRow(cellsOfLine(line, RowStyle::Quoted))) return RowStyle::Quoted;
    const bool isPunctuation = line.find_first_of("{}[],;") != line.npos || trimmed(line).starts_with("/");
    const bool isSize = fields.size() == 2 && !hasRuns;
    if (!isPunctuation && !isSize && couldBeFirstRow(cellsOfLine(line, RowStyle::Characters)))
        return RowStyle::Characters;
    return std::nullopt;
}

/// Four different letters in a row.
bool hasWord(std::string_view line) {
    std::set<char> letters;
    for (const char c : line) {
        if (std::isalpha(c & 0xFF) == 0) letters.clear();
        if (std::isalpha(c & 0xFF) != 0 && letters.insert(c).second && letters.size() == 4) return true;
    }
    return false;
}

/// Whether its last row has no floor, so that a blank line ends it.
bool isClosed(const TextGrid& grid) {
    const Cells& first = grid.rows.front();
    return grid.rows.size() >= kFewestRows && std::ranges::none_of(grid.rows.back(), [&](const std::string& cell) {
               return (cell.empty() || cell == "0" || cell == "." || cell == " ") &&
                      std::ranges::count(first, cell) == 0;
           });
}

/// Of a line beside a row, and as long. If it is mostly cells, it is a row with a mistake, not a heading.
void checkForStrayField(const Cells& fields, int line) {
    const auto stray = std::ranges::find_if_not(fields, isCell);
    if (stray == fields.end() || 2 * std::ranges::count_if(fields, isCell) <= std::ssize(fields)) return;
    throw InputError(Code::BadValue,
                     fmt::format("line {}: cell {} is {}, which is neither a whole number nor one character", line,
                                 stray - fields.begin() + 1, jsonString(stray->substr(0, 20))));
}

/// The line's cells, if it is the grid's next row.
std::optional<Cells> nextRow(const TextGrid& grid, std::string_view line, int number) {
    Cells cells = cellsOfLine(line, grid.style);
    const bool fits = cells.size() == grid.rows.back().size();
    if (cells.size() < 2 || (number > grid.lines.back() + 1 && (!fits || isClosed(grid)))) return std::nullopt;
    if (grid.style == RowStyle::Characters && !fits && hasWord(line)) return std::nullopt;
    if (fits) checkForStrayField(cells, number);
    return std::ranges::all_of(cells, isCell) ? std::optional(std::move(cells)) : std::nullopt;
}

/// The name that is given a value at this `=`: "map" in `int map[8][8] =`.
std::string nameAssigned(std::string_view line, std::size_t equals) {
    constexpr std::size_t kLongestName = 60;
    std::string_view before = line.substr(equals - std::min(equals, kLongestName), std::min(equals, kLongestName));
    while ((before = trimmed(before, " \t+:")).ends_with(']'))
        before = before.substr(0, std::min(before.rfind('['), before.size() - 1));
    const auto start =
        std::find_if(before.rbegin(), before.rend(), [](char c) { return std::isalnum(c & 0xFF) == 0 && c != '_'; });
    return {start.base(), before.end()};
}

struct TextContents {
    std::vector<TextGrid> grids;
    std::map<std::string, double> coordinates;  ///< As in `double posX = 22, posY = 12;`.
    std::set<int> otherLines;                   ///< Those with anything but punctuation.
};

void readCoordinates(std::string_view line, TextContents& contents) {
    constexpr std::size_t kMostCoordinates = 50;
    for (std::size_t at = line.find('='); at != line.npos && contents.coordinates.size() < kMostCoordinates;
         at = line.find('=', at + 1)) {
        const std::string name = lowerCase(nameAssigned(line, at));
        std::string_view rest = trimmed(line.substr(at + 1, 30));
        const std::optional<double> value = parseNumber(takeWord(rest, ",; f"));
        if (value && (name.ends_with('x') || name.ends_with('y'))) contents.coordinates.try_emplace(name, *value);
    }
}

TextContents contentsOf(std::string_view text) {
    TextContents contents;
    std::vector<TextGrid>& grids = contents.grids;
    std::string name;
    std::string_view previous;
    bool isOpen = false;
    std::size_t cellCount = 0;
    std::size_t otherBytes = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        std::optional<Cells> row = isOpen ? nextRow(grids.back(), line, number) : std::nullopt;
        const std::optional<RowStyle> style = row ? std::nullopt : styleOfFirstRow(line);
        if (const std::size_t equals = line.find('='); !row && equals != line.npos && style != RowStyle::Characters) {
            name = nameAssigned(line, equals);
            isOpen = false;
            readCoordinates(line, contents);
        }
        if (style) {
            grids.push_back({std::exchange(name, ""), *style, {}, {}});
            row = cellsOfLine(line, *style);
            const Cells above = cellsOfLine(previous, *style);
            if (above.size() == row->size() && previous.find('=') == line.npos) checkForStrayField(above, number - 1);
            isOpen = true;
        }
        if (row) {
            gridSize(static_cast<double>(row->size()), static_cast<double>(grids.back().rows.size() + 1));
            cellCount += row->size();
            grids.back().rows.push_back(std::move(*row));
            grids.back().lines.push_back(number);
        } else if (!trimmed(line, " \t{}[](),;\x1a").empty()) {
            contents.otherLines.insert(number);
        }
        previous = line;
        if (otherBytes += row ? 0 : line.size(); otherBytes > kOtherTextLimitBytes) {
            throw InputError(Code::TooLarge, fmt::format("it is over the limit of {} MiB of text that is no grid",
                                                         kOtherTextLimitBytes / kMebibyte));
        }
        if (cellCount > kTextCellLimit || static_cast<std::size_t>(number) > kTextLineLimit) {
            throw InputError(Code::TooLarge, fmt::format("it is over the limit of {} lines or {} cells", kTextLineLimit,
                                                         kTextCellLimit));
        }
    }
    return contents;
}

/// Drops a first row that gives the size, and the margin that all rows have.
void trimGrid(TextGrid& grid, std::set<int>& otherLines) {
    const auto isAsLast = [&](const Cells& row) { return row.size() == grid.rows.back().size(); };
    if (grid.style == RowStyle::Separated && grid.rows.front().size() <= 4 && !isAsLast(grid.rows.front()) &&
        std::all_of(grid.rows.begin() + 1, grid.rows.end(), isAsLast)) {
        otherLines.insert(grid.lines.front());
        grid.rows.erase(grid.rows.begin());
    }
    std::ptrdiff_t margin = grid.style == RowStyle::Quoted ? 0 : kGridLimit;
    for (const Cells& row : grid.rows) {
        const auto first = std::ranges::find_if(row, [](const std::string& cell) { return !trimmed(cell).empty(); });
        margin = std::min(margin, first - row.begin());
    }
    for (Cells& row : grid.rows) row.erase(row.begin(), row.begin() + margin);
}

/// As another program might have saved it, so that one reader makes sense of both.
std::string asJson(const TextContents& contents) {
    std::string json = "{";
    std::set<std::string> keys;
    for (const auto& [name, value] : contents.coordinates)
        json += fmt::format("{}: {},", jsonString(*keys.insert(name).first), value);
    for (std::size_t i = 0; i < contents.grids.size(); ++i) {
        const TextGrid& grid = contents.grids[i];
        const bool isNamed =
            !grid.name.empty() && std::isdigit(grid.name[0] & 0xFF) == 0 && keys.insert(lowerCase(grid.name)).second;
        json += jsonString(isNamed ? grid.name : contents.grids.size() == 1 ? "" : std::to_string(i + 1)) + ": [";
        for (const Cells& row : grid.rows) {
            json += '[';
            for (const std::string& cell : row) json += jsonString(cell) + ',';
            json += "],";
        }
        json += "],";
    }
    return json + '}';
}

std::string lineList(const std::set<int>& lines) {
    constexpr std::size_t kLongestList = 60;
    std::string list;
    for (const int line : lines) {
        if (list.size() > kLongestList) return list + " and more";
        if (!lines.contains(line - 1)) {
            list += fmt::format("{}{}", list.empty() ? "" : ", ", line);
        } else if (!lines.contains(line + 1)) {
            list += fmt::format("-{}", line);
        }
    }
    return list;
}

}  // namespace

Import importTextGrid(const Path& file, std::string_view text, const std::string& layer) {
    if (text.find('\0') != text.npos)
        throw InputError(Code::BadFile, "it is not text, nor any kind of map that is known");
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    if (trimmed(text).empty()) throw InputError(Code::BadFile, "it is empty");
    TextContents contents = contentsOf(text);
    for (TextGrid& grid : contents.grids) {
        trimGrid(grid, contents.otherLines);
        if (grid.rows.size() < kFewestRows) contents.otherLines.insert(grid.lines.begin(), grid.lines.end());
    }
    std::erase_if(contents.grids, [](const TextGrid& grid) { return grid.rows.size() < kFewestRows; });
    if (contents.grids.empty())
        throw InputError(
            Code::BadFile,
            "it is neither JSON nor XML, and holds no grid: rows of numbers or characters, at least 3 x 3");

    Problems problems;
    const JsonDocument document(file.string(), asJson(contents), problems);
    if (!problems.empty()) throw InputError(problems.front().code, problems.front().message);
    Import import = importAnyGrid(document.root(), layer);
    if (const std::size_t count = contents.otherLines.size(); count > 0) {
        import.maps.front().notes.push_back(
            fmt::format("found no grid in line{} {}", count == 1 ? "" : "s", lineList(contents.otherLines)));
    }
    return import;
}

}  // namespace castellan
