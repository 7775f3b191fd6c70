#include <set>

#include "engine/core/system.hpp"
#include "game/content/map_keys.hpp"
#include "game/content/reading/reader.hpp"
#include "tests/game/content/maps.hpp"

using namespace castellan;

namespace {

using Names = std::set<std::string_view>;

template <std::size_t Count>
Names namesOf(const std::array<std::string_view, Count>& keys) {
    return {keys.begin(), keys.end()};
}

Names keysOf(Json schema) {
    Names keys;
    for (const Json property : schema["properties"]) {
        CAPTURE(property.key().string());
        CHECK((property["description"] || property["$ref"]));
        keys.insert(property.key().string());
    }
    return keys;
}

}  // namespace

TEST_CASE("the schemas describe exactly the keys that the loader reads") {
    Reader reader;
    const Json map = reader.files.openBuiltIn("data/map.schema.json")["definitions"];
    CHECK(keysOf(map["map"]) == namesOf(kMapKeys));
    CHECK(keysOf(map["entry"]) == namesOf(kLegendEntryKeys));
    CHECK(keysOf(map["thing"]) == namesOf(kThingKeys));
    CHECK(keysOf(map["player"]) == namesOf(kPlayerKeys));
    CHECK(keysOf(map["area"]) == namesOf(kAreaKeys));
    CHECK(keysOf(map["lighting"]) == namesOf(kLightingKeys));
    CHECK(keysOf(map["kit"]) == namesOf(kKitKeys));
    CHECK(keysOf(map["frames"]) == namesOf(kFramesKeys));
    CHECK(keysOf(map["effect"]) == namesOf(kEffectKeys));
    const Json campaign = reader.files.openBuiltIn("data/campaign.schema.json");
    CHECK(keysOf(campaign) == namesOf(kCampaignKeys));
    CHECK(keysOf(campaign["properties"]["levels"]["items"]) == namesOf(kCampaignLevelKeys));
}

TEST_CASE("the loader takes every value that the schema suggests") {
    Reader reader;
    const Json map = reader.files.openBuiltIn("data/map.schema.json")["definitions"];
    const auto accepts = [](Json values, const std::string& before, const std::string& after) {
        REQUIRE(values.size() > 0);
        std::string things;
        for (const Json value : values) {
            things += things.empty() ? "" : ",";
            things.append(R"({"x": 2.5, "y": 1.5, )").append(before).append(value.source()).append(after);
        }
        cleanLevel(readText(roomWith(R"("things": [)" + things + "]")));
    };
    accepts(map["textureName"]["examples"], R"("sprite": )", "}");
    accepts(map["thingName"]["examples"], R"("thing": )", "}");
    accepts(map["itemName"]["examples"], R"("thing": "guard", "drops": )", "}");
    accepts(map["thing"]["properties"]["difficulty"]["enum"], R"("thing": "guard", "difficulty": )", "}");
    accepts(map["effect"]["properties"]["effect"]["enum"], R"("sprite": {"texture": "wood", "effect": )", "}}");
    cleanLevel(
        readText(roomWith(R"("kit": {"weapons": )" + std::string(map["weaponName"]["examples"].source()) + "}")));
    for (const Json name : map["musicName"]["examples"])
        cleanLevel(readText(roomWith("\"music\": " + std::string(name.source()))));
    for (const Json name : map["meshName"]["examples"])
        CHECK(builtInFiles(Media::Mesh).contains(std::string(name.string())));
}

TEST_CASE("the numbered walls keep their meaning") {
    Reader reader;
    const Json walls = reader.files.openBuiltIn("data/walls.json")["walls"];
    std::string names;
    for (const Json name : walls) names.append(name.string()).append(" ");
    CHECK(names ==
          "brick concrete wood granite dungeon sandstone panelling bookcase iron-plate rock timber damask firebrick "
          "pipes granite-banner granite-window granite-shield granite-ivy dungeon-moss dungeon-cell dungeon-chains "
          "dungeon-drain sandstone-banner sandstone-window sandstone-clock sandstone-pillar panelling-portrait "
          "panelling-map iron-vent iron-gauges furnace gears ");
    for (const Json name : walls) CHECK(builtInFiles(Media::Texture).contains(std::string(name.string())));
}

TEST_CASE("the manual names every key") {
    const std::string text = readFile(canonical(builtInFolder() / "data").parent_path() / "docs/maps.md", kMebibyte);
    for (const Names& keys :
         {namesOf(kMapKeys), namesOf(kLegendEntryKeys), namesOf(kThingKeys), namesOf(kAreaKeys), namesOf(kKitKeys)}) {
        for (const std::string_view key : keys) {
            CAPTURE(key);
            CHECK(text.find('`' + std::string(key) + '`') != std::string::npos);
        }
    }
}
