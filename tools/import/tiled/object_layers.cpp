#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/map_reader.hpp"
#include "game/content/reading/validator.hpp"
#include "tools/import/tiled/conversion.hpp"

namespace castellan {
namespace {

/// Of the points of all outlines, the rows that their edges cross, and the cells that they fill.
constexpr double kOutlineWorkLimit = 8'000'000;
constexpr int kEllipseSides = 48;

/// An object, with all that it takes from its template.
struct MapObject {
    std::string name;
    std::string className;
    TilesetTile tile;
    Point size;
    double degrees = 0;
    bool isEllipse = false;
    Json polygon;
    Json polyline;
    Keys keys;
};

class ObjectPlacer {
public:
    explicit ObjectPlacer(TiledConversion& conversion) : conversion_(conversion), draft_(conversion.draft) {}

    void add(const Layer& layer, Json json) {
        const MapObject object =
            read(json, templateOf(json["template"]), conversion_.tilesets.tile(gidOf(json["gid"])));
        const Point pivot = conversion_.projection.toScreen({bounded(json["x"]), bounded(json["y"])}) + layer.offset -
                            conversion_.walls.offset;
        const auto toGrid = [&](Point fromPivot) {
            const Point cells = conversion_.projection.toCells(pivot + rotated(fromPivot, object.degrees));
            return cells - Point{1.0 * conversion_.origin.x, 1.0 * conversion_.origin.y};
        };
        std::vector<Point> outline = outlineOf(object);
        const Point centre = toGrid(object.tile.set != nullptr ? centreOfTile(object) : middleOf(outline));
        for (Point& point : outline) point = toGrid(point);
        if (object.polyline) outline.clear();

        Properties& properties = conversion_.properties;
        const Keys inherited =
            overlaid(properties.read(layer.json["properties"]), properties.read(object.tile.properties()));
        place(object, overlaid(inherited, object.keys), centre, outline);
    }

    std::vector<std::string> areas;

private:
    MapObject read(Json json, MapObject object, const TilesetTile& tile) {
        if (!json["name"].string().empty()) object.name = lowerCase(json["name"].string().substr(0, kNameLimitBytes));
        if (!classOf(json).empty()) object.className = classOf(json);
        if (tile.set != nullptr) object.tile = tile;
        const Point size{bounded(json["width"]), bounded(json["height"])};
        if (size != Point()) object.size = size;
        if (json["rotation"]) object.degrees = bounded(json["rotation"]);
        if (json["ellipse"] || json["polygon"] || json["polyline"]) {
            object.isEllipse = json["ellipse"].boolean();
            object.polygon = json["polygon"];
            object.polyline = json["polyline"];
        }
        object.keys = overlaid(object.keys, conversion_.properties.read(json["properties"]));
        return object;
    }

    MapObject templateOf(Json path) {
        if (path.string().empty()) return {};
        const auto [known, isNew] = templates_.try_emplace(path.string());
        if (!isNew) return known->second;
        const Json root = conversion_.documents.open(path, "template");
        const Json json = root["object"];
        return known->second = read(json, {}, conversion_.tilesets.tile(gidOf(json["gid"]), root["tileset"]));
    }

    /// On the screen, from the pivot, before it is turned. A tile object has none.
    std::vector<Point> outlineOf(const MapObject& object) {
        std::vector<Point> outline;
        if (object.tile.set != nullptr) return outline;
        const Point size = object.size;
        for (const Json point : object.polygon ? object.polygon : object.polyline)
            outline.push_back({bounded(point["x"]), bounded(point["y"])});
        for (int side = 0; side < kEllipseSides && object.isEllipse; ++side) {
            const Point unit = rotated({0.5, 0}, 360.0 * side / kEllipseSides) + Point{0.5, 0.5};
            outline.push_back({unit.x * size.x, unit.y * size.y});
        }
        if (outline.empty()) outline = {{}, {size.x, 0}, size, {0, size.y}};
        spend(static_cast<double>(outline.size()));
        for (Point& point : outline) point = conversion_.projection.toScreen(point);
        return outline;
    }

