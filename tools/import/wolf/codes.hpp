#pragma once

#include <optional>
#include <string_view>

#include "game/content/level.hpp"
#include "tools/import/wolf/edition.hpp"

// What the numbers in Wolfenstein 3D's maps mean, and what of ours stands in for each.
namespace castellan {

// Of plane 0.
inline constexpr int kFirstWolfDoor = 90;
inline constexpr int kLastWolfDoor = 101;

// Of plane 1.
inline constexpr std::uint16_t kFirstWolfStart = 19;
inline constexpr int kWolfSpear = 74;

/// Facing north, east, south or west.
inline bool isWolfStart(int code) {
    return code >= kFirstWolfStart && code < kFirstWolfStart + 4;
}

struct WolfDoor {
    enum class Lock : std::uint8_t { None, Gold, Silver, Third, Fourth, Lift };

    Lock lock = Lock::None;
    bool crossedEastWest = false;
};

inline WolfDoor wolfDoor(int code) {
    return {static_cast<WolfDoor::Lock>((code - kFirstWolfDoor) / 2), code % 2 == 0};
}

struct StandIn {
    std::string_view name;
    bool unlike = false;     ///< The report says so.
    bool madeSolid = false;  ///< The original blocks the way, and ours would not.
};

/// Scenery or a pickup.
struct WolfObject {
    std::string_view name;
    StandIn standIn;
    bool blocks = false;
};

struct WolfEnemy {
    std::string_view name;
    StandIn standIn;
    std::optional<Face> facing = Face::South;  ///< None if it sees all round.
    bool endsLevel = false;                    ///< By its death.
    bool patrols = false;
    Difficulty lowestDifficulty = Difficulty::Easy;
};

StandIn wolfWall(int code);

std::optional<WolfObject> wolfObject(int code, Edition edition);

std::optional<WolfEnemy> wolfEnemy(int code);

}  // namespace castellan
