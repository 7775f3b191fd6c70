#pragma once

#include "game/content/map_reader.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace castellan::fuzz {

/// The texts of a level whose built-in definitions are a few short ones: the real ones take far longer than a map.
inline std::vector<SourceText> briefTexts(const std::string& map) {
    static const std::vector<SourceText> kTexts{
        {scratchFile("map.json").string(), ""},
        {"data/definitions/enemies.json", projectFile("tests/fuzz/seeds/definitions.json")},
        {"data/legend.json", projectFile("data/legend.json")},
        {"data/walls.json", R"({"walls": ["brick", "wood"]})"},
        {"data/definitions/weapons.json", "{}"},
        {"data/definitions/items.json", "{}"},
        {"data/definitions/scenery.json", "{}"},
        {"data/definitions/effects.json", "{}"}};
    std::vector<SourceText> texts = kTexts;
    texts.front().text = map;
    return texts;
}

}  // namespace castellan::fuzz
