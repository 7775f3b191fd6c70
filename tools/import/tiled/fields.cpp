#include "tools/import/tiled/fields.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace castellan {

std::vector<Json> layersHolding(Json parent, Words keys) {
    std::vector<Json> layers;
    for (const Json layer : parent["layers"]) {
        const auto holds = [&](std::string_view key) { return static_cast<bool>(layer[key]); };
        if (std::any_of(keys.begin(), keys.end(), holds)) layers.push_back(layer);
        const std::vector<Json> grouped = layersHolding(layer, keys);
        layers.insert(layers.end(), grouped.begin(), grouped.end());
    }
    return layers;
}

std::uint32_t storedTile(Json value) {
    return value.number() >= 0 && value.number() <= UINT32_MAX ? static_cast<std::uint32_t>(value.number()) : 0;
}

std::string classOf(Json object) {
    return lowerCase((object["class"].string().empty() ? object["type"] : object["class"]).string());
}

Json property(Json object, std::string_view name) {
    for (const Json entry : object["properties"]) {
        if (lowerCase(entry["name"].string()) == name) return entry["value"];
    }
    return object["properties"][name];
}

}  // namespace castellan
