#include <fmt/core.h>

#include "game/content/campaign.hpp"
#include "game/content/definitions/definitions_reader.hpp"
#include "game/content/map_keys.hpp"
#include "game/content/map_reader.hpp"

namespace castellan {
namespace {

template <class Names>
std::string quotedList(const Names& names) {
    std::string list;
    for (const auto& name : names) list += (list.empty() ? "" : ", ") + jsonString(name);
    return '[' + list + ']';
}

std::string schemaOfNumber(const KeyType& type) {
    const std::string range =
        fmt::format(R"("type": "{}", "{}": {}, "maximum": {})", type.kind == KeyType::Integer ? "integer" : "number",
                    type.excludesLeast ? "exclusiveMinimum" : "minimum", type.least, type.most);
    return type.words.empty() ? range
                              : fmt::format(R"("anyOf": [{{{}}}, {{"enum": {}}}])", range, quotedList(type.words));
}

std::string schemaOfType(const KeyType& type) {
    const auto defined = [](const char* name) {
        return fmt::format(R"("allOf": [{{"$ref": "#/definitions/{}"}}])", name);
    };
    switch (type.kind) {
        case KeyType::Flag: return R"("type": "boolean")";
        case KeyType::Integer:
        case KeyType::Number: return schemaOfNumber(type);
        case KeyType::Word: return R"("enum": )" + quotedList(type.words);
        case KeyType::Text:
        case KeyType::Sound:
        case KeyType::Signal:
        case KeyType::Place:
        case KeyType::Ammunition:
        case KeyType::File: return R"("type": "string")";
        case KeyType::Signals: return R"("type": ["string", "array"], "minItems": 1, "items": {"type": "string"})";
        case KeyType::Angle: return R"("anyOf": [{"enum": )" + quotedList(kFaceNames) + R"(}, {"type": "number"}])";
        case KeyType::Exit: return R"("enum": [true, false, "secret"])";
        case KeyType::Texture: return defined("texture");
        case KeyType::Ceiling: return R"("anyOf": [{"const": "sky"}, {"$ref": "#/definitions/texture"}])";
        case KeyType::Music: return defined("musicName");
        case KeyType::Mesh: return defined("meshName");
        case KeyType::Thing: return defined("thingName");
        case KeyType::Item: return defined("itemName");
        case KeyType::Key: return defined("keyName");
        case KeyType::Weapon: return defined("weaponName");
        case KeyType::Compound: break;
    }
    return std::string(type.schema);
}

std::string schemaOfObject(std::string_view name, Scopes scopes) {
    std::string properties;
    std::vector<std::string_view> required;
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scopes) == 0) continue;
        const bool isWorded = !key.byDefault.empty() && key.byDefault != kRequired && !defaultOf(key);
        // "player" may give an angle alone.
        if (key.byDefault == kRequired && scopes != scope::kPlayer) required.push_back(key.name);
        properties +=
            fmt::format(R"({}      "{}": {{"description": {}, {}{}}})", properties.empty() ? "" : ",\n", key.name,
                        jsonString(isWorded ? fmt::format("{} Default: {}.", key.help, key.byDefault) : key.help),
                        defaultOf(key) ? fmt::format(R"("default": {}, )", key.byDefault) : "", schemaOfType(key.type));
    }
    // Each type of definition has further keys of its own.
    return fmt::format(
        "    \"{}\": {{\"type\": \"object\", \"required\": {}, \"additionalProperties\": {}, \"properties\": {{\n{}\n  "
        "  }}}}",
        name, quotedList(required), scopes == scope::kDefinition, properties);
}

std::string schemaFile(std::string_view kind, std::string_view root, std::string_view definitions) {
    return fmt::format(R"({{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "$comment": "Generated from game/content/map_keys.cpp.",
  "title": "Castellan {}",
  {},
  "definitions": {{
{}
  }}
}}
)",
                       kind, root, definitions);
}

}  // namespace

std::string mapSchema() {
    using namespace scope;
    std::string definitions;
    for (const auto& [name, scopes] : {std::pair{"map", kMap},
                                       {"entry", kEntry},
                                       {"thing", kThing | kPosition},
                                       {"player", kPlayer},
                                       {"area", kArea},
                                       {"lighting", kLighting},
                                       {"kit", kKit},
                                       {"statusBar", kStatusBar},
                                       {"definition", kDefinition},
                                       {"frames", kFrames},
                                       {"effect", kEffect}}) {
        definitions += schemaOfObject(name, scopes) + ",\n";
    }
    Reader reader;
    const Definitions builtIn = readDefinitions(reader, {});
    for (const auto& [name, kind] : {std::pair{"texture", KeyType::Texture},
                                     {"music", KeyType::Music},
                                     {"mesh", KeyType::Mesh},
                                     {"thing", KeyType::Thing},
                                     {"item", KeyType::Item},
                                     {"key", KeyType::Key},
                                     {"weapon", KeyType::Weapon}}) {
        definitions += fmt::format(R"(    "{}Name": {{"type": "string", "minLength": 1, "examples": {}}},)"
                                   "\n",
                                   name, quotedList(namesOfKind(kind, builtIn)));
    }
    definitions += fmt::format(R"(    "texture": {{
      "description": "\"#rrggbb\", a built-in name, an image file, or a sheet such as \"hero.json#walk\".",
      "anyOf": [{{"$ref": "#/definitions/textureName"}}, {{"$ref": "#/definitions/frames"}}, {{"$ref": "#/definitions/effect"}}]
    }},
    "grid": {{
      "type": "array", "minItems": 1, "maxItems": {0},
      "items": {{"type": ["string", "array"], "maxLength": {0}, "maxItems": {0}, "items": {{"type": ["integer", "string"]}}}}
    }})",
                               kGridLimit);
    return schemaFile(
        fmt::format("map, format {}", kMapFormat),
        R"("if": {"type": "array"}, "then": {"$ref": "#/definitions/grid"}, "else": {"$ref": "#/definitions/map"})",
        definitions);
}

std::string campaignSchema() {
    return schemaFile(
        fmt::format("campaign, format {}", kCampaignFormat), R"("allOf": [{"$ref": "#/definitions/campaign"}])",
        schemaOfObject("campaign", scope::kCampaign) + ",\n" + schemaOfObject("level", scope::kCampaignLevel));
}

}  // namespace castellan
