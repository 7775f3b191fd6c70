#include "game/content/map/grid_reader.hpp"

#include <fmt/core.h>

#include <cmath>
#include <unordered_map>

#include "engine/core/text.hpp"
#include "game/content/map_reader.hpp"

namespace castellan {
namespace {

constexpr int kMostReportsOfOneCell = 10;
constexpr double kLargestCellNumber = 9e15;

std::string keyOfItem(Json item) {
    const double number = item.number();
    const bool whole = item.isNumber() && number == std::floor(number) && std::abs(number) < kLargestCellNumber;
    return whole ? std::to_string(static_cast<std::int64_t>(number)) : cellKeyOf(item.string()).value_or("");
}

std::string mendForUnknown(const std::string& key, Legend& legend) {
    if (key == "\t") return "; use spaces or dots, not tabs";
    if (key == "\u00A0") return ", which is a non-breaking space; use a plain space or a dot";
    const bool isLetter = key.size() == 1 && (key[0] | 0x20) >= 'a' && (key[0] | 0x20) <= 'z';
    const std::string otherCase(1, static_cast<char>(key[0] ^ 0x20));
    if (isLetter && legend.find(otherCase)) return fmt::format("; did you mean \"{}\"?", otherCase);
    return R"(; give it an entry in "legend")";
}

class GridReader {
public:
    GridReader(Reader& reader, Legend& legend, Level& level, MapSource& source)
        : reader_(reader), legend_(legend), level_(level), source_(source) {
        int widest = 0;
        for (const Json row : source.grid) widest = std::max(widest, cellCountOf(row));
        CellKeys written = readCellKeys(source.grid, {widest, source.grid.size()});
        symbolAt_ = std::move(written.cells);
        for (std::string& key : written.keys) symbols_.push_back(symbolFor(std::move(key)));
    }

    void readRow(Json row, int y) {
        if (!row.isString() && !row.isArray()) return reader_.badValue(row, "a row: a string, or a list of numbers");
        if (const int width = cellCountOf(row); width != level_.cells.width()) {
            const int extra = width - level_.cells.width();
            reader_.report(Code::RaggedRow, row,
                           fmt::format("this row has {} cells where the others have {}; {} {}", width,
                                       level_.cells.width(), extra > 0 ? "remove" : "add", std::abs(extra)));
        }
        Cell cell{0, y};
        for (const ByteRange bytes : cellBytesOf(row)) {
            if (symbolAt_[cell] == 0 && reader_.wants(Code::BadValue)) {
                const Json item = row.at(cell.x);
                reader_.report({Code::BadValue, item.place(),
                                fmt::format("a cell is a whole number or one character, not {}", excerpt(item)), cell});
            }
            if (source_.cells.contains(cell)) source_.cells[cell] = bytes;
            if (symbolAt_[cell] != 0) put(symbols_[symbolAt_[cell]], cell, bytes);
            ++cell.x;
        }
    }

    /// Gives each pushwall without a texture the faces of its first plain neighbour.
    void disguisePushwalls(const Faces& fallback) {
        std::map<std::pair<std::uint32_t, Faces>, std::uint32_t> disguises;
        for (const Cell cell : undisguised_) {
            Faces faces = fallback;
            for (const Face face : kFaces) {
                const Cell next = cell + stepOf(face);
                if (!level_.cells.contains(next) || level_.typeAt(next).kind != kWallTile) continue;
                if (level_.typeAt(next).exit != Exit::None || level_.typeAt(next).usedFaces) continue;
                faces = level_.typeAt(next).faces;
                break;
            }
            const auto [disguise, isNew] = disguises.try_emplace({level_.cells[cell], faces});
            if (isNew) {
                disguise->second = addType(level_.typeAt(cell), source_.cellKeys[level_.cells[cell]]);
                level_.cellTypes.back().faces = faces;
            }
            level_.cells[cell] = disguise->second;
        }
    }

    /// Cells that are missing or unreadable become this wall, so that they bring no further problems.
    void fillGaps(const CellType& wall) {
        std::optional<std::uint32_t> type;
        for (std::uint32_t& index : level_.cells.values()) {
            if (index != kUnread) continue;
            if (!type) type = addType(wall, "#");
            index = *type;
        }
    }

    static constexpr std::uint32_t kUnread = UINT32_MAX;

private:
    struct Symbol {
        std::string key;
        std::uint32_t type = kUnread;
        std::unique_ptr<Entry> extras;  ///< Only if it does more than set the cell's type.
        int reports = 0;
    };

    std::uint32_t addType(CellType type, std::string key) {
        level_.cellTypes.push_back(std::move(type));
        source_.cellKeys.push_back(std::move(key));
        return static_cast<std::uint32_t>(level_.cellTypes.size() - 1);
    }

    Symbol symbolFor(std::string key) {
        const std::optional<Entry> entry = legend_.find(key);
        if (!entry) return {std::move(key)};
        const bool doesMore = entry->thing || entry->start || entry->copiesNeighbour;
        return {key, addType(entry->type, key), doesMore ? std::make_unique<Entry>(*entry) : nullptr};
    }

