#pragma once

#include <array>
#include <string_view>

// The keys of each object in a map, in the order that the formatter writes them. A test holds the schema to these.
namespace castellan {

template <class... Key>
constexpr auto keyList(Key... keys) {
    return std::array<std::string_view, sizeof...(keys)>{keys...};
}

inline constexpr auto kMapKeys =
    keyList("$schema", "format", "name", "par", "music", "palette", "include", "floor", "ceiling", "sky", "lighting",
            "kit", "player", "definitions", "legend", "grid", "areas", "things");

inline constexpr auto kLegendEntryKeys =
    keyList("wall", "dim", "north", "east", "south", "west", "push", "door", "key", "grate", "exit", "start", "thing",
            "sprite", "mesh", "texture", "material", "spin", "angle", "ambush", "patrol", "difficulty", "drops",
            "height", "lift", "solid", "turn", "floor", "ceiling", "light", "text");

inline constexpr auto kThingKeys =
    keyList("thing", "sprite", "mesh", "x", "y", "texture", "material", "spin", "angle", "ambush", "patrol",
            "difficulty", "drops", "height", "lift", "solid", "light", "text");

inline constexpr auto kPlayerKeys = keyList("x", "y", "angle");
inline constexpr auto kAreaKeys = keyList("x", "y", "width", "height", "floor", "ceiling", "ambient");
inline constexpr auto kLightingKeys = keyList("ambient", "fog");
inline constexpr auto kKitKeys = keyList("weapons", "ammo", "health");
inline constexpr auto kFramesKeys = keyList("frames", "seconds");
inline constexpr auto kEffectKeys = keyList("effect", "texture");
inline constexpr auto kCampaignKeys = keyList("$schema", "format", "name", "levels", "ending");
inline constexpr auto kCampaignLevelKeys = keyList("map", "text", "secret", "secret-text");

inline constexpr auto kEffectNames = keyList("tunnel", "flower", "kaleidoscope");
inline constexpr auto kDifficultyNames = keyList("easy", "medium", "hard");

}  // namespace castellan
