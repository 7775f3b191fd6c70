#include "game/content/map_keys.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/content/definitions/draft.hpp"
#include "game/content/level.hpp"

namespace castellan {
struct KeyReading {
    Reader& reader;
    Json object;
    std::any owner;
    Defaults defaults;
    bool hasRequired = true;
};

namespace key_table {

/// Flags, words and textures are read as numbers too: 0 or 1, an index, an id.
std::optional<double> readNumber(Reader& reader, const KeyType& type, Json value) {
    if (!value) return std::nullopt;
    switch (type.kind) {
        case KeyType::Flag: return reader.boolean(value);
        case KeyType::Integer: return reader.integer(value, static_cast<int>(type.least), static_cast<int>(type.most));
        case KeyType::Word: return reader.choice(value, type.words);
        case KeyType::Ceiling: return lowerCase(value.string()) == "sky" ? kOpenSky : reader.textures.read(value);
        case KeyType::Texture: return reader.textures.read(value);
        default: break;
    }
    if (!type.words.empty() && lowerCase(value.string()) == type.words.front()) return std::nullopt;
    if (!type.excludesLeast) return reader.number(value, type.least, type.most);
    if (value.isNumber() && value.number() > type.least && value.number() <= type.most) return value.number();
    reader.badValue(value, fmt::format("a number above {} and up to {}", type.least, type.most));
    return std::nullopt;
}

template <class Value>
std::optional<Value> readValue(Reader& reader, const KeyType& type, Json value) {
    if constexpr (std::is_same_v<Value, std::string>) {
        if (type.kind != KeyType::Sound) return reader.text(value);
        const std::optional<NamedFile> file = reader.files.media(value, Media::Sound);
        return file ? std::optional<std::string>(file->path) : std::nullopt;
    } else if constexpr (std::is_same_v<Value, Angle>) {
        return reader.angle(value);
    } else if constexpr (std::is_same_v<Value, NamedFile>) {
        return type.kind == KeyType::Music ? reader.files.media(value, Media::Music) : reader.files.file(value);
    } else if constexpr (requires(Value optional) { optional.has_value(); }) {
        const auto read = readValue<typename Value::value_type>(reader, type, value);
        return read ? std::optional<Value>(read) : std::nullopt;
    } else {
        const std::optional<double> number = readNumber(reader, type, value);
        if (!number) return std::nullopt;
        if constexpr (std::is_same_v<Value, Fixed>) {
            return Fixed::nearest(*number);
        } else {
            return static_cast<Value>(std::is_floating_point_v<Value> ? *number : std::round(*number));
        }
    }
}

/// Null if it is something else.
template <class Owner>
Owner* ownerAs(const std::any& owner) {
    if constexpr (std::is_same_v<Owner, Surfaces>) {
        if (Area* area = ownerAs<Area>(owner)) return area;
        return ownerAs<CellType>(owner);
    } else {
        Owner* const* found = std::any_cast<Owner*>(&owner);
        return found != nullptr ? *found : nullptr;
    }
}

template <class Owner, class Value>
void storeField(KeyReading& reading, const MapKey& key, Value Owner::*field) {
    Owner* const owner = ownerAs<Owner>(reading.owner);
    if (owner == nullptr) return;
    const bool isRequired = key.byDefault == kRequired;
    const Json given = isRequired ? reading.reader.required(reading.object, key.name) : reading.object[key.name];
    std::optional<Value> value = readValue<Value>(reading.reader, key.type, given);
    if (!value && reading.defaults == Defaults::Apply)
        value = readValue<Value>(reading.reader, key.type, defaultOf(key));
    if (value) owner->*field = std::move(*value);
    if (isRequired && !value) reading.hasRequired = false;
}

/// For the last column of the table: one field in each struct that takes the key.
template <auto... Fields>
void into(KeyReading& reading, const MapKey& key) {
    (storeField(reading, key, Fields), ...);
}

using namespace scope;

constexpr KeyType kFlag{KeyType::Flag};
constexpr KeyType kText{KeyType::Text};
constexpr KeyType kAngle{KeyType::Angle};
constexpr KeyType kFile{KeyType::File};
constexpr KeyType kTexture{KeyType::Texture};
constexpr KeyType kCeiling{KeyType::Ceiling};
constexpr auto kNone = keyList("none");
constexpr auto kMaterialNames = keyList("plain", "chrome");
constexpr auto kHazardNames = keyList("steam", "crusher");

constexpr KeyType integer(int least, int most) {
    return {KeyType::Integer, static_cast<double>(least), static_cast<double>(most)};
}

constexpr KeyType number(double least, double most, std::span<const std::string_view> orLeftOut = {}) {
    return {KeyType::Number, least, most, false, orLeftOut};
}

constexpr KeyType numberAbove(double least, double most) {
    return {KeyType::Number, least, most, true};
}

constexpr KeyType oneOf(std::span<const std::string_view> words) {
    return {.kind = KeyType::Word, .words = words};
}

constexpr KeyType compound(std::string_view schema) {
    return {.kind = KeyType::Compound, .schema = schema};
}

// clang-format off
constexpr MapKey kRows[] = {
    // Name, what it is a key of, type, default,
    //     help, fields.
    {"$schema", kMap | kCampaign, compound(R"("type": "string")"), "",
        "This schema, for a text editor."},
    {"format", kMap | kCampaign, compound(R"("const": 1)"), "",
        "The version of the file format."},
    {"name", kMap | kCampaign, kText, "the file's name",
        "What the player sees it called.", into<&Level::name, &Campaign::name>},
    {"par", kMap, number(0, 24 * 60 * 60), "none",
        "The time to beat, in seconds.", into<&Level::parSeconds>},
    {"music", kMap, {KeyType::Music}, "none",
        "A built-in tune, or a sound file.", into<&Level::music>},
    {"ends-on", kMap, {KeyType::Signal}, "none",
        "A signal that ends the level, as an exit does."},
    {"palette", kMap, kFile, "the built-in one",
        "A .gpl, .hex, JASC .pal, .act or PNG file of up to 256 colours.", into<&Level::palette>},
    {"include", kMap, compound(R"("type": ["array", "string"], "items": {"type": "string"})"), "",
        R"(Files whose "legend", "definitions", "sounds" and "status-bar" apply first, in order.)"},
    {"sounds", kMap, compound(R"("type": "object", "additionalProperties": {"type": "string"})"), "",
        R"(What to play in place of built-in sounds, by their names: a file, another name, or "nothing".)"},
    {"status-bar", kMap, compound(R"("allOf": [{"$ref": "#/definitions/statusBar"}])"), "",
        "Pictures in place of the status bar's own."},
    {"floor", kMap, kTexture, R"("#707070")",
        "The floor's texture.", into<&Level::floor>},
    {"ceiling", kMap, kCeiling, R"("#383838")",
        R"(The ceiling's texture, or "sky".)", into<&Level::ceiling>},
    {"sky", kMap, kTexture, "mountains",
        R"(The panorama shown wherever the ceiling is "sky".)", into<&Level::sky>},
    {"lighting", kMap, compound(R"("anyOf": [{"const": "flat"}, {"$ref": "#/definitions/lighting"}])"), R"("flat")",
        "Under flat lighting, every colour shows as it is."},
    {"kit", kMap, compound(R"("allOf": [{"$ref": "#/definitions/kit"}])"), "",
        "Replaces what the player carries into the level."},
    {"player", kMap, compound(R"("allOf": [{"$ref": "#/definitions/player"}])"), "",
        "The start; it wins over @."},
    {"definitions", kMap,
        compound(R"("type": "object", "additionalProperties": {"$ref": "#/definitions/definition"})"), "",
        "Enemies, weapons and items by name; docs/modding.md has every key. They win over built-in ones."},
    {"legend", kMap, compound(R"("type": "object", "additionalProperties": {"$ref": "#/definitions/entry"})"), "",
        "What each character or number in the grid means. An entry replaces the built-in one whole."},
    {"grid", kMap, compound(R"("allOf": [{"$ref": "#/definitions/grid"}])"), kRequired,
        "Rows from north to south. Built in: . floor, # wall, @ start, D G S doors, = grate, P pushwall, X exit, "
        "g s keys, $ treasure, e guard, > < ^ v patrol turns, numbers for walls."},
    {"areas", kMap, compound(R"("type": "array", "items": {"$ref": "#/definitions/area"})"), "",
        "Rectangles with their own floor, ceiling, heights or light. A later one wins."},
    {"things", kMap, compound(R"("type": "array", "items": {"$ref": "#/definitions/thing"})"), "",
        "Things, sprites and meshes at their own positions."},

    {"x", kArea, integer(-kFarthestCells, kFarthestCells), kRequired,
        "The westmost column.", into<&Rect::x>},
    {"y", kArea, integer(-kFarthestCells, kFarthestCells), kRequired,
        "The northmost row.", into<&Rect::y>},
    {"width", kArea, integer(1, kFarthestCells), kRequired,
        "In cells.", into<&Rect::width>},
    {"height", kArea, integer(1, kFarthestCells), kRequired,
        "In cells.", into<&Rect::height>},

    {"like", kDefinition, {KeyType::Thing}, "",
        "Starts from a copy of this definition."},
    {"type", kDefinition, oneOf(kCategoryNames), "",
        "What it is, if it is like nothing else."},
    {"title", kDefinition, kText, "its name",
        "What messages call it."},
    {"colour", kDefinition, compound(R"("type": "string", "pattern": "^#[0-9a-fA-F]{6}$")"), "",
        "Tints a built-in sprite that it inherits. A key has this colour on the status bar and the map."},

    {"frames", kFrames,
        compound(R"("type": ["array", "string"], "minItems": 1, "items": {"type": "string"})"), kRequired,
        R"(Images of one size, or a pattern like "fire*.png".)"},
    {"seconds", kFrames, numberAbove(0, 2000), "0.05",
        "How long each frame shows.", into<&FrameTiming::seconds>},
    {"effect", kEffect, oneOf(kEffectNames), kRequired,
        "A moving pattern."},
    {"texture", kEffect, kTexture, kRequired,
        "What the pattern is made of."},

    {"wall", kWall, kTexture, "",
        "Makes the cell a wall. A pushwall without it copies its neighbour."},
    {"dim", kWall | kOpen | kPanel | kArea, kTexture, "the same, darker",
        R"(Of a wall or a "side": the faces that look north and south.)", into<&Surfaces::dim>},
    {"north", kWall, kTexture, "",
        "Replaces the wall's face that looks north."},
    {"east", kWall, kTexture, "",
        "Replaces the wall's face that looks east."},
    {"south", kWall, kTexture, "",
        "Replaces the wall's face that looks south."},
    {"west", kWall, kTexture, "",
        "Replaces the wall's face that looks west."},
    {"upper", kWall | kPushwall | kArea, kTexture, "the wall, undecorated",
        "A wall's texture above its first cell of height.", into<&Surfaces::upper>},
    {"push", kWall | kPushwall, kFlag, "",
        "A secret wall, which slides two cells when it is used."},
    {"door", kDoor, kTexture, "",
        "Makes the cell a sliding door."},
    {"key", kDoor, {KeyType::Key}, "none",
        "The key that unlocks the door."},
    {"grate", kGrate, kTexture, "",
        "Makes the cell a grate, which stops bodies but not sight, shots, sound or light."},
    {"exit", kWall | kOpen, {KeyType::Exit}, "none",
        "Ends the level: a switch if the cell is a wall, and otherwise a cell to walk onto."},
    {"start", kStart, kFlag, "",
        R"(The player starts here, facing "angle".)"},
    {"thing", kNamed, {KeyType::Thing}, "",
        R"(An enemy, item or piece of scenery: built in, or from "definitions".)"},
    {"sprite", kSprite | kDefinition, kTexture, "",
        "A picture that always faces the viewer."},
    {"mesh", kMesh | kDefinition, {KeyType::Mesh}, "",
        "A built-in mesh, or an OBJ, ASE or glTF file."},
    {"x", kPosition | kPlayer, number(-kFarthestCells, kFarthestCells), kRequired,
        "Cells from the west edge; a cell's centre ends in .5.", into<&Position::x>},
    {"y", kPosition | kPlayer, number(-kFarthestCells, kFarthestCells), kRequired,
        "Cells from the north edge; a cell's centre ends in .5.", into<&Position::y>},
    {"texture", kMesh | kDefinition, kTexture, "the mesh's own",
        "Replaces a mesh's textures.", into<&MeshAppearance::texture>},
    {"material", kMesh | kDefinition, oneOf(kMaterialNames), R"("plain")",
        R"("chrome" makes a mesh mirror its texture.)", into<&MeshAppearance::chrome>},
    {"spin", kMesh | kDefinition, number(-36'000, 36'000), "0",
        "Degrees a second that a mesh turns.", into<&MeshAppearance::spinDegreesPerSecond>},
    {"angle", kEnemy | kMesh | kStart | kPlayer | kPlace, kAngle, R"("east")",
        "Which way it faces: a compass word, or degrees clockwise from east.", into<&Thing::angle>},
    {"ambush", kEnemy, kFlag, "",
        "The enemy ignores noise, and waits until it sees the player.", into<&Thing::ambush>},
    {"patrol", kEnemy, kFlag, "",
        R"(The enemy walks ahead, turning at each "turn".)", into<&Thing::patrol>},
    {"difficulty", kThing, oneOf(kDifficultyNames), R"("easy")",
        "The lowest difficulty that it appears on.", into<&Thing::lowestDifficulty>},
    {"drops", kEnemy, {KeyType::Item}, "the usual",
        R"(What the enemy leaves behind: an item, or "nothing".)"},
    {"height", kScenery | kDefinition, number(0.01, 64), "1",
        "In cells.", into<&Appearance::height>},
    {"lift", kScenery | kDefinition, number(-64, 64), "0",
        "Cells above the floor.", into<&Appearance::lift>},
    {"solid", kScenery | kDefinition, kFlag, "",
        "Whether scenery bars its cell to bodies.", into<&Appearance::solid>},
    {"turn", kOpen, kAngle, "none",
        "Patrols turn this way here.", into<&CellType::turn>},
    {"floor", kCell | kArea, kTexture, "the map's",
        "The texture of the floor, and of the top of a wall or roof.", into<&Surfaces::floor>},
    {"ceiling", kOpen | kPanel | kArea, kCeiling, "the map's",
        R"(The ceiling's texture, or "sky".)", into<&Surfaces::ceiling>},
    {"floor-height", kCell | kArea, number(-kHeightLimit, kHeightLimit), "level with 0",
        "In cells. A body steps up 0.25 at most. A wall's texture begins here.",
        into<&Surfaces::floorHeight>},
    {"ceiling-height", kCell | kArea, number(-kHeightLimit, kHeightLimit), "1 above the floor",
        "Counted from 0, not from the floor. A door, grate or pushwall takes it from its own entry only.",
        into<&Surfaces::ceilingHeight>},
    {"top", kCell | kArea, number(-kHeightLimit, kHeightLimit), "the highest ceiling around",
        "How high a wall or a roof rises.", into<&Surfaces::top>},
    {"stairs", kArea, oneOf(kFaceNames), "none",
        R"(The way up. The first row is at "floor-height", and each is 0.25 above the last.)", into<&Area::stairs>},
    {"side", kOpen | kPanel | kArea, kTexture, "a wall nearby",
        "The texture of steps, ledges, lintels and a door's jambs.", into<&Surfaces::side>},
    {"ambient", kArea, number(0, 1), "the map's",
        "The light here, from 0 (dark) to 1.", into<&Area::ambient>},
    {"light", kCell | kThing | kDefinition, number(0, 64), "none",
        "Lights this many cells around it, unless the lighting is flat.",
        into<&CellType::lightRadius, &Thing::lightRadius, &Appearance::lightRadius>},
    {"text", kCell | kThing, kText, "",
        "Shown when the wall is used, or the cell first entered.", into<&CellType::text, &Thing::text>},
    {"hum", kCell | kThing, {KeyType::Sound}, "none",
        "A built-in sound or a file, which loops here.", into<&CellType::hum, &Thing::hum>},

    {"sends", kCell | kNamed, {KeyType::Signal}, "none",
        "A signal, sent when the wall is used, the cell entered, the item taken, or the last such enemy destroyed."},
    {"on", kCell | kThing, {KeyType::Signals}, "always",
        "A signal, or a list that must all be sent. Until then a door is shut, a thing absent, and all else dead."},
    {"locked-by", kDoor, {KeyType::Signal}, "none",
        R"(A signal that shuts the door until its "on", or for good.)"},
    {"moves-to", kOpen, number(-kHeightLimit, kHeightLimit), "it stays",
        R"(A floor height. With "on", the floor goes there once; without, it is a lift.)", into<&CellType::movesTo>},
    {"teleport", kOpen, {KeyType::Place}, "none",
        R"(Entering this cell puts the player on the cell with that "place".)"},
    {"place", kOpen, {KeyType::Place}, "none",
        R"(A name for teleporters to lead to. The player arrives facing "angle".)"},
    {"damage", kOpen | kArea, number(0, 1000), "none",
        "Health lost a second on this floor, as on hard.", into<&Surfaces::damage>},
    {"conveyor", kOpen, oneOf(kFaceNames), "none",
        "The way that the floor carries the player.", into<&CellType::conveyor>},
    {"hazard", kOpen, oneOf(kHazardNames), "none",
        "It warns and then strikes, over and over.", into<&Hazard::kind>},
    {"period", kHazard, number(2, 60), "3",
        "Seconds from one of the hazard's strikes to the next.", into<&Hazard::periodSeconds>},
    {"offset", kHazard, number(0, 60), "0",
        "Seconds by which the hazard is late, so that a row strikes in turn.", into<&Hazard::offsetSeconds>},
    {"strike", kHazard, integer(0, 1000), "40",
        "Health lost to the whole of one strike, as on hard.", into<&Hazard::strike>},

    {"ambient", kLighting, number(0, 1), "1",
        "The light away from lamps, from 0 (dark) to 1.", into<&Lighting::ambient>},
    {"fog", kLighting, number(0.1, kFarthestCells, kNone), "none",
        "Cells to full darkness.", into<&Lighting::fogCells>},

    {"weapons", kKit, compound(R"("type": "array", "items": {"$ref": "#/definitions/weaponName"})"), "as carried",
        "The weapons held at the start."},
    {"ammo", kKit, integer(0, 999), "as carried",
        "Rounds at the start; the player holds at most 99.", into<&Kit::ammo>},
    {"health", kKit, integer(1, 999), "as carried",
        "Health at the start; the player has at most 100.", into<&Kit::health>},
    {"armour", kKit, integer(0, 999), "as carried",
        "Armour at the start; the player has at most 100.", into<&Kit::armour>},
    {"stores", kKit, compound(R"("type": "object", "additionalProperties": {"type": "integer", "minimum": 0})"),
        "as carried",
        "How much there is at the start of each kind of ammunition other than rounds."},

    {"plate", kStatusBar, kTexture, "the built-in one",
        "What lies behind the whole bar. It is scaled to the bar's height, and repeats across.",
        into<&StatusBarArt::plate>},
    {"face", kStatusBar, kTexture, "the built-in one",
        "One picture, or a sheet with a tag for each expression.", into<&StatusBarArt::face>},
    {"health-icon", kStatusBar, kTexture, "the built-in one",
        "Beside the health.", into<&StatusBarArt::healthIcon>},
    {"ammo-icon", kStatusBar, kTexture, "the built-in one",
        "Beside the rounds.", into<&StatusBarArt::ammoIcon>},
    {"score-icon", kStatusBar, kTexture, "the built-in one",
        "Beside the score.", into<&StatusBarArt::scoreIcon>},

    {"author", kCampaign, kText, "",
        "Who made it.", into<&Campaign::author>},
    {"description", kCampaign, kText, "",
        "Shown when the campaign is chosen.", into<&Campaign::description>},
    {"include", kCampaign, compound(R"("type": ["array", "string"], "items": {"type": "string"})"), "",
        "Files that every level includes, before its own."},
    {"levels", kCampaign,
        compound(R"("type": "array", "minItems": 1, "items": {"$ref": "#/definitions/level"})"), kRequired,
        "In the order played."},
    {"ending", kCampaign, kText, "",
        "Shown after the last level.", into<&Campaign::ending>},
    {"ending-picture", kCampaign, kFile, "",
        "An image to show with the ending.", into<&Campaign::endingPicture>},
    {"credits", kCampaign, kText, "",
        "Shown after the ending.", into<&Campaign::credits>},
    {"map", kCampaignLevel, kFile, kRequired,
        "A map file, relative to this one.", into<&CampaignLevel::map>},
    {"text", kCampaignLevel, kText, "",
        "Shown before the level.", into<&CampaignLevel::text>},
    {"picture", kCampaignLevel, kFile, "",
        "An image to show with that text.", into<&CampaignLevel::picture>},
    {"secret", kCampaignLevel, kFile, "",
        "The map that this level's secret exit leads to.", into<&CampaignLevel::secret>},
    {"secret-text", kCampaignLevel, kText, "",
        "Shown before that secret level.", into<&CampaignLevel::secretText>},
    {"secret-picture", kCampaignLevel, kFile, "",
        "An image to show with that text.", into<&CampaignLevel::secretPicture>},
};
// clang-format on

}  // namespace key_table

std::span<const MapKey> mapKeys() {
    return key_table::kRows;
}

const MapKey& mapKey(std::string_view name, Scopes scopes) {
    return *std::ranges::find_if(key_table::kRows,
                                 [&](const MapKey& key) { return key.name == name && (key.scopes & scopes) != 0; });
}

std::vector<std::string_view> keyNames(Scopes scopes) {
    std::vector<std::string_view> names;
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scopes) != 0) names.push_back(key.name);
    }
    return names;
}

std::vector<std::string_view> keysOnlyOf(Scopes scopes) {
    std::vector<std::string_view> names;
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scopes) != 0 && (key.scopes & scope::kEntry & ~scopes) == 0) names.push_back(key.name);
    }
    return names;
}

Json defaultOf(const MapKey& key) {
    static const std::vector<SharedJson> kDefaults = [] {
        std::vector<SharedJson> parsed;
        Problems ofWords;
        for (const MapKey& row : mapKeys())
            parsed.push_back(std::make_shared<JsonDocument>("", std::string(row.byDefault), ofWords));
        return parsed;
    }();
    return kDefaults[&key - mapKeys().data()]->root();
}

std::vector<std::string> namesOfKind(KeyType::Kind kind, const Definitions& definitions) {
    if (kind == KeyType::Music) return builtInNames(Media::Music);
    if (kind == KeyType::Sound) return builtInNames(Media::Sound);
    if (kind == KeyType::Signal || kind == KeyType::Signals || kind == KeyType::Place) return {};
    if (kind == KeyType::Mesh) return builtInNames(Media::Mesh);
    if (kind == KeyType::Texture || kind == KeyType::Ceiling) return builtInNames(Media::Texture);
    std::vector<std::string> names;
    if (kind == KeyType::Item) names.emplace_back("nothing");
    for (const Definition& definition : definitions.all) {
        if (!definition.name.empty() && isOfKind(definition, kind)) names.push_back(definition.name);
    }
    return names;
}

bool isOfKind(const Definition& definition, KeyType::Kind kind) {
    switch (kind) {
        case KeyType::Item: return definition.category == Category::Item;
        case KeyType::Key: return definition.category == Category::Item && definition.item.key;
        case KeyType::Weapon: return definition.category == Category::Weapon;
        case KeyType::Ammunition: return definition.category == Category::Ammunition;
        default: return definition.placeable();
    }
}

bool readKeys(Reader& reader, Json object, Scopes scopes, std::any owner, Defaults defaults) {
    KeyReading reading{reader, object, std::move(owner), defaults};
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scopes) != 0 && key.store != nullptr) key.store(reading, key);
    }
    return reading.hasRequired;
}

}  // namespace castellan