    void put(Symbol& symbol, Cell cell, ByteRange bytes) {
        if (symbol.type == kUnread && ++symbol.reports <= kMostReportsOfOneCell && reader_.wants(Code::UnknownCell)) {
            reader_.report({Code::UnknownCell, source_.document->placeOf(bytes.begin),
                            fmt::format("there is no cell \"{}\"{}", symbol.key, mendForUnknown(symbol.key, legend_)),
                            cell});
        }
        if (!level_.cells.contains(cell)) return;
        level_.cells[cell] = symbol.type;
        if (!symbol.extras) return;
        const Entry& entry = *symbol.extras;
        if (entry.copiesNeighbour) undisguised_.push_back(cell);
        if (entry.start) putStart(cell, *entry.start);
        if (entry.thing && !full_) {
            full_ = std::ssize(level_.things) == kThingLimit;
            if (full_) return reportTooManyThings(reader_, source_.placeOf(cell));
            level_.things.push_back(*entry.thing);
            level_.things.back().position = centreOf(cell);
            source_.things.push_back({{}, cell});
        }
    }

    void putStart(Cell cell, Angle angle) {
        if (!source_.startCell) {
            source_.startCell = cell;
            level_.start = centreOf(cell);
            level_.startAngle = angle;
        } else if (reader_.wants(Code::BadValue)) {
            reader_.report({Code::BadValue, source_.placeOf(cell),
                            fmt::format("there is already a start at ({}, {}); keep one of the two",
                                        source_.startCell->x, source_.startCell->y),
                            cell});
        }
    }

    Reader& reader_;
    Legend& legend_;
    Level& level_;
    MapSource& source_;
    std::vector<Symbol> symbols_;
    Grid<int> symbolAt_;
    std::vector<Cell> undisguised_;
    bool full_ = false;
};

}  // namespace

CellKeys readCellKeys(Json grid, Size size) {
    CellKeys read{.cells = Grid<int>(size)};
    std::unordered_map<std::string, int> byKey{{"", 0}};
    const auto indexOfKey = [&](const std::string& key) {
        const auto [entry, isNew] = byKey.try_emplace(key, static_cast<int>(read.keys.size()));
        if (isNew) read.keys.push_back(key);
        return entry->second;
    };
    std::array<int, 128> byAscii{};  // The editor reads a million cells after each stroke.
    int y = 0;
    for (const Json row : grid) {
        Cell cell{0, y++};
        for (std::string_view text = row.string(); !text.empty() && read.cells.contains(cell); ++cell.x) {
            if (const auto byte = static_cast<unsigned char>(text.front()); byte < byAscii.size()) {
                if (byAscii[byte] == 0) byAscii[byte] = indexOfKey(toUtf8(byte));
                read.cells[cell] = byAscii[byte];
                text.remove_prefix(1);
            } else {
                read.cells[cell] = indexOfKey(toUtf8(takeCodePoint(text)));
            }
        }
        for (auto item = row.begin(); item != row.end() && read.cells.contains(cell); ++item, ++cell.x) {
            read.cells[cell] = indexOfKey(keyOfItem(*item));
        }
    }
    return read;
}

std::vector<ByteRange> cellBytesOf(Json row) {
    std::vector<ByteRange> written = characterBytes(row);
    for (const Json item : row) written.push_back(item.bytes());
    return written;
}

int cellCountOf(Json row) {
    const std::string_view text = row.string();
    return row.size() +
           static_cast<int>(std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

std::optional<int> gridWidthOf(Validator& validator, Json grid) {
    if (!grid.isArray() || grid.size() == 0) {
        validator.badValue(grid, R"(a list of rows, like ["###", "#@#", "###"])");
        return std::nullopt;
    }
    std::map<int, int> rowsOfWidth;
    int usual = 0;
    for (const Json row : grid) {
        const int width = cellCountOf(row);
        if (width > kGridLimit || grid.size() > kGridLimit) {
            validator.report(Code::TooLarge, width > kGridLimit ? row : grid,
                             fmt::format("the grid is {} x {} cells; the limit is {} x {}", width, grid.size(),
                                         kGridLimit, kGridLimit));
            return std::nullopt;
        }
        if (width > 0 && ++rowsOfWidth[width] > rowsOfWidth[usual]) usual = width;
    }
    if (usual == 0)
        validator.report(Code::BadValue, grid, "the grid has no cells; a row is a string or a list of numbers");
    return usual > 0 ? std::optional(usual) : std::nullopt;
}

bool readGrid(Reader& reader, Legend& legend, Level& level, MapSource& source) {
    const std::optional<int> width = gridWidthOf(reader, source.grid);
    if (!width) return false;
    const Size size{*width, source.grid.size()};
    level.cells = Grid<std::uint32_t>(size, GridReader::kUnread);
    source.cells = Grid<ByteRange>(size);

    GridReader grid(reader, legend, level, source);
    int y = 0;
    for (const Json row : source.grid) grid.readRow(row, y++);
    const Faces outer{level.outerWallDim, level.outerWall, level.outerWallDim, level.outerWall};
    CellType wall;
    wall.kind = kWallTile;
    wall.faces = outer;
    grid.fillGaps(wall);
    grid.disguisePushwalls(outer);
    return true;
}

void reportTooManyThings(Reader& reader, const Place& at) {
    reader.report({Code::TooLarge, at, fmt::format("the map is over the limit of {},000 things", kThingLimit / 1000)});
}

}  // namespace castellan
