#include "tools/import/wolf/codes.hpp"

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

struct Object {
    int code;
    StandIn standIn;
};

constexpr Object kObjects[] = {{23, {"scrap", "puddle"}},
                               {24, {"barrel"}},
                               {25, {"table"}},
                               {26, {"lamp"}},
                               {27, {"chandelier"}},
                               {28, {"chains", "hanged man", true}},
                               {29, {"bread"}},
                               {30, {"pillar"}},
                               {31, {"plant"}},
                               {32, {"scrap", "bones"}},
                               {33, {"lectern", "sink"}},
                               {34, {"plant"}},
                               {35, {"globe", "urn"}},
                               {36, {"table"}},
                               {37, {"lantern"}},
                               {38, {"chains", "hanging pans"}},
                               {39, {"armour"}},
                               {40, {"cage", "", true}},
                               {41, {"cage", "", true}},
                               {42, {"scrap", "bones"}},
                               {43, {"gold-key"}},
                               {44, {"silver-key"}},
                               {45, {"crate", "bed"}},
                               {46, {"books", "basket"}},
                               {47, {"meal"}},
                               {48, {"medkit"}},
                               {49, {"ammo"}},
                               {50, {"repeater-pickup"}},
                               {51, {"gatling-pickup"}},
                               {52, {"coins"}},
                               {53, {"goblet"}},
                               {54, {"casket"}},
                               {55, {"crown"}},
                               {56, {"extra-life"}},
                               {57, {"scrap", "gore"}},
                               {58, {"barrel"}},
                               {59, {"well"}},
                               {60, {"well"}},
                               {61, {"scrap", "gore"}},
                               {62, {"flag"}},
                               {63, {"lectern", "sign"}},
                               {64, {"scrap"}},
                               {65, {"scrap"}},
                               {66, {"scrap"}},
                               {67, {"chains", "hanging pans"}},
                               {68, {"boiler"}},
                               {69, {"anvil", "spear rack"}},
                               {70, {"chains", "vines"}},
                               {71, {"pillar"}},
                               {72, {"ammo-crate"}},
                               {73, {"boiler", "truck"}},
                               {74, {"books", "spear"}},
                               {124, {"scrap", "corpse"}}};

/// Each code starts a run of eight: standing east, north, west, south, then patrolling the same ways.
struct Ranks {
    std::string_view name;
    std::array<int, 3> firstCodes;  ///< By Difficulty.
};

constexpr Ranks kRanks[] = {{"guard", {108, 144, 180}},
                            {"officer", {116, 152, 188}},
                            {"heavy", {126, 162, 198}},
                            {"hound", {134, 170, 206}},
                            {"lurker", {216, 234, 252}}};

}  // namespace

StandIn wolfWall(int code) {
    if (code <= std::ssize(kWalls)) return {kWalls[code - 1]};
    return {kWalls[code % kWalls.size()], "wall of another game"};
}

std::optional<StandIn> wolfObject(int code) {
    for (const Object& object : kObjects) {
        if (object.code == code) return object.standIn;
    }
    return std::nullopt;
}

std::optional<WolfEnemy> wolfEnemy(int code) {
    constexpr std::array kFacings{Face::East, Face::North, Face::West, Face::South};
    for (const Ranks& ranks : kRanks) {
        for (int difficulty = 0; difficulty < 3; ++difficulty) {
            const int step = code - ranks.firstCodes[difficulty];
            if (step < 0 || step >= 8) continue;
            return WolfEnemy{{ranks.name}, kFacings[step % 4], step >= 4, static_cast<Difficulty>(difficulty)};
        }
    }
    if (code == 214) return WolfEnemy{{"boss"}};
    if (code == 178 || code == 179 || code == 196 || code == 197 || code == 215)
        return WolfEnemy{{"boss", "later boss"}};
    if (code == 160) return WolfEnemy{{"officer", "decoy boss"}};
    if (code >= 224 && code <= 227) return WolfEnemy{{"lurker", "ghost"}};
    return std::nullopt;
}

}  // namespace castellan
