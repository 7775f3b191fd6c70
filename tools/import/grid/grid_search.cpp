#include "tools/import/grid/grid_search.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "game/content/map/legend.hpp"
#include "game/content/map_reader.hpp"
#include "tools/import/map_draft.hpp"

namespace castellan {
namespace {

using Row = std::vector<std::string>;

constexpr int kSmallestSide = 3;
constexpr std::string_view kSeparators = ", \t\r\n";
constexpr std::string_view kHexDigits = "0123456789abcdefABCDEF";
constexpr std::size_t kMostCells = std::size_t{kGridLimit} * kGridLimit;

std::optional<std::string> keyOf(Json cell) {
    if (cell.isBoolean()) return cell.boolean() ? "1" : "0";
    if (cell.type() == JsonType::Null || (cell.isString() && cell.string().empty())) return "0";
    return cellKeyOf(cell.isNumber() ? cell.source() : cell.string());
}

bool isListOfCells(Json value) {
    for (const Json cell : value) {
        if (!keyOf(cell)) return false;
    }
    return value.isArray();
}

/// Like "1, 0, 12" or "1 0 12". The first row decides for all, since further in a space may be floor.
bool isSeparatedNumbers(std::string_view firstRow) {
    const std::size_t gap = firstRow.find_first_of(kSeparators, firstRow.find_first_not_of(kSeparators));
    return firstRow.find_first_not_of("-0123456789, \t\r\n") == std::string_view::npos &&
           gap < firstRow.find_first_not_of(kSeparators) + 4;
}

/// It stops just past the limit.
Row cellsOfText(std::string_view text, bool separated) {
    Row cells;
    while (!text.empty() && cells.size() <= kMostCells) {
        if (!separated) {
            cells.push_back(toUtf8(takeCodePoint(text)));
            continue;
        }
        const std::string_view number = takeWord(text, kSeparators);
        if (!number.empty()) cells.push_back(cellKeyOf(number).value_or("0"));
    }
    return cells;
}

Row cellsOf(Json value) {
    Row cells = cellsOfText(value.string(), isSeparatedNumbers(value.string()));
    for (const Json cell : value) cells.push_back(keyOf(cell).value_or("0"));
    return cells;
}

std::vector<std::string_view> linesOf(Json value) {
    std::vector<std::string_view> lines;
    for (const Json row : value) lines.push_back(row.string());
    for (std::string_view rest = value.string(); !rest.empty();) {
        const std::string_view line = takeWord(rest, "\r\n");
        if (!line.empty()) lines.push_back(line);
    }
    return lines;
}

/// A map is mostly wall and floor, where prose and lists of names use many letters evenly.
bool looksLikeRows(const std::vector<std::string_view>& lines) {
    std::array<std::size_t, 256> uses{};
    std::size_t total = 0;
    std::size_t colours = 0;
    for (const std::string_view line : lines) {
        for (const char c : line) ++uses[static_cast<unsigned char>(c)];
        colours += line.size() == 7 && line.front() == '#' && line.find_first_not_of(kHexDigits, 1) == line.npos;
        total += line.size();
    }
    std::sort(uses.rbegin(), uses.rend());
    return colours < lines.size() && lines.size() >= kSmallestSide && total >= lines.size() * kSmallestSide &&
           2 * (uses[0] + uses[1] + uses[2]) > total;
}

bool isRows(Json value) {
    if (value.isObject()) return false;
    if (value.isString() || value.at(0).isString()) return looksLikeRows(linesOf(value));
    for (const Json row : value) {
        if (!isListOfCells(row)) return false;
    }
    return value.size() >= kSmallestSide && value.at(0).size() >= kSmallestSide;
}

void considerFlat(GridCandidate& candidate, std::vector<GridCandidate>& found) {
    const Json value = candidate.value;
    const Json width = nearby(candidate.holders, {"mapwidth", "gridwidth", "levelwidth", "cols", "columns", "width",
                                                  "w", "mapx", "sizex", "size", "mapsize"});
    const double given = width.isNumber() ? width.number()
                         : width["width"] ? width["width"].number()
                                          : width.at(0).number();
    const auto count = static_cast<double>(cellsOf(value).size());
    const auto fits = [&](double columns) {
        return columns >= kSmallestSide && columns == std::floor(columns) && count >= kSmallestSide * columns &&
               std::fmod(count, columns) == 0;
    };
    candidate.widthGuessed = given == 0 && value.isArray() && fits(std::sqrt(count));
    if (!fits(given) && !candidate.widthGuessed) return;
    const std::string_view text = value.string();
    const std::size_t third = text.size() / 3;
    if (value.isString() && !looksLikeRows({text.substr(0, third), text.substr(third, third), text.substr(2 * third)}))
        return;
    candidate.flatWidth = static_cast<int>(candidate.widthGuessed ? std::sqrt(count) : given);
    found.push_back(candidate);
}

void search(Json value, const std::string& path, std::vector<Json>& holders, std::vector<GridCandidate>& found) {
    if (isRows(value)) return found.push_back({path, value, 0, false, holders});
    if (value.isString() || isListOfCells(value)) {
        GridCandidate candidate{path, value, 0, false, holders};
        if (value.size() + value.string().size() >= kSmallestSide * kSmallestSide) considerFlat(candidate, found);
        return;
    }
    if (value.isObject()) holders.insert(holders.begin(), value);
    int position = 0;
    for (const Json item : value) {
        const std::string step = item.key() ? std::string(item.key().string()) : std::to_string(position++);
        if (item.size() > 0 || item.isString()) search(item, path.empty() ? step : path + '.' + step, holders, found);
    }
    if (value.isObject()) holders.erase(holders.begin());
}

}  // namespace

std::vector<GridCandidate> findGrids(Json root) {
    std::vector<GridCandidate> found;
    std::vector<Json> holders;
    search(root, "", holders, found);
    const auto guessed = [](const GridCandidate& candidate) { return candidate.widthGuessed; };
    if (!std::all_of(found.begin(), found.end(), guessed)) std::erase_if(found, guessed);
    return found;
}

std::vector<Row> rowsOf(const GridCandidate& candidate) {
    std::vector<Row> rows;
    const auto add = [&](Row row) {
        gridSize(static_cast<double>(std::max<std::size_t>(row.size(), 1)), static_cast<double>(rows.size() + 1));
        rows.push_back(std::move(row));
    };
    if (candidate.flatWidth > 0) {
        const Row cells = cellsOf(candidate.value);
        for (auto row = cells.begin(); row != cells.end(); row += candidate.flatWidth)
            add(Row(row, row + candidate.flatWidth));
    } else if (candidate.value.at(0).isArray()) {
        for (const Json row : candidate.value) add(cellsOf(row));
    } else {
        const std::vector<std::string_view> lines = linesOf(candidate.value);
        for (const std::string_view line : lines) add(cellsOfText(line, isSeparatedNumbers(lines.front())));
    }
    return rows;
}

Json nearby(const std::vector<Json>& holders, std::initializer_list<std::string_view> keys) {
    constexpr int kMostMembersSearched = 200;
    for (const Json holder : holders) {
        for (const std::string_view wanted : keys) {
            for (const Json member : holder.isObject() && holder.size() <= kMostMembersSearched ? holder : Json()) {
                if (looseName(member.key().string()) == wanted) return member;
            }
        }
    }
    return {};
}

}  // namespace castellan
