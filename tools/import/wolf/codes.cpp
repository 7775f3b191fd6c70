#include "tools/import/wolf/codes.hpp"

#include <algorithm>
#include <span>

#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

/// From code 1, seven to a line. Each family of the original keeps to one family of ours, so rooms stay told apart.
// clang-format off
constexpr auto kWalls = keyList(
    "granite", "granite", "granite-banner", "granite-window", "dungeon-cell", "granite-shield", "dungeon-chains",
    "dungeon", "dungeon", "panelling-map", "panelling-portrait", "panelling", "iron-vent", "iron-gauges",
    "iron-plate", "granite-window", "brick", "firebrick", "damask", "furnace", "pipes",
    "iron-plate", "bookcase", "granite-ivy", "damask", "granite-ivy", "granite", "granite-shield",
    "rock", "rock", "rock", "rock", "sandstone-window", "dungeon-chains", "concrete",
    "dungeon-drain", "iron-vent", "firebrick", "concrete", "dungeon-moss", "dungeon-drain", "sandstone",
    "panelling-map", "timber", "timber", "sandstone-pillar", "sandstone-banner", "wood", "sandstone-clock");
// clang-format on

constexpr bool kAlike = false;
constexpr bool kUnlike = true;
constexpr bool kMadeSolid = true;
constexpr bool kBlocks = true;
constexpr bool kEndsLevel = true;

template <class Meaning>
struct Coded {
    int code;
    Meaning meaning;
};

constexpr Coded<WolfObject> kObjects[] = {
    {23, {"puddle", {"scrap", kUnlike}}},
    {24, {"green-barrel", {"barrel"}, kBlocks}},
    {25, {"table-and-chairs", {"table"}, kBlocks}},
    {26, {"floor-lamp", {"lamp"}, kBlocks}},
    {27, {"chandelier", {"chandelier"}}},
    {28, {"hanged-man", {"chains", kUnlike, kMadeSolid}, kBlocks}},
    {29, {"dog-food", {"bread"}}},
    {30, {"pillar", {"pillar"}, kBlocks}},
    {31, {"tree", {"plant"}, kBlocks}},
    {32, {"skeleton", {"scrap", kUnlike}}},
    {33, {"sink", {"lectern", kUnlike}, kBlocks}},
    {34, {"plant", {"plant"}, kBlocks}},
    {35, {"urn", {"globe", kUnlike}, kBlocks}},
    {36, {"table", {"table"}, kBlocks}},
    {37, {"ceiling-lamp", {"lantern"}}},
    {38, {"hanging-pans", {"chains", kUnlike}}},
    {39, {"armour", {"armour"}, kBlocks}},
    {40, {"cage", {"cage", kAlike, kMadeSolid}, kBlocks}},
    {41, {"caged-skeleton", {"cage", kAlike, kMadeSolid}, kBlocks}},
    {42, {"bones", {"scrap", kUnlike}}},
    {43, {"gold-key", {"gold-key"}}},
    {44, {"silver-key", {"silver-key"}}},
    {45, {"bed", {"crate", kUnlike}, kBlocks}},
    {46, {"basket", {"books", kUnlike}}},
    {47, {"meal", {"meal"}}},
    {48, {"medkit", {"medkit"}}},
    {49, {"ammo", {"ammo"}}},
    {50, {"repeater-pickup", {"repeater-pickup"}}},
    {51, {"gatling-pickup", {"gatling-pickup"}}},
    {52, {"cross", {"coins"}}},
    {53, {"chalice", {"goblet"}}},
    {54, {"chest", {"casket"}}},
    {55, {"crown", {"crown"}}},
    {56, {"extra-life", {"extra-life"}}},
    {57, {"gore", {"scrap", kUnlike}}},
    {58, {"barrel", {"barrel"}, kBlocks}},
    {59, {"well", {"well"}, kBlocks}},
    {60, {"dry-well", {"well"}, kBlocks}},
    {61, {"blood", {"scrap", kUnlike}}},
    {62, {"flag", {"flag"}, kBlocks}},
    {63, {"sign", {"lectern", kUnlike}, kBlocks}},
    {64, {"junk-1", {"scrap"}}},
    {65, {"junk-2", {"scrap"}}},
    {66, {"junk-3", {"scrap"}}},
    {67, {"hanging-pots", {"chains", kUnlike}}},
    {68, {"stove", {"boiler"}, kBlocks}},
    {69, {"spear-rack", {"anvil", kUnlike}, kBlocks}},
    {70, {"vines", {"chains", kUnlike}}},
    {71, {"marble-pillar", {"pillar"}, kBlocks}},
    {72, {"ammo-crate", {"ammo-crate"}}},
    {73, {"truck", {"boiler", kUnlike}, kBlocks}},
    {kWolfSpear, {"spear", {"spear"}}},
    {124, {"corpse", {"scrap", kUnlike}}},
};

