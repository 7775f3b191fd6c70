#include "game/content/map/map_settings.hpp"

#include <cmath>

#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

constexpr Rgb kPlainFloor = rgb(0x707070);
constexpr Rgb kPlainCeiling = rgb(0x383838);
constexpr int kMostCarried = 999;
constexpr int kLongestParSeconds = 24 * 60 * 60;

Lighting readLighting(Reader& reader, Json value) {
    if (!value || lowerCase(value.string()) == "flat") return {};
    if (!value.isObject()) {
        reader.badValue(value, R"("flat", or an object like {"ambient": 0.8, "fog": 24})");
        return {};
    }
    reader.object(value, kLightingKeys);
    Lighting lighting{.flat = false, .ambient = reader.fixed(value["ambient"], 0, 1).value_or(1)};
    if (lowerCase(value["fog"].string()) != "none") lighting.fogCells = reader.fixed(value["fog"], 0.1, kFarthestCells);
    return lighting;
}

std::optional<Kit> readKit(Reader& reader, EntryReader& entries, Json value) {
    if (!reader.object(value, kKitKeys)) return std::nullopt;
    Kit kit{.ammo = reader.integer(value["ammo"], 0, kMostCarried),
            .health = reader.integer(value["health"], 1, kMostCarried)};
    if (!reader.array(value["weapons"])) return kit;
    kit.weapons.emplace();
    for (const Json name : value["weapons"]) {
        if (const std::optional<DefinitionId> weapon = entries.weapon(name)) kit.weapons->push_back(*weapon);
    }
    return kit;
}

void readArea(Reader& reader, EntryReader& entries, Json value, Level& level) {
    if (!reader.object(value, kAreaKeys)) return;
    const auto measure = [&](std::string_view key, int lowest) {
        return reader.integer(reader.required(value, key), lowest, kFarthestCells).value_or(0);
    };
    const Rect cells{measure("x", -kFarthestCells), measure("y", -kFarthestCells), measure("width", 1),
                     measure("height", 1)};
    const Area area{.cells = intersection(cells, rectOf(level.cells.size())),
                    .floor = reader.textures.read(value["floor"]).value_or(kNoTexture),
                    .ceiling = entries.ceiling(value["ceiling"]).value_or(kNoTexture),
                    .ambient = reader.fixed(value["ambient"], 0, 1)};
    if (!area.cells.empty()) level.areas.push_back(area);
}

bool showsSky(const Level& level) {
    const auto isOpen = [](const auto& part) { return part.ceiling == kOpenSky; };
    return isOpen(level) || std::any_of(level.areas.begin(), level.areas.end(), isOpen) ||
           std::any_of(level.cellTypes.begin(), level.cellTypes.end(), isOpen);
}

}  // namespace

void readSettings(Reader& reader, EntryReader& entries, Json map, Level& level) {
    level.name = reader.text(map["name"]).value_or("");
    if (level.name.empty()) level.name = Path(map.document().file()).stem().string();
    if (const std::optional<double> par = reader.number(map["par"], 0, kLongestParSeconds)) {
        level.parSeconds = static_cast<int>(std::lround(*par));
    }
    level.music = reader.files.media(map["music"], Media::Music);
    level.palette = reader.files.file(map["palette"]);
    level.lighting = readLighting(reader, map["lighting"]);
    level.kit = readKit(reader, entries, map["kit"]);

    const std::optional<TextureId> floor = reader.textures.read(map["floor"]);
    const std::optional<TextureId> ceiling = entries.ceiling(map["ceiling"]);
    level.floor = floor ? *floor : reader.textures.colour(kPlainFloor, map);
    level.ceiling = ceiling ? *ceiling : reader.textures.colour(kPlainCeiling, map);
    if (reader.array(map["areas"])) {
        for (const Json area : map["areas"]) readArea(reader, entries, area, level);
    }
    level.sky = reader.textures.read(map["sky"]).value_or(kNoTexture);
    if (level.sky == kNoTexture && showsSky(level)) level.sky = reader.textures.builtIn("mountains", map);
}

}  // namespace castellan
