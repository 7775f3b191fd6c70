#include "tools/import/tiled/objects.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/definitions/definitions_reader.hpp"
#include "game/content/map_keys.hpp"
#include "tools/import/tiled/fields.hpp"

namespace castellan {
namespace {

/// In cells. Tiled gives pixels: the top left corner of a shape, but the bottom left of a tile.
Vec2<double> centreOfObject(Json map, Json object) {
    const double halfHeight = object["height"].number() / (object["gid"] ? -2 : 2);
    return {(object["x"].number() + object["width"].number() / 2) / std::max(1.0, map["tilewidth"].number()),
            (object["y"].number() + halfHeight) / std::max(1.0, map["tileheight"].number())};
}

double degreesOfObject(Json object) {
    const Json angle = property(object, "angle");
    return compassDegrees(angle.string()).value_or((angle ? angle : object["rotation"]).number());
}

std::string thingOptions(Json object) {
    std::string options = degreesOfObject(object) == 0 ? "" : ", " + angleMember("angle", degreesOfObject(object));
    for (const std::string_view flag : {"ambush", "patrol"}) {
        if (property(object, flag).boolean()) options += fmt::format(R"(, "{}": true)", flag);
    }
    const std::string difficulty = lowerCase(property(object, "difficulty").string());
    if (std::count(kDifficultyNames.begin(), kDifficultyNames.end(), difficulty) > 0) {
        options += fmt::format(R"(, "difficulty": "{}")", difficulty);
    }
    return options;
}

}  // namespace

std::optional<Start> addObjects(Json map, const Grid<std::uint8_t>& open, Tilesets& tilesets, MapDraft& draft,
                                Import& import) {
    Reader reader;
    const Definitions definitions = readDefinitions(reader, {});
    const auto isThing = [&](const std::string& name) {
        return definitions.find(name) != kNoDefinition && definitions[definitions.find(name)].placeable();
    };
    const auto isStart = [](const std::string& name) {
        return name.find("start") != std::string::npos || name.starts_with("player") || name == "spawn";
    };
    std::optional<Start> start;
    for (const Json layer : layersHolding(map, {"objects"})) {
        for (const Json object : layer["objects"]) {
            const std::uint32_t tile = tileNumber(storedTile(object["gid"]));
            const std::array names{classOf(object), lowerCase(object["name"].string()),
                                   classOf(tilesets.details(tile))};
            const Vec2<double> at = centreOfObject(map, object);
            const auto thing = std::find_if(names.begin(), names.end(), isThing);
            const bool inside = at.x >= 0 && at.y >= 0 && at.x < draft.cells.width() && at.y < draft.cells.height();
            std::optional<std::string> sprite;
            if (!inside) {
                ++draft.tallies["left out objects outside the map"];
            } else if (thing != names.end()) {
                draft.things.push_back(
                    fmt::format(R"("thing": "{}", {}{})", *thing, positionMembers(at), thingOptions(object)));
            } else if (!start && std::any_of(names.begin(), names.end(), isStart)) {
                start = Start{at, degreesOfObject(object)};
            } else if (std::count(names.begin(), names.end(), "exit") > 0) {
                const Cell cell{static_cast<int>(at.x), static_cast<int>(at.y)};
                draft.cells[cell] = open[cell] != 0 ? "!" : "X";
                if (open[cell] != 0) draft.legend["!"] = R"("exit": true)";
            } else if (sprite = tile == 0 ? std::nullopt : tilesets.texture(tile, import); sprite) {
                draft.things.push_back(fmt::format(R"("sprite": "{}", {})", *sprite, positionMembers(at)));
            } else if (names[0].empty() && names[1].empty()) {
                ++draft.tallies["left out objects with neither a name nor a class"];
            } else {
                ++draft.tallies[fmt::format("left out the object \"{}\", which names no built-in thing",
                                            names[0].empty() ? names[1] : names[0])];
            }
        }
    }
    return start;
}

}  // namespace castellan
