#include "tools/editor/document/brush.hpp"

#include <algorithm>

#include "engine/core/flood.hpp"
#include "game/content/map_keys.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/heights.hpp"
#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {
namespace {

/// Such as the floor: a key that an area may give a cell too.
bool isSurfaceKey(const Fields::value_type& field) {
    return std::ranges::any_of(mapKeys(), [&](const MapKey& key) {
        return key.name == field.first && (key.scopes & scope::kArea) != 0 && (key.scopes & scope::kCell) != 0;
    });
}

Fields surfacesOf(Fields entry) {
    std::erase_if(entry, std::not_fn(isSurfaceKey));
    return entry;
}

/// What stays of an open cell as its occupant comes and goes: its surfaces and its machine.
Fields groundOf(const Fields& entry) {
    Fields ground = surfacesOf(entry);
    const std::size_t surfaces = ground.size();
    for (const MapKey& key : mapKeys()) {
        const bool isOfMachine = (key.scopes & ~(scope::kOpen | scope::kHazard)) == 0 && key.name != "turn";
        if (const auto field = entry.find(key.name); isOfMachine && field != entry.end()) ground.insert(*field);
    }
    if (const auto on = entry.find("on"); on != entry.end() && ground.size() > surfaces) ground.insert(*on);
    return ground;
}

bool isHeight(const Fields::value_type& field) {
    return isHeightKey(field.first);
}

Fields overlaid(Fields under, const Fields& over) {
    for (const auto& [key, value] : over) under[key] = value;
    return under;
}

/// Returns the cells that had any.
Grid<char> removeLooseThings(Document& document, std::span<const Cell> cells) {
    Grid<char> among(document.size());
    Grid<char> emptied(document.size());
    for (const Cell cell : cells) {
        if (among.contains(cell)) among[cell] = 1;
    }
    removeFromSection(document, "things", [&](int, Json thing) {
        const Cell cell = cellOf(thing);
        return among.contains(cell) && among[cell] != 0 && (emptied[cell] = 1) != 0;
    });
    return emptied;
}

Fields repainted(const Fields& entry, const Brush& brush) {
    const bool isBarePush = brush.fields.size() == 1 && isSet(brush.fields, "push");
    switch (brush.layer) {
        case Brush::Layer::Whole:
            return isBarePush && isWall(entry) && !isSet(entry, "exit") ? overlaid(entry, brush.fields) : brush.fields;
        case Brush::Layer::Occupant: return overlaid(groundOf(entry), brush.fields);
        case Brush::Layer::Surface: return isWall(entry) ? brush.fields : overlaid(entry, brush.fields);
        case Brush::Layer::Eraser: break;
    }
    return isOccupied(entry) ? groundOf(entry) : Fields{};
}

}  // namespace

Fields painted(const Fields& entry, const Brush& brush) {
    Fields heights;
    Fields rest;
    for (const auto& field : entry) (isHeight(field) ? heights : rest).insert(field);
    if (brush.fields.contains("side")) rest.erase("dim");
    rest = repainted(rest, brush);
    if (std::ranges::any_of(brush.fields, isHeight)) return rest;
    // A new door in a tall room is one cell high, as it is where an area makes the room tall.
    if (hasLintel(shapeOf(rest)) && !hasLintel(shapeOf(entry))) heights.erase(kHeightKeys.ceiling);
    return overlaid(rest, heights);
}

Brush pickedFrom(const Document& document, Cell cell) {
    Fields entry = document[cell];
    for (const Json thing : document.root()["things"]) {
        if (cellOf(thing) == cell) entry = fieldsOf(thing);
    }
    if (isOccupied(entry) && !isBuilt(entry)) {
        std::erase_if(entry, isSurfaceKey);
        for (const char* key : {"x", "y"}) entry.erase(key);
        return {Brush::Layer::Occupant, entry};
    }
    if (!isBuilt(entry)) std::erase_if(entry, isHeight);
    const bool isSurface = !entry.empty() && surfacesOf(entry) == entry;
    return {isSurface ? Brush::Layer::Surface : Brush::Layer::Whole, entry};
}

void paint(Document& document, std::span<const Cell> cells, const Brush& brush) {
    document.edit([&] {
        std::vector<Cell> targets(cells.begin(), cells.end());
        std::erase_if(targets, [&](Cell cell) { return !document.contains(cell); });
        if (isSet(brush.fields, "start") && !targets.empty()) targets = {targets.back()};
        if (brush.layer == Brush::Layer::Eraser || isWall(brush.fields)) {
            const Grid<char> emptied = removeLooseThings(document, targets);
            if (brush.layer == Brush::Layer::Eraser)
                std::erase_if(targets, [&](Cell cell) { return emptied[cell] != 0; });
        }
        std::vector<char> opens;
        for (const Fields& entry : document.entries())
            opens.push_back(static_cast<char>(isPlainWall(entry) && !isPlainWall(painted(entry, brush))));
        std::vector<Cell> opened = targets;
        std::erase_if(opened, [&](Cell cell) { return opens[document.kindAt(cell)] == 0; });
        changeCells(document, targets, [&](const Fields& entry) { return painted(entry, brush); });
        matchFloorsBeside(document, opened);
        liftLowCeilings(document, enclosing(targets));
    });
}

void placeFreely(Document& document, Vec2<double> place, const Brush& brush) {
    const Fields thing = overlaid(brush.fields, {{"x", numberText(place.x)}, {"y", numberText(place.y)}});
    addToSection(document, "things", std::array{textOf(thing)});
}

void drawRoom(Document& document, Rect room, const Brush& brush) {
    const Rect inside = grown(room, -1);
    std::vector<Cell> edge = cellsOf(room);
    std::erase_if(edge, [&](Cell cell) { return inside.contains(cell); });
    document.edit([&] {
        removeLooseThings(document, edge);
        changeCells(document, edge, [&](const Fields& entry) {
            if (isBuilt(entry) && !(isPlainWall(entry) && isPlainWall(brush.fields))) return entry;
            return painted(entry, {Brush::Layer::Whole, isPlainWall(brush.fields) ? brush.fields : kBrickWall});
        });
        changeCells(document, cellsOf(inside), [&](const Fields& entry) {
            const Fields cleared = isBuilt(entry) ? painted(entry, {}) : entry;
            return brush.layer == Brush::Layer::Surface ? painted(cleared, brush) : cleared;
        });
        liftLowCeilings(document, inside);
    });
}

std::vector<Cell> fillFrom(const Document& document, Cell cell, const Brush& brush) {
    if (!document.contains(cell)) return {};
    const bool wholeRoom = brush.layer == Brush::Layer::Surface && !isBuilt(document[cell]);
    std::vector<char> covers;
    for (const Fields& entry : document.entries()) {
        covers.push_back(static_cast<char>(wholeRoom ? !isBuilt(entry) : entry == document[cell]));
    }
    DistanceField field;
    field.flood(rectOf(document.size()), cell, [&](Cell, Cell to) { return covers[document.kindAt(to)] != 0; });
    std::vector<Cell> cells(field.reachedCount());
    for (int index = 0; index < field.reachedCount(); ++index) cells[index] = field.reached(index);
    return cells;
}

}  // namespace castellan::editor
