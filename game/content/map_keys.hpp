#pragma once

#include <any>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/cast/tile_map.hpp"

// One table of the keys of maps and campaigns. It drives the reader, the schemas, the formatter and the inspector.
namespace castellan {

struct Definition;
struct Definitions;
struct KeyReading;
struct Reader;
class Json;

template <class... Key>
constexpr auto keyList(Key... keys) {
    return std::array<std::string_view, sizeof...(keys)>{keys...};
}

inline constexpr auto kDifficultyNames = keyList("easy", "medium", "hard");

/// Their values are read by people, and are no paths even if a file has that name.
inline constexpr auto kProseKeys =
    keyList("name", "text", "title", "secret-text", "ending", "credits", "author", "description");

/// What a key is a key of: any of these bits.
using Scopes = unsigned;

namespace scope {

inline constexpr Scopes kMap = 1U << 0, kArea = 1U << 1, kPlayer = 1U << 2, kLighting = 1U << 3, kKit = 1U << 4,
                        kFrames = 1U << 5, kEffect = 1U << 6, kDefinition = 1U << 7, kCampaign = 1U << 8,
                        kCampaignLevel = 1U << 9, kStatusBar = 1U << 24;

// A legend entry is one kind of cell, and may hold the start and a thing.
inline constexpr Scopes kOpen = 1U << 10, kWall = 1U << 11, kPushwall = 1U << 12, kDoor = 1U << 13, kGrate = 1U << 14,
                        kPanel = kDoor | kGrate, kCell = kOpen | kWall | kPushwall | kPanel, kStart = 1U << 15;

// A thing is named, and then perhaps an enemy; or it is a sprite or a mesh, which are scenery.
inline constexpr Scopes kNamed = 1U << 16, kEnemy = 1U << 17, kSprite = 1U << 18, kMesh = 1U << 19, kScenery = 1U << 20,
                        kThing = kNamed | kEnemy | kSprite | kMesh | kScenery;

// An open cell may also be where a teleporter leads, and may have a hazard.
inline constexpr Scopes kPlace = 1U << 22, kHazard = 1U << 23;

inline constexpr Scopes kEntry = kCell | kStart | kThing | kPlace | kHazard;
/// An item of "things" has this as well as kThing.
inline constexpr Scopes kPosition = 1U << 21;

}  // namespace scope

/// A kind of cell that a key of its own makes, with the texture of its panel.
struct PanelKind {
    std::string_view key;
    Scopes scope;
    Tile tile;
};

inline constexpr std::array kPanelKinds{PanelKind{"door", scope::kDoor, kDoorTile},
                                        PanelKind{"grate", scope::kGrate, kGrateTile}};

/// Of an entry, given a test of whether it has a key. Null if it is no panel.
template <class HasKey>
const PanelKind* panelKindOf(HasKey hasKey) {
    for (const PanelKind& kind : kPanelKinds) {
        if (hasKey(std::string(kind.key))) return &kind;
    }
    return nullptr;
}

struct KeyType {
    enum Kind : std::uint8_t {
        Flag,
        Integer,
        Number,
        Word,
        Text,
        Angle,
        Exit,
        File,
        Texture,
        Ceiling,
        Music,
        Mesh,
        Thing,
        Item,
        Key,
        Weapon,
        Sound,
        Signal,
        Signals,  ///< One, or a list.
        Place,
        Ammunition,
        Compound,  ///< A list or an object, which has code of its own.
    };

    Kind kind;
    double least = 0;
    double most = 0;
    bool excludesLeast = false;
    std::span<const std::string_view> words{};  ///< A Word's choices; or, for a Number, the word that leaves it out.
    std::string_view schema{};                  ///< Of a Compound: the members of its JSON schema.
};

inline constexpr std::string_view kRequired = "required";

struct MapKey {
    std::string_view name;
    Scopes scopes;
    KeyType type;
    /// A JSON value, which is read in place of a missing one; or what holds without it, in words; or kRequired.
    std::string_view byDefault;
    std::string_view help;
    /// Null for a key that takes more than storing in a field.
    void (*store)(KeyReading&, const MapKey&) = nullptr;
};

/// In the order that they are written and shown.
std::span<const MapKey> mapKeys();
/// It must be in the table.
const MapKey& mapKey(std::string_view name, Scopes scopes);
std::vector<std::string_view> keyNames(Scopes scopes);
/// The keys that, in a legend entry, are for these and nothing else.
std::vector<std::string_view> keysOnlyOf(Scopes scopes);
/// Absent unless it is a JSON value.
Json defaultOf(const MapKey& key);

/// The built-in and defined names that a value of this kind may be.
std::vector<std::string> namesOfKind(KeyType::Kind kind, const Definitions& definitions);
/// For Thing, Item, Key, Weapon and Ammunition.
bool isOfKind(const Definition& definition, KeyType::Kind kind);

/// An owner that has inherited its values skips them.
enum class Defaults : std::uint8_t { Apply, Skip };

/// Stores each of the object's keys, or its default, in the field that its row names in `owner`, a pointer to a struct.
/// False if a required one is missing or wrong.
bool readKeys(Reader& reader, Json object, Scopes scopes, std::any owner, Defaults defaults = Defaults::Apply);

/// The texts of data/map.schema.json and data/campaign.schema.json.
std::string mapSchema();
std::string campaignSchema();

}  // namespace castellan
