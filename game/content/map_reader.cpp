#include "game/content/map_reader.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/content/definitions/definitions_reader.hpp"
#include "game/content/definitions/draft.hpp"
#include "game/content/map/grid_reader.hpp"
#include "game/content/map/legend.hpp"
#include "game/content/map/passes.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

constexpr std::size_t kLegendLimit = 50'000;

void readThings(Reader& reader, EntryReader& entries, Json things, Level& level, MapSource& source) {
    if (!reader.array(things)) return;
    if (const Json oneTooMany = things.at(kThingLimit - static_cast<int>(level.things.size()))) {
        return reportTooManyThings(reader, oneTooMany.place());
    }
    const std::vector<std::string_view> keys = keyNames(scope::kThing | scope::kPosition);
    for (const Json item : things) {
        if (!reader.object(item, keys)) continue;
        Position position;
        const bool isPlaced = readKeys(reader, item, scope::kPosition, &position);
        if (!item["thing"] && !item["sprite"] && !item["mesh"]) {
            reader.report(Code::BadValue, item, R"(this needs "thing", "sprite" or "mesh")");
            continue;
        }
        std::optional<Thing> thing = entries.thing(item);
        if (!thing || !isPlaced || level.cells.size() == Size()) continue;
        if (!level.cells.contains(cellAt(position))) {
            reader.report(Code::ThingInWall, item,
                          fmt::format("this is outside the {} x {} grid and is left out; x is the column and y the row",
                                      level.cells.width(), level.cells.height()));
            continue;
        }
        if (!canSend(level.definitions[thing->definition])) {
            reader.warnUnused(item, {"sends"},
                              "on a thing that is never taken or destroyed; a plate is a legend entry");
        }
        thing->position = position;
        level.things.push_back(std::move(*thing));
        source.things.push_back({item, cellAt(position)});
    }
}

void readLighting(Reader& reader, Json value, Lighting& lighting) {
    if (!value || lowerCase(value.string()) == "flat") return;
    if (!value.isObject()) return reader.badValue(value, R"("flat", or an object like {"ambient": 0.8, "fog": 24})");
    reader.object(value, keyNames(scope::kLighting));
    lighting.flat = false;
    readKeys(reader, value, scope::kLighting, &lighting);
}

void readKit(Reader& reader, EntryReader& entries, Json value, Kit& kit) {
    readKeys(reader, value, scope::kKit, &kit);
    if (reader.object(value["stores"])) {
        kit.stores.emplace();
        const KeyType& amounts = mapKey("ammo", scope::kKit).type;
        for (const Json store : value["stores"]) {
            const auto kind = entries.definition(store.key(), KeyType::Ammunition, "kind of ammunition");
            const std::optional<int> amount = reader.integer(store, 0, static_cast<int>(amounts.most));
            if (kind && amount) kit.stores->emplace_back(*kind, *amount);
        }
    }
    if (!reader.array(value["weapons"])) return;
    kit.weapons.emplace();
    for (const Json name : value["weapons"]) {
        if (const auto weapon = entries.definition(name, KeyType::Weapon, "weapon")) kit.weapons->push_back(*weapon);
    }
}

/// Keeps each step at its height, where the grid's edge cuts off the first of them.
void cutStairs(Reader& reader, Json stairs, const Area& whole, Area& inside) {
    const Cell first{inside.cells.x, inside.cells.y};
    const Cell last{inside.cells.right() - 1, inside.cells.bottom() - 1};
    const Fixed head = std::max(whole.floorHeightAt(first), whole.floorHeightAt(last));
    inside.floorHeight = std::min(whole.floorHeightAt(first), whole.floorHeightAt(last));
    if (head <= kHeightLimit) return;
    reader.report(Code::BadValue, stairs,
                  fmt::format("these stairs rise to {:.6g}, and a floor may be at {} at most; make the area shorter",
                              static_cast<double>(head), kHeightLimit));
    inside.stairs = std::nullopt;
    inside.floorHeight = whole.floorHeight;
}

void readAreas(Reader& reader, Json areas, Level& level) {
    if (!reader.array(areas)) return;
    const std::vector<std::string_view> keys = keyNames(scope::kArea);
    for (const Json item : areas) {
        if (!reader.object(item, keys)) continue;
        Area area;
        readKeys(reader, item, scope::kArea, &area);
        readKeys(reader, item, scope::kArea, &area.cells);
        if (!item["side"]) reader.warnUnused(item, {"dim"}, R"(without a "side")");
        if (area.stairs) area.floorHeight = area.floorHeight.value_or(0);
        Area inside = area;
        inside.cells = intersection(area.cells, rectOf(level.cells.size()));
        if (inside.cells.empty()) continue;
        if (area.stairs) cutStairs(reader, item["stairs"], area, inside);
        level.areas.push_back(inside);
    }
}

