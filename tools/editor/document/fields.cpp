#include "tools/editor/document/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "game/content/map_format.hpp"

namespace castellan::editor {
namespace {

SharedJson valueIn(const Fields& fields, std::string_view key) {
    const auto found = fields.find(key);
    return parsed(found == fields.end() ? "null" : found->second);
}

bool hasAny(const Fields& fields, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return isSet(fields, key); });
}

bool isKnownKey(std::string_view key) {
    return std::ranges::count(mapKeys(), key, &MapKey::name) != 0;
}

}  // namespace

SharedJson parsed(std::string text, const Path& file) {
    Problems ignored;
    return std::make_shared<JsonDocument>(file.string(), std::move(text), ignored);
}

Fields fieldsOf(Json object) {
    Fields fields;
    if (!object.isObject()) return fields;
    for (const Json value : object) {
        const std::string key = lowerCase(value.key().string());
        fields[isKnownKey(key) ? key : std::string(value.key().string())] = formatEntry(value);
    }
    return fields;
}

std::string textOf(const Fields& fields) {
    std::string members;
    for (const auto& [key, value] : fields) members += (members.empty() ? "" : ",") + jsonString(key) + ':' + value;
    return formatEntry(parsed('{' + members + '}')->root());
}

std::string stringIn(const Fields& fields, std::string_view key) {
    return std::string(valueIn(fields, key)->root().string());
}

std::optional<double> numberIn(const Fields& fields, std::string_view key) {
    const SharedJson value = valueIn(fields, key);
    return value->root().isNumber() ? std::optional(value->root().number()) : std::nullopt;
}

bool isSet(const Fields& fields, std::string_view key) {
    const auto found = fields.find(key);
    return found != fields.end() && found->second != "false";
}

std::optional<Face> faceIn(const Fields& fields, std::string_view key) {
    if (!fields.contains(key)) return std::nullopt;
    const std::string word = lowerCase(stringIn(fields, key));
    for (const Face face : kFaces) {
        if (word == castellan::nameOf(face)) return face;
    }
    return std::nullopt;
}

double degreesIn(const Fields& fields, std::string_view key) {
    const std::optional<Face> face = faceIn(fields, key);
    return face ? angleOf(*face).degrees() : numberIn(fields, key).value_or(0);
}

Fields withField(Fields fields, const std::string& key, const std::string& value) {
    fields[key] = value;
    if (value.empty()) fields.erase(key);
    return fields;
}

std::string shownOf(const std::string& value) {
    const SharedJson json = parsed(value);
    return json->root().isString() ? std::string(json->root().string()) : value;
}

std::string numberText(double number) {
    return fmt::format("{}", std::round(number * 1e4) / 1e4 + 0.0);
}

std::string heightText(Fixed height) {
    const auto number = static_cast<double>(height);
    const double decimals = Fixed::nearest(std::round(number * 1e4) / 1e4) == height ? 1e4 : 1e5;
    return fmt::format("{}", std::round(number * decimals) / decimals + 0.0);
}

std::string angleText(double degrees) {
    degrees -= 360 * std::floor(degrees / 360);
    const Face face = nearestFace(Angle::fromDegrees(degrees));
    return degrees == angleOf(face).degrees() ? jsonString(castellan::nameOf(face)) : numberText(degrees);
}

bool isHeightKey(std::string_view key) {
    return key == "floor-height" || key == "ceiling-height" || key == "top" || key == "stairs";
}

Shape shapeOf(const Fields& entry) {
    if (isSet(entry, "push")) return Shape::Block;
    return isWall(entry) ? Shape::Wall : isBuilt(entry) ? Shape::Panel : Shape::Open;
}

bool isWall(const Fields& entry) {
    return hasAny(entry, {"wall", "push"});
}

bool isPlainWall(const Fields& entry) {
    return isWall(entry) && !hasAny(entry, {"push", "exit"});
}

const PanelKind* panelKindIn(const Fields& entry) {
    return panelKindOf([&](const std::string& key) { return entry.contains(key); });
}

bool isBuilt(const Fields& entry) {
    return isWall(entry) || panelKindIn(entry) != nullptr;
}

bool isOccupied(const Fields& entry) {
    return hasAny(entry, {"thing", "sprite", "mesh", "start", "turn"});
}

Fields withoutStart(Fields entry) {
    if (entry.erase("start") != 0 && !isOccupied(entry)) entry.erase("angle");
    return entry;
}

std::string nameOf(const Fields& entry) {
    if (isSet(entry, "start")) return "start";
    if (isSet(entry, "push")) return "pushwall";
    if (!isOccupied(entry) && entry.contains("hazard")) return stringIn(entry, "hazard");
    if (!isOccupied(entry) && entry.contains("conveyor")) return "conveyor";
    if (!isOccupied(entry) && entry.contains("teleport")) return "teleporter";
    const PanelKind* panel = panelKindIn(entry);
    const std::string built(panel != nullptr ? panel->key : "wall");
    for (const char* key : {"thing", "sprite", "mesh", built.c_str(), "floor", "ceiling"}) {
        if (!entry.contains(key)) continue;
        const std::string name = stringIn(entry, key);
        return name.empty() ? key : name;
    }
    return isSet(entry, "exit") ? "exit" : isSet(entry, "turn") ? "turning point" : "floor";
}

}  // namespace castellan::editor
