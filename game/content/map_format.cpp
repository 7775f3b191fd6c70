#include "game/content/map_format.hpp"

#include <algorithm>
#include <span>

#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

using KeyOrder = std::span<const std::string_view>;

constexpr std::size_t kWidestDefinition = 110;

/// Those among `keys` first, in that order; then the rest as they were.
std::vector<Json> ordered(Json container, KeyOrder keys) {
    const auto rank = [&](Json item) { return std::find(keys.begin(), keys.end(), lowerCase(item.key().string())); };
    std::vector<Json> items;
    for (const Json item : container) items.push_back(item);
    if (container.isObject())
        std::stable_sort(items.begin(), items.end(), [&](Json a, Json b) { return rank(a) < rank(b); });
    return items;
}

/// An area's "x" and "height" come earlier than a thing's.
KeyOrder keysOf(Json object) {
    using namespace scope;
    static const auto kOfArea = keyNames(kArea);
    static const auto kOfEffect = keyNames(kEffect);
    static const auto kOfOthers = keyNames(kEntry | kPosition | kLighting | kKit | kFrames);
    return object["width"] ? kOfArea : object["effect"] ? kOfEffect : kOfOthers;
}

std::string keyPrefixOf(Json item) {
    return item.key() ? jsonString(item.key().string()) + ": " : "";
}

std::string enclosed(Json container, const std::string& inside) {
    return container.isArray() ? '[' + inside + ']' : '{' + inside + '}';
}

std::string oneLine(Json value, bool reorder) {
    if (value.isString()) return jsonString(value.string());
    if (!value.isArray() && !value.isObject()) return std::string(value.source());
    std::string inside;
    for (const Json item : ordered(value, reorder ? keysOf(value) : KeyOrder())) {
        inside += (inside.empty() ? "" : ", ") + keyPrefixOf(item) + oneLine(item, reorder);
    }
    return enclosed(value, inside);
}

template <class FormatItem>
std::string lineEach(Json container, KeyOrder keys, int depth, FormatItem formatItem) {
    if (container.size() == 0) return oneLine(container, false);
    const std::string margin = '\n' + std::string(2 * static_cast<std::size_t>(depth), ' ');
    std::string inside;
    for (const Json item : ordered(container, keys)) {
        inside += (inside.empty() ? "" : ",") + margin + "  " + keyPrefixOf(item) + formatItem(item);
    }
    return enclosed(container, inside + margin);
}

std::string definition(Json value, int depth) {
    std::string line = oneLine(value, false);
    if (line.size() + 2 * static_cast<std::size_t>(depth) <= kWidestDefinition) return line;
    return lineEach(value, {}, depth, [&](Json item) { return definition(item, depth + 1); });
}

/// Rows of numbers line up in columns.
std::string grid(Json rows, int depth) {
    std::size_t widest = 0;
    for (const Json row : rows) {
        for (const Json cell : row) widest = std::max(widest, cell.isNumber() ? cell.source().size() : 0);
    }
    return lineEach(rows, {}, depth, [&](Json row) {
        if (!row.isArray()) return oneLine(row, false);
        std::string inside;
        for (const Json cell : row) {
            const std::string text = oneLine(cell, false);
            inside += (inside.empty() ? "" : ",") + std::string(widest - std::min(widest, text.size()), ' ') + text;
        }
        return enclosed(row, inside);
    });
}

/// The value of one of a map's own keys, such as "things".
std::string formatSection(std::string_view key, Json value) {
    if (key == "grid") return grid(value, 1);
    if (key == "definitions") return lineEach(value, {}, 1, [](Json item) { return definition(item, 2); });
    if (key == "legend" || key == "things" || key == "areas") return lineEach(value, {}, 1, formatEntry);
    return formatEntry(value);
}

}  // namespace

std::string formatMap(Json map) {
    if (map.isArray()) return grid(map, 0) + '\n';
    return lineEach(map, keyNames(scope::kMap), 0,
                    [](Json value) { return formatSection(lowerCase(value.key().string()), value); }) +
           '\n';
}

std::string formatEntry(Json value) {
    return oneLine(value, true);
}

}  // namespace castellan