/// These take the place of the above.
constexpr Coded<WolfObject> kObjectsOfSpear[] = {
    {33, {"gibs-1", {"cage", kUnlike, kMadeSolid}, kBlocks}}, {38, {"gibs-2", {"cage", kUnlike, kMadeSolid}, kBlocks}},
    {45, {"gibs-3", {"cage", kUnlike, kMadeSolid}, kBlocks}}, {63, {"red-lamp", {"lantern"}}},
    {67, {"gibs-4", {"cage", kUnlike, kMadeSolid}, kBlocks}}, {68, {"gibs-5", {"cage", kUnlike, kMadeSolid}, kBlocks}},
    {69, {"gibs-6", {"cage", kUnlike, kMadeSolid}, kBlocks}},
};

/// Each code starts a run of eight: standing east, north, west, south, then patrolling the same ways.
struct Ranks {
    std::string_view name;
    std::string_view standIn;
    std::array<int, 3> firstCodes;  ///< By Difficulty.
};

constexpr Ranks kRanks[] = {{"guard", "guard", {108, 144, 180}},
                            {"officer", "officer", {116, 152, 188}},
                            {"ss", "heavy", {126, 162, 198}},
                            {"dog", "hound", {134, 170, 206}},
                            {"mutant", "lurker", {216, 234, 252}}};

/// Our boss drops the gold key, as does each of theirs whose death does not end the level.
constexpr Coded<WolfEnemy> kLoners[] = {
    {214, {"hans", {"boss"}}},
    {196, {"schabbs", {"boss", kUnlike}, Face::South, kEndsLevel}},
    {160, {"fake-hitler", {"officer", kUnlike}, Face::North}},
    {178, {"hitler", {"boss", kUnlike}, Face::South, kEndsLevel}},
    {215, {"giftmacher", {"boss", kUnlike}, Face::North, kEndsLevel}},
    {197, {"gretel", {"boss", kUnlike}, Face::North}},
    {179, {"fettgesicht", {"boss", kUnlike}, Face::South, kEndsLevel}},
    {224, {"blinky", {"lurker", kUnlike}, Face::East}},
    {225, {"clyde", {"lurker", kUnlike}, Face::East}},
    {226, {"pinky", {"lurker", kUnlike}, Face::East}},
    {227, {"inky", {"lurker", kUnlike}, Face::East}},
    {125, {"trans", {"boss", kUnlike}, std::nullopt}},
    {143, {"wilhelm", {"boss", kUnlike}, std::nullopt}},
    {142, {"ubermutant", {"boss", kUnlike}, std::nullopt}},
    {161, {"death-knight", {"boss", kUnlike}, std::nullopt}},
    {106, {"spectre", {"hound", kUnlike}, std::nullopt}},
    {107, {"angel", {"boss", kUnlike}, std::nullopt, kEndsLevel}},
};

template <class Meaning>
std::optional<Meaning> meaningOf(int code, std::span<const Coded<Meaning>> table) {
    const auto found = std::ranges::find(table, code, &Coded<Meaning>::code);
    return found == table.end() ? std::nullopt : std::optional(found->meaning);
}

}  // namespace

StandIn wolfWall(int code) {
    if (code <= std::ssize(kWalls)) return {kWalls[code - 1]};
    return {kWalls[code % kWalls.size()], kUnlike};
}

std::optional<WolfObject> wolfObject(int code, Edition edition) {
    const std::optional<WolfObject> ofSpear = meaningOf<WolfObject>(code, kObjectsOfSpear);
    return edition == Edition::Spear && ofSpear ? ofSpear : meaningOf<WolfObject>(code, kObjects);
}

std::optional<WolfEnemy> wolfEnemy(int code) {
    constexpr std::array kFacings{Face::East, Face::North, Face::West, Face::South};
    for (const Ranks& ranks : kRanks) {
        for (int difficulty = 0; difficulty < 3; ++difficulty) {
            const int step = code - ranks.firstCodes[difficulty];
            if (step < 0 || step >= 8) continue;
            return WolfEnemy{.name = ranks.name,
                             .standIn = {ranks.standIn},
                             .facing = kFacings[step % 4],
                             .patrols = step >= 4,
                             .lowestDifficulty = static_cast<Difficulty>(difficulty)};
        }
    }
    return meaningOf<WolfEnemy>(code, kLoners);
}

}  // namespace castellan
