#include "tools/editor/document/object_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "game/content/map_keys.hpp"
#include "tools/editor/document/includes.hpp"

namespace castellan::editor {
namespace {

void becomeObject(Document& document) {
    if (!document.root().isArray()) return;
    const ByteRange rows = document.root().bytes();
    const std::string newline = document.text().find("\r\n") == std::string::npos ? "\n" : "\r\n";
    document.splice({{{rows.begin, rows.begin}, '{' + newline + "\"grid\": "}, {{rows.end, rows.end}, newline + '}'}});
}

void setAndSplice(Document& document, Json object, std::string_view key, const std::string& value,
                  std::span<const std::string_view> order) {
    Splices splices;
    setMember(splices, object, key, value, order);
    document.splice(std::move(splices));
}

/// Leaves it as it was written if it already has that value, or is no number.
void setNumber(Splices& splices, Json number, double value) {
    if (number.isNumber() && number.number() != value) splices.push_back({number.bytes(), numberText(value)});
}

}  // namespace

int wholePart(Json number) {
    constexpr double kFarOutside = 1e6;
    return static_cast<int>(std::clamp(std::floor(number.number()), -kFarOutside, kFarOutside));
}

void setSetting(Document& document, std::string_view key, const std::string& value) {
    if (value.empty() && !document.root()[key]) return;
    document.edit([&] {
        becomeObject(document);
        setAndSplice(document, document.root(), key, value, keyNames(scope::kMap));
    });
}

void addInclude(Document& document, const std::string& file) {
    document.edit([&] {
        becomeObject(document);
        document.splice(addingInclude(document.root(), file));
    });
}

void setSettingField(Document& document, std::string_view key, std::string_view field, const std::string& value) {
    const Json object = document.root()[key];
    if (!object.isObject()) {
        if (!value.empty()) setSetting(document, key, textOf({{std::string(field), value}}));
    } else if (value.empty() && object.size() == 1 && object[field] && key != "lighting") {
        setSetting(document, key, "");
    } else {
        setAndSplice(document, object, field, value, {});
    }
}

void addToSection(Document& document, std::string_view section, std::span<const std::string> lines) {
    if (lines.empty()) return;
    document.edit([&] {
        const bool isLegend = section == "legend";
        if (!document.root()[section]) setSetting(document, section, isLegend ? "{}" : "[]");
        const Json container = document.root()[section];
        if (isLegend ? !container.isObject() : !container.isArray()) {
            throw InputError(Code::BadValue, fmt::format("\"{}\" must be mended in the text first", section));
        }
        Splices splices;
        insertItems(splices, container, container.size(), lines, true);
        document.splice(std::move(splices));
    });
}

void setItemField(Document& document, std::string_view section, int position, std::string_view field,
                  const std::string& value) {
    const Json item = document.root()[section].at(position);
    const Scopes scopes = section == "areas" ? scope::kArea : scope::kThing | scope::kPosition;
    if (item.isObject()) setAndSplice(document, item, field, value, keyNames(scopes));
}

void removeFromSection(Document& document, std::string_view section,
                       const std::function<bool(int position, Json item)>& isDoomed) {
    Splices splices;
    removeItems(splices, document.root()[section], isDoomed);
    document.splice(std::move(splices));
}

Cell cellOf(Json placed) {
    return {wholePart(placed["x"]), wholePart(placed["y"])};
}

void reframePlaces(Document& document, Rect bounds) {
    removeFromSection(document, "things", [&](int, Json thing) { return !bounds.contains(cellOf(thing)); });
    const Json player = document.root()["player"];
    if (player["x"] && !bounds.contains(cellOf(player))) setSetting(document, "player", "");

    Splices splices;
    const auto shift = [&](Json placed) {
        setNumber(splices, placed["x"], placed["x"].number() - bounds.x);
        setNumber(splices, placed["y"], placed["y"].number() - bounds.y);
    };
    shift(document.root()["player"]);
    for (const Json thing : document.root()["things"]) shift(thing);
    document.splice(std::move(splices));
}

}  // namespace castellan::editor
