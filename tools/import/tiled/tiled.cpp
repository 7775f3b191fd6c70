#include "tools/import/importers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/import/tiled/conversion.hpp"

namespace castellan {
namespace {

constexpr std::size_t kMostFaultsNoted = 20;

void addMapProperties(TiledConversion& conversion) {
    Properties& properties = conversion.properties;
    Keys given = properties.read(conversion.map["properties"], scope::kMap | scope::kLighting);
    const Keys lighting = properties.accepted(takeKeys(given, scope::kLighting), scope::kLighting);
    Keys keys = properties.accepted(given, scope::kMap);
    if (!lighting.empty()) keys["lighting"] = '{' + membersOf(lighting) + '}';
    conversion.draft.name = Path(conversion.map.document().file()).stem().string();
    if (const auto name = keys.extract("name"))
        conversion.draft.name = parseDocument("", name.mapped())->root().string();
    if (!keys.empty()) conversion.draft.members.push_back(membersOf(keys));
}

void noteWhatIsLost(TiledConversion& conversion) {
    MapDraft& draft = conversion.draft;
    if (const std::string_view shape = conversion.map["orientation"].string(); !shape.empty() && shape != "orthogonal")
        draft.notes.push_back(fmt::format("the {} grid became a square one", shape.substr(0, 20)));
    for (const Layer& layer : conversion.layers) {
        if (layer.json["image"]) ++draft.tallies["left out image layers"];
        if (layer.tinted) ++draft.tallies["left out the tints of layers"];
    }
    conversion.properties.noteUnknown();
    const std::set<std::string>& faults = conversion.documents.faults;
    std::copy_n(faults.begin(), std::min(faults.size(), kMostFaultsNoted), std::back_inserter(draft.notes));
    if (faults.size() > kMostFaultsNoted)
        draft.notes.push_back(fmt::format("and {} more", faults.size() - kMostFaultsNoted));
}

bool isPartOfMap(Json root) {
    return root["type"].string() == "tileset" || root["type"].string() == "template";
}

}  // namespace

bool isFromTiled(Json root) {
    return isPartOfMap(root) ||
           (root["layers"].isArray() && (root["tiledversion"] || root["tilesets"] || root["tilewidth"]));
}

Import importTiled(Json root, const std::string& layer) {
    if (isPartOfMap(root))
        throw InputError(Code::BadFile,
                         fmt::format("it is a Tiled {}; name a map that uses it", root["type"].string()));
    checkKeyCounts(root);
    TiledConversion conversion(root);
    addMapProperties(conversion);
    addTileLayers(conversion, layer);
    addObjectLayers(conversion);
    addStart(conversion.draft, conversion.start, conversion.cells.writeTo(conversion.draft, conversion.properties));
    noteWhatIsLost(conversion);

    const Size size = conversion.cells.size();
    const std::string summary =
        fmt::format("the layer {}, {} x {}", listOf({conversion.walls.name()}), size.width, size.height);
    Import& import = conversion.import;
    import.maps.push_back(finish(std::move(conversion.draft), summary));
    import.inputs.assign(conversion.documents.inputs.begin(), conversion.documents.inputs.end());
    return std::move(import);
}

}  // namespace castellan
