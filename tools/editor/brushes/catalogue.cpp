#include "tools/editor/brushes/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/face.hpp"
#include "game/content/built_in.hpp"

namespace castellan::editor {
namespace {

using Layer = Brush::Layer;

constexpr int kMostLegendEntries = 200;

std::vector<std::string> texturesIn(std::string_view folder) {
    std::vector<std::string> names;
    for (const auto& [name, file] : builtInFiles(Media::Texture)) {
        if (file.parent_path().filename() == folder) names.push_back(name);
    }
    return names;
}

class Shelves {
public:
    void begin(Shelf shelf, std::string heading, Layer layer) { next_ = {shelf, std::move(heading), "", {layer}}; }

    void add(std::string name, Fields fields) {
        swatches.push_back({next_.shelf, next_.heading, std::move(name), {next_.brush.layer, std::move(fields)}});
    }

    void addEach(const std::vector<std::string>& names, const char* key) {
        for (const std::string& name : names) add(name, {{key, jsonString(name)}});
    }

    std::vector<Swatch> swatches;

private:
    Swatch next_;
};

void addDoors(Shelves& shelves, const Definitions& definitions) {
    const auto add = [&](const char* name, const char* entry) { shelves.add(name, fieldsOf(parsed(entry)->root())); };
    shelves.begin(Shelf::Doors, "Doors", Layer::Whole);
    add("door", R"({"door": "door"})");
    add("gold door", R"({"door": "door-gold", "key": "gold"})");
    add("silver door", R"({"door": "door-silver", "key": "silver"})");
    add("iron door", R"({"door": "door-iron"})");
    for (const Definition& key : definitions.all) {
        if (key.category != Category::Item || !key.item.key || key.name == "gold-key" || key.name == "silver-key")
            continue;
        shelves.add("door for " + key.name, {{"door", "\"door-iron\""}, {"key", jsonString(key.name)}});
    }
    add("grate", R"({"grate": "grate"})");
    add("pushwall", R"({"push": true})");
    shelves.begin(Shelf::Doors, "Exits", Layer::Whole);
    add("exit switch", R"({"wall": "exit-switch", "exit": true})");
    add("secret exit switch", R"({"wall": "exit-switch", "exit": "secret"})");
    add("exit floor", R"({"exit": true})");
    shelves.begin(Shelf::Doors, "Machines", Layer::Whole);
    add("lever", R"({"wall": "lever"})");
    add("plate", R"({"floor": "plate"})");
    add("teleporter", R"({"floor": "teleporter"})");
    add("lift", R"({"floor": "lift", "moves-to": 1})");
    add("conveyor", R"({"conveyor": "east"})");
    add("steam jet", R"({"hazard": "steam"})");
    add("crusher", R"({"hazard": "crusher"})");
    add("molten floor", R"({"floor": "molten", "damage": 30})");
}

void addThings(Shelves& shelves, const Definitions& definitions) {
    shelves.begin(Shelf::Things, "Start and patrols", Layer::Occupant);
    shelves.add("start", {{"start", "true"}});
    for (const Face face : kFaces) {
        shelves.add(fmt::format("turn {}", castellan::nameOf(face)), {{"turn", jsonString(castellan::nameOf(face))}});
    }
    for (const auto& [category, heading] :
         {std::pair{Category::Enemy, "Enemies"}, {Category::Item, "Items"}, {Category::Scenery, "Scenery"}}) {
        shelves.begin(Shelf::Things, heading, Layer::Occupant);
        for (const Definition& definition : definitions.all) {
            if (definition.category == category && !definition.name.empty())
                shelves.addEach({definition.name}, "thing");
        }
    }
    shelves.addEach(builtInNames(Media::Mesh), "mesh");
}

void addLegend(Shelves& shelves, const Document& document) {
    int count = 0;
    for (const auto& own : document.legend().own()) {
        const Fields& entry = own.second;
        const auto offers = [&](const Swatch& swatch) { return swatch.brush.fields == entry; };
        if (document.generated.contains(own) || isSet(entry, "start") || std::ranges::any_of(shelves.swatches, offers))
            continue;
        if (++count > kMostLegendEntries) return;
        const Shelf shelf = isWall(entry)       ? Shelf::Walls
                            : isBuilt(entry)    ? Shelf::Doors
                            : isOccupied(entry) ? Shelf::Things
                                                : Shelf::Floors;
        shelves.begin(shelf, "In the legend", Layer::Whole);
        shelves.add(fmt::format("{} ({})", nameOf(entry), own.first), entry);
    }
}

}  // namespace

std::vector<Swatch> catalogueFor(const Document& document, const Definitions& definitions, const OwnFiles& own) {
    const std::vector<std::string>& images = own.images;
    Shelves shelves;
    shelves.begin(Shelf::Walls, "Your walls", Layer::Whole);
    shelves.addEach(images, "wall");
    shelves.begin(Shelf::Walls, "Walls", Layer::Whole);
    std::vector<std::string> walls = texturesIn("walls");
    std::erase_if(walls, [](const std::string& name) {
        return name.starts_with("door") || name.starts_with("exit-switch") || name.starts_with("lever") ||
               name == "grate" || name == "jamb";
    });
    shelves.addEach(walls, "wall");

    shelves.begin(Shelf::Floors, "Floors", Layer::Whole);
    shelves.add("bare floor", {});
    shelves.begin(Shelf::Floors, "Floors", Layer::Surface);
    shelves.addEach(images, "floor");
    shelves.addEach(texturesIn("floors"), "floor");
    shelves.begin(Shelf::Floors, "Ceilings", Layer::Surface);
    shelves.addEach({"sky"}, "ceiling");
    shelves.addEach(images, "ceiling");
    shelves.addEach(texturesIn("floors"), "ceiling");

    addDoors(shelves, definitions);
    addThings(shelves, definitions);
    shelves.begin(Shelf::Things, "Your sprites", Layer::Occupant);
    shelves.addEach(images, "sprite");
    shelves.begin(Shelf::Things, "Your models", Layer::Occupant);
    shelves.addEach(own.models, "mesh");
    addLegend(shelves, document);
    std::ranges::stable_sort(shelves.swatches, {}, &Swatch::shelf);
    return shelves.swatches;
}

}  // namespace castellan::editor