bool showsSky(const Level& level) {
    const auto isOpen = [](const auto& part) { return part.ceiling == kOpenSky; };
    return isOpen(level) || std::ranges::any_of(level.areas, isOpen) || std::ranges::any_of(level.cellTypes, isOpen);
}

/// The grid comes first, since areas are cut to it and its cells may open to the sky.
void readSettings(Reader& reader, EntryReader& entries, Json map, Level& level) {
    readKeys(reader, map, scope::kMap, &level);
    if (level.name.empty()) level.name = Path(map.document().file()).stem().string();
    level.endsOn = entries.wiring().signal(map["ends-on"]);
    readLighting(reader, map["lighting"], level.lighting);
    if (reader.object(map["kit"], keyNames(scope::kKit))) readKit(reader, entries, map["kit"], level.kit.emplace());
    readAreas(reader, map["areas"], level);
    if (level.sky == kNoTexture && showsSky(level)) {
        level.sky = reader.textures.builtIn(std::string(mapKey("sky", scope::kMap).byDefault), map);
    }
}

void readSounds(Reader& reader, Json block, Level& level) {
    for (const Json value : reader.object(block) ? block : Json()) {
        const std::string name = lowerCase(value.key().string());
        if (!builtInFiles(Media::Sound).contains(name)) {
            if (!reader.files.isEmbedded())
                reader.unknownName(value.key(), "built-in sound", builtInNames(Media::Sound));
            continue;
        }
        SoundName sound;
        readSound(reader, value, sound);
        level.sounds[name] = sound;
    }
}

std::optional<Level> readLevel(Reader& reader, Json map, const Path& campaign, MapSource& source) {
    if (!source.document || !reader.format(map, kMapFormat)) return std::nullopt;
    if (std::optional<Problem> other = recogniseOtherFile(*source.document)) {
        reader.problems = {std::move(*other)};
        return std::nullopt;
    }
    if (!map) return std::nullopt;
    if (map.isObject()) reader.object(map, keyNames(scope::kMap));
    source.grid = map.isArray() ? map : map["grid"];

    Level level;
    // Texture 0 also stands in for any that is at fault.
    level.outerWall = level.floor = level.ceiling = reader.textures.builtIn("brick", map);
    level.outerWallDim = reader.textures.darkened(level.outerWall);
    const IncludedParts parts = readIncludes(reader, map, reader.files.openCampaign(campaign));
    level.definitions = readDefinitions(reader, parts.definitions);
    EntryReader entries(reader, level.definitions);
    std::size_t legendSize = 0;
    for (const Json block : parts.legends) {
        if (!reader.within(legendSize += block.size(), kLegendLimit, "legend entries", block.place()))
            return std::nullopt;
    }
    Legend legend(reader, entries, parts.legends);

    const bool hasGrid = readGrid(reader, legend, level, source);
    readThings(reader, entries, map["things"], level, source);
    readSettings(reader, entries, map, level);
    for (const Json block : parts.sounds) readSounds(reader, block, level);
    for (const Json block : parts.statusBars) {
        if (reader.object(block, keyNames(scope::kStatusBar)))
            readKeys(reader, block, scope::kStatusBar, &level.statusBar);
    }
    if (!hasGrid) return std::nullopt;
    level.signals = std::move(entries.wiring().signals);
    level.conditions = std::move(entries.wiring().conditions);
    layOutTiles(reader, level, source);
    gatherMachines(reader, level, source);
    connectSignals(reader, legend, map, level, source);
    placeStart(reader, map["player"], level, source);
    warnOfLayout(reader, level, source);
    level.textures = std::move(reader.textures.sources);
    level.texts = std::move(reader.files.texts);
    return level;
}

MapReading finish(Reader& reader, Json map, const Path& campaign) {
    MapReading reading;
    if (!reader.files.documents.empty()) reading.source.document = reader.files.documents.front();
    std::optional<Level> level = readLevel(reader, map, campaign, reading.source);
    (reader.failed() ? reading.draft : reading.level) = std::move(level);
    reading.problems = reader.sortedProblems();
    reading.namedFiles.assign(reader.files.named.begin(), reader.files.named.end());
    reading.references = std::move(reader.files.references);
    return reading;
}

}  // namespace

MapReading readMap(const Path& file) {
    return readMapUnder({}, file);
}

MapReading readMapUnder(const IncludingFile& campaign, const Path& file) {
    Reader reader;
    return finish(reader, reader.files.open(file), campaign ? *campaign : includingFileOf(file));
}

MapReading readMap(const Path& file, std::string text, const IncludingFile& campaign) {
    Reader reader;
    return finish(reader, reader.files.open(file, std::move(text)), campaign ? *campaign : includingFileOf(file));
}

MapReading readEmbeddedMap(std::vector<SourceText> texts) {
    const SourceText map = texts.empty() ? SourceText() : texts.front();
    Reader reader(std::move(texts));
    return finish(reader, reader.files.open(map.path, map.text), {});
}

}  // namespace castellan