    static Point middleOf(const std::vector<Point>& outline) {
        const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
        return {(left.x + right.x) / 2, (top.y + bottom.y) / 2};
    }

    /// The tileset's offset grows with the picture.
    Point centreOfTile(const MapObject& object) {
        const Json tileset = object.tile.tileset();
        Point offset{bounded(tileset["tileoffset"]["x"]), bounded(tileset["tileoffset"]["y"])};
        Point size = object.size;
        if (size == Point() || offset != Point()) {
            const Size own = conversion_.tilesets.sizeOf(object.tile);
            if (size == Point()) size = {1.0 * own.width, 1.0 * own.height};
            if (own != Size()) offset = {offset.x * size.x / own.width, offset.y * size.y / own.height};
        }
        const Point anchor = anchorOf(tileset, conversion_.projection);
        return offset + Point{(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y};
    }

    void place(const MapObject& object, Keys keys, Point at, const std::vector<Point>& outline) {
        const std::array names{object.className, object.name, classOf(object.tile.details())};
        const auto thing =
            std::ranges::find_if(names, [&](const auto& name) { return conversion_.properties.isThing(name); });
        if (thing != names.end() && !namesThing(keys)) keys["thing"] = jsonString(*thing);
        const bool isStart = !namesThing(keys) && takeStart(keys, names);
        std::string kind = cellKindOf("", keys);
        for (const std::string& name : names) {
            if (!cellKindOf(name, {}).empty() && name != "floor" && !isStart && !namesThing(keys)) kind = name;
        }
        const Size grid = conversion_.cells.size();
        const bool inside = at.x >= 0 && at.y >= 0 && at.x < grid.width && at.y < grid.height;
        const bool isPicture = object.tile.set != nullptr && !isStart && kind.empty() && !namesThing(keys);
        if (!isPicture && !isStart && kind.empty() && !namesThing(keys) && !keys.empty() && addRegion(keys, outline))
            return;
        if (!inside) return leaveOut("left out objects outside the map");

        const Cell cell{static_cast<int>(at.x), static_cast<int>(at.y)};
        const auto picture = isPicture ? conversion_.tilesets.texture(object.tile) : std::nullopt;
        if (picture) keys["sprite"] = *picture;
        if (isStart) {
            const Start start{at, takeDegrees(keys, object.degrees)};
            if (conversion_.start) return leaveOut("left out starts after the first");
            conversion_.start = start;
        } else if (namesThing(keys)) {
            addThing(takeKeys(keys, scope::kThing), at, object.degrees);
        } else if (!kind.empty()) {
            keys = entryOfObject(object, kind, keys, cell);
        } else if (keys.empty()) {
            const std::string& name = names[0].empty() ? names[1] : names[0];
            return leaveOut(name.empty()
                                ? "left out objects with neither a name nor a class"
                                : fmt::format("left out the object \"{}\", which names no built-in thing", name));
        }
        if (!keys.empty()) conversion_.cells.lay(cell, conversion_.cells.idOf(keys));
    }

    Keys entryOfObject(const MapObject& object, const std::string& kind, Keys keys, Cell cell) {
        if (kind == "exit" && conversion_.cells.isOpen(cell)) return overlaid({{"exit", "true"}}, keys);
        // A pushwall with no picture keeps that of the wall that it is on, or else copies its neighbour.
        const std::optional<std::string> picture = conversion_.tilesets.texture(object.tile);
        if (kind == "pushwall" && !picture) return overlaid({{"push", "true"}}, keys);
        const std::string builtIn = kind == "exit"    ? "exit-switch"
                                    : kind == "wall"  ? "brick"
                                    : kind == "floor" ? "flagstone"
                                                      : kind;
        return entryOfKind(kind, std::move(keys), picture.value_or(jsonString(builtIn)), conversion_.properties);
    }

    void addThing(const Keys& given, Point at, double degrees) {
        const Keys& keys = conversion_.properties.accepted(given, scope::kThing);
        if (!namesThing(keys)) return;
        if (draft_.things.size() == kThingLimit)
            throw InputError(Code::TooLarge, fmt::format("it is over the limit of {} things", kThingLimit));
        const bool turns = degrees != 0 && !keys.contains("angle") && !keys.contains("sprite");
        keep(draft_.things,
             membersOf(keys) + ", " + positionMembers(at) + (turns ? ", " + angleMember("angle", degrees) : ""));
    }

    /// A shape gives an area the keys that an area has, and its cells the rest. False if it covers no cell's centre.
    bool addRegion(Keys keys, const std::vector<Point>& outline) {
        const Size grid = conversion_.cells.size();
        for (std::size_t i = 1; i < outline.size(); ++i)
            spend(std::min<double>(std::abs(outline[i].y - outline[i - 1].y), grid.height));
        const std::vector<Rect> rects = cellsInside(outline, grid);
        if (rects.empty()) return false;
        const std::string ofArea =
            membersOf(conversion_.properties.accepted(takeKeys(keys, scope::kArea), scope::kArea));
        const CellEntries::Id id = conversion_.cells.idOf(keys);
        for (const Rect rect : rects) {
            if (!ofArea.empty()) {
                keep(areas, fmt::format(R"("x": {}, "y": {}, "width": {}, "height": {}, {})", rect.x, rect.y,
                                        rect.width, rect.height, ofArea));
            }
            if (id == 0) continue;
            spend(rect.width * rect.height);
            forEachCell(rect, [&](Cell cell) { conversion_.cells.lay(cell, id); });
        }
        return true;
    }

    void leaveOut(const std::string& note) { ++draft_.tallies[note]; }

    void keep(std::vector<std::string>& list, std::string item) {
        bytes_ += item.size();
        list.push_back(std::move(item));
        if (bytes_ <= kJsonLimitBytes) return;
        throw InputError(Code::TooLarge,
                         fmt::format("once converted, it is over the limit of {} MiB", kJsonLimitBytes / kMebibyte));
    }

    void spend(double work) {
        if (work_ += work; work_ <= kOutlineWorkLimit) return;
        throw InputError(Code::TooLarge,
                         fmt::format("its shapes are over the limit of {} points and cells", kOutlineWorkLimit));
    }

    TiledConversion& conversion_;
    MapDraft& draft_;
    std::map<std::string_view, MapObject> templates_;
    std::size_t bytes_ = 0;
    double work_ = 0;
};

}  // namespace

bool takeStart(Keys& keys, std::span<const std::string> names) {
    if (const auto flag = keys.extract("start")) return flag.mapped() == "true";
    return std::ranges::any_of(names, [](const std::string& name) {
        return name.find("start") != std::string::npos || name.starts_with("player") || name == "spawn";
    });
}

double takeDegrees(Keys& keys, double otherwise) {
    const auto angle = keys.extract("angle");
    if (!angle) return otherwise;
    std::erase(angle.mapped(), '"');
    return compassDegrees(angle.mapped()).value_or(parseNumber(angle.mapped()).value_or(otherwise));
}

void addObjectLayers(TiledConversion& conversion) {
    int count = 0;
    for (const Layer& layer : conversion.layers) count += layer.json["objects"].size();
    if (count > 2 * kThingLimit)
        throw InputError(Code::TooLarge, fmt::format("it is over the limit of {} objects", 2 * kThingLimit));
    ObjectPlacer placer(conversion);
    for (const Layer& layer : conversion.layers) {
        for (const Json object : layer.json["objects"]) placer.add(layer, object);
    }
    std::string areas;
    for (const std::string& area : placer.areas) areas += '{' + area + "},";
    if (!areas.empty()) conversion.draft.members.push_back(R"("areas": [)" + areas + ']');
}

}  // namespace castellan
