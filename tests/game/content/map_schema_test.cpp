#include <fmt/core.h>

#include "game/content/map_keys.hpp"
#include "game/content/reading/reader.hpp"
#include "tests/game/content/maps.hpp"

using namespace castellan;

namespace {

Path projectFolder() {
    return SOURCE_FOLDER;
}

/// A map that is in order but for this value of a key that takes numbers.
std::string mapGiving(const MapKey& key, double value) {
    const auto with = [&](std::map<std::string_view, std::string> members) {
        members[key.name] = fmt::format("{}", value);
        std::string text;
        for (const auto& [name, json] : members) text += fmt::format(R"("{}": {},)", name, json);
        return text;
    };
    if ((key.scopes & scope::kMap) != 0) return roomWith(with({}));
    if ((key.scopes & scope::kLighting) != 0) return roomWith(R"("lighting": {)" + with({}) + '}');
    if ((key.scopes & scope::kKit) != 0) return roomWith(R"("kit": {)" + with({}) + '}');
    if ((key.scopes & scope::kFrames) != 0) return roomWith(R"("floor": {)" + with({{"frames", R"(["wood"])"}}) + '}');
    if ((key.scopes & scope::kArea) != 0) {
        return roomWith(R"("areas": [{)" + with({{"x", "1"}, {"y", "1"}, {"width", "1"}, {"height", "1"}}) + "}]");
    }
    if ((key.scopes & (scope::kThing | scope::kPosition)) != 0) {
        return roomWith(R"("things": [{)" + with({{"x", "2"}, {"y", "1"}, {"mesh", R"("orrery")"}}) + "}]");
    }
    if (key.scopes == scope::kHazard)
        return roomWith(R"("legend": {"x": {)" + with({{"hazard", R"("steam")"}}) + "}}", "x");
    return roomWith(R"("legend": {"x": {)" + with({}) + "}}", "x");
}

}  // namespace

TEST_CASE("write the schemas", "[.schemas]") {
    CHECK_NOTHROW(writeFileAtomically(projectFolder() / "data/map.schema.json", mapSchema()));
    CHECK_NOTHROW(writeFileAtomically(projectFolder() / "data/campaign.schema.json", campaignSchema()));
}

TEST_CASE("the schemas are those that the table of keys gives, and refer only to what they define") {
    INFO("to write them again: build/bin/test_content '[schemas]'");
    for (const auto& [file, text] :
         {std::pair{"data/map.schema.json", mapSchema()}, {"data/campaign.schema.json", campaignSchema()}}) {
        Reader reader;
        const Json root = reader.files.openBuiltIn(file);
        REQUIRE(reader.problems.empty());
        const bool isCurrent = root.document().text() == text;
        CHECK(isCurrent);
        constexpr std::string_view kReference = "#/definitions/";
        for (std::size_t at = text.find(kReference); at != text.npos; at = text.find(kReference, at)) {
            at += kReference.size();
            CHECK(root["definitions"].member(text.substr(at, text.find('"', at) - at)));
        }
    }
}

TEST_CASE("the loader takes each number to the ends of its row's range, and no further") {
    for (const MapKey& key : mapKeys()) {
        if (key.type.kind != KeyType::Number && key.type.kind != KeyType::Integer) continue;
        const auto isRefused = [&](double value) {
            const Problems problems = readText(mapGiving(key, value)).problems;
            return std::ranges::any_of(problems, [&](const Problem& problem) {
                return problem.code == Code::BadValue &&
                       problem.message.starts_with(jsonString(key.name) + " should be");
            });
        };
        CAPTURE(key.name, key.scopes);
        CHECK(isRefused(key.type.least) == key.type.excludesLeast);
        CHECK_FALSE(isRefused(key.type.most));
        CHECK(isRefused(key.type.least - 1));
        CHECK(isRefused(key.type.most + 1));
    }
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
    const std::string text =
        readFile(projectFolder() / "docs/maps.md", kMebibyte) + readFile(projectFolder() / "docs/props.md", kMebibyte);
    for (const std::string_view key :
         keyNames(scope::kMap | scope::kEntry | scope::kArea | scope::kLighting | scope::kKit)) {
        CAPTURE(key);
        CHECK(text.find('`' + std::string(key) + '`') != std::string::npos);
    }
}
