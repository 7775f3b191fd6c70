#include "game/content/map_reader.hpp"

#include <fmt/core.h>

#include "game/content/definitions/definitions_reader.hpp"
#include "game/content/map/grid_reader.hpp"
#include "game/content/map/layout.hpp"
#include "game/content/map/map_settings.hpp"
#include "game/content/map/not_a_map.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

constexpr std::size_t kIncludeLimit = 256;
constexpr std::size_t kLegendLimit = 50'000;

/// The "legend" and "definitions" of a map and all that it includes, in the order that they apply.
struct Blocks {
    std::vector<Json> legends;
    std::vector<Json> definitions;
    std::map<Path, bool> finished;  ///< Of each file met; false while its own includes are being read.
    std::size_t filesOpened = 0;
};

Path identityOf(const Path& file) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(file, error);
    return error ? file : real;
}

void gatherBlocks(Reader& reader, Json root, Blocks& blocks);

void include(Reader& reader, Json name, Blocks& blocks) {
    const std::optional<Path> file = reader.files.path(name);
    if (!file || blocks.filesOpened > kIncludeLimit) return;
    if (const auto met = blocks.finished.find(identityOf(*file)); met != blocks.finished.end()) {
        if (!met->second)
            reader.report(Code::BadValue, name, excerpt(name) + " ends up including itself; remove it here");
        return;
    }
    if (!reader.within(++blocks.filesOpened, kIncludeLimit, "included files", name.place())) return;
    const Json root = reader.files.open(*file, name);
    if (reader.format(root, kMapFormat) && reader.object(root, kMapKeys)) gatherBlocks(reader, root, blocks);
}

void gatherBlocks(Reader& reader, Json root, Blocks& blocks) {
    bool& finished = blocks.finished[identityOf(root.document().file())];
    if (const Json names = root["include"]; names.isString()) {
        include(reader, names, blocks);
    } else if (reader.array(names)) {
        for (const Json name : names) include(reader, name, blocks);
    }
    if (root["legend"]) blocks.legends.push_back(root["legend"]);
    if (root["definitions"]) blocks.definitions.push_back(root["definitions"]);
    finished = true;
}

void readThings(Reader& reader, EntryReader& entries, Json things, Level& level, MapSource& source) {
    if (!reader.array(things)) return;
    if (const Json oneTooMany = things.at(kThingLimit - static_cast<int>(level.things.size()))) {
        return reportTooManyThings(reader, oneTooMany.place());
    }
    for (const Json item : things) {
        if (!reader.object(item, kThingKeys)) continue;
        const std::optional<Position> position = reader.position(item);
        if (!item["thing"] && !item["sprite"] && !item["mesh"]) {
            reader.report(Code::BadValue, item, R"(this needs "thing", "sprite" or "mesh")");
            continue;
        }
        std::optional<Thing> thing = entries.thing(item);
        if (!thing || !position || level.cells.size() == Size()) continue;
        if (!level.cells.contains(cellAt(*position))) {
            reader.report(Code::ThingInWall, item,
                          fmt::format("this is outside the {} x {} grid and is left out; x is the column and y the row",
                                      level.cells.width(), level.cells.height()));
            continue;
        }
        thing->position = *position;
        level.things.push_back(std::move(*thing));
        source.things.push_back({item, cellAt(*position)});
    }
}

std::optional<Level> readLevel(Reader& reader, Json map, MapSource& source) {
    if (!source.document || !reader.format(map, kMapFormat)) return std::nullopt;
    if (std::optional<Problem> other = recogniseOtherFile(*source.document)) {
        reader.problems = {std::move(*other)};
        return std::nullopt;
    }
    if (!map) return std::nullopt;
    if (map.isObject()) reader.object(map, kMapKeys);
    source.grid = map.isArray() ? map : map["grid"];

    Level level;
    // Texture 0 also stands in for any that is at fault.
    level.outerWall = reader.textures.builtIn("brick", map);
    level.outerWallDim = reader.textures.darkened(level.outerWall);
    Blocks blocks;
    gatherBlocks(reader, map, blocks);
    level.definitions = readDefinitions(reader, blocks.definitions);
    EntryReader entries(reader, level.definitions);
    std::size_t legendSize = 0;
    for (const Json block : blocks.legends) {
        if (!reader.within(legendSize += block.size(), kLegendLimit, "legend entries", block.place()))
            return std::nullopt;
    }
    Legend legend(reader, entries, blocks.legends);

    const bool hasGrid = readGrid(reader, legend, level, source);
    readThings(reader, entries, map["things"], level, source);
    readSettings(reader, entries, map, level);
    if (!hasGrid) return std::nullopt;
    layOutTiles(level);
    if (!level.doors.empty()) level.jamb = reader.textures.builtIn("jamb", map);
    placeStart(reader, map["player"], level, source);
    warnOfLayout(reader, level, source);
    level.textures = std::move(reader.textures.sources);
    level.texts = std::move(reader.files.texts);
    return level;
}

MapReading finish(Reader& reader, Json map) {
    MapReading reading;
    if (!reader.files.documents.empty()) reading.source.document = reader.files.documents.front();
    std::optional<Level> level = readLevel(reader, map, reading.source);
    (reader.failed() ? reading.draft : reading.level) = std::move(level);
    reading.problems = reader.sortedProblems();
    reading.namedFiles.assign(reader.files.named.begin(), reader.files.named.end());
    return reading;
}

}  // namespace

MapReading readMap(const Path& file) {
    Reader reader;
    return finish(reader, reader.files.open(file));
}

MapReading readMap(const Path& file, std::string text) {
    Reader reader;
    return finish(reader, reader.files.open(file, std::move(text)));
}

MapReading readEmbeddedMap(std::vector<SourceText> texts) {
    const SourceText map = texts.empty() ? SourceText() : texts.front();
    Reader reader(std::move(texts));
    return finish(reader, reader.files.open(map.path, map.text));
}

}  // namespace castellan
