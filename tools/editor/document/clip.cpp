#include "tools/editor/document/clip.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/face.hpp"
#include "game/content/map_keys.hpp"
#include "tools/editor/document/brush.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/file_paths.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/heights.hpp"
#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {
namespace {

using Location = Vec2<double>;

Location placeIn(const Fields& thing) {
    return {numberIn(thing, "x").value_or(0), numberIn(thing, "y").value_or(0)};
}

Fields placedAt(Fields thing, Location place) {
    thing["x"] = numberText(place.x);
    thing["y"] = numberText(place.y);
    return thing;
}

Fields shifted(const Fields& thing, Cell by) {
    return placedAt(thing, placeIn(thing) + Location{static_cast<double>(by.x), static_cast<double>(by.y)});
}

Cell cellHolding(Location place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

double transformedDegrees(double degrees, Transform transform) {
    switch (transform) {
        case Transform::Clockwise: return degrees + 90;
        case Transform::Anticlockwise: return degrees - 90;
        case Transform::FlipAcross: return 180 - degrees;
        case Transform::FlipDown: break;
    }
    return -degrees;
}

Face transformedFace(Face face, Transform transform) {
    return nearestFace(Angle::fromDegrees(transformedDegrees(angleOf(face).degrees(), transform)));
}

Location transformedPlace(Location place, Size size, Transform transform) {
    switch (transform) {
        case Transform::Clockwise: return {size.height - place.y, place.x};
        case Transform::Anticlockwise: return {place.y, size.width - place.x};
        case Transform::FlipAcross: return {size.width - place.x, place.y};
        case Transform::FlipDown: break;
    }
    return {place.x, size.height - place.y};
}

Fields withTransformedAngle(Fields entry, Transform transform) {
    entry["angle"] = angleText(transformedDegrees(degreesIn(entry, "angle"), transform));
    if (entry["angle"] == angleText(0)) entry.erase("angle");
    return entry;
}

void removeThingsIn(Document& document, Rect area) {
    removeFromSection(document, "things", [&](int, Json thing) { return area.contains(cellOf(thing)); });
}

/// Wall if most of the cells around are, and no open cell leads in: the commonest plain one along the edge.
Fields fillerFor(const Document& document, Rect vacated) {
    int wallsLessOthers = 0;
    bool isSealed = true;
    std::map<Fields, int> plainWalls{{kBrickWall, 0}};
    forEachCell(vacated, [&](Cell inside) {
        for (const Face face : kFaces) {
            const Cell outside = inside + stepOf(face);
            if (vacated.contains(outside)) continue;
            const Fields& beyond = document.contains(outside) ? document[outside] : document[inside];
            wallsLessOthers += isBuilt(beyond) ? 1 : -1;
            isSealed = isSealed && (isBuilt(beyond) || isBuilt(document[inside]) || !document.contains(outside));
            if (isPlainWall(beyond)) ++plainWalls[beyond];
        }
    });
    if (!isSealed || wallsLessOthers <= 0) return {};
    return std::ranges::max_element(plainWalls, {}, [](const auto& wall) { return wall.second; })->first;
}

Clip repointed(Clip clip, const Path& folder) {
    const auto repointAll = [&](Fields& fields) { fields = editor::repointed(fields, clip.folder, folder); };
    std::ranges::for_each(clip.entries, repointAll);
    std::ranges::for_each(clip.things, repointAll);
    for (AreaPiece& piece : clip.areas) repointAll(piece.area.fields);
    clip.folder = folder;
    return clip;
}

}  // namespace

Clip copyOf(const Document& document, Rect area) {
    const Cell corner{area.x, area.y};
    Clip clip{.cells = Grid<int>(area.size()), .entries = document.entries(), .areas = areasIn(document, area)};
    clip.folder = document.file().parent_path();
    forEachCell(area, [&](Cell cell) { clip.cells[cell - corner] = document.kindAt(cell); });
    for (const Json thing : document.root()["things"]) {
        if (area.contains(cellOf(thing))) clip.things.push_back(shifted(fieldsOf(thing), -corner));
    }
    const Json player = document.root()["player"];
    if (player["x"] && area.contains(cellOf(player))) clip.player = shifted(fieldsOf(player), -corner);
    const auto isStart = [&](int kind) { return isSet(clip.entries[kind], "start"); };
    if (player["angle"] && !player["x"] && std::ranges::any_of(clip.cells.values(), isStart)) {
        clip.player = fieldsOf(player);
    }
    return clip;
}

Clip withoutStart(Clip clip) {
    clip.player.reset();
    for (Fields& entry : clip.entries) entry = withoutStart(std::move(entry));
    return clip;
}

void clear(Document& document, Rect area) {
    document.edit([&] {
        changeCells(document, cellsOf(area), [](const Fields& entry) { return painted(entry, {}); });
        removeThingsIn(document, area);
        liftLowCeilings(document, area);
    });
}

void moveCells(Document& document, Rect from, const Clip& clip, Cell corner) {
    if (const Path folder = document.file().parent_path(); !clip.folder.empty() && clip.folder != folder)
        return moveCells(document, from, repointed(clip, folder), corner);
    const Rect target{corner.x, corner.y, clip.cells.width(), clip.cells.height()};
    // The vacated cells change in the same pass, so that legend entries on the move are never dropped on the way.
    CellChanges changes{clip.entries};
    changes.entries.push_back(fillerFor(document, from));
    forEachCell(from, [&](Cell cell) { changes.cells.emplace_back(cell, static_cast<int>(clip.entries.size())); });
    forEachCell(target, [&](Cell cell) { changes.cells.emplace_back(cell, clip.cells[cell - corner]); });
    const auto lands = [&](const Fields& thing) { return document.contains(cellHolding(placeIn(thing)) + corner); };
    std::vector<std::string> things;
    for (const Fields& thing : clip.things) {
        if (lands(thing)) things.push_back(textOf(shifted(thing, corner)));
    }
    document.edit([&] {
        setCells(document, changes);
        removeThingsIn(document, from);
        removeThingsIn(document, target);
        addToSection(document, "things", things);
        replaceAreas(document, from, target, clip.areas);
        liftLowCeilings(document, from);
        if (clip.player && !clip.player->contains("x")) {
            setSetting(document, "player", textOf(*clip.player));
        } else if (clip.player && lands(*clip.player)) {
            setSetting(document, "player", textOf(shifted(*clip.player, corner)));
        } else if (const Json player = document.root()["player"]; player["x"] && from.contains(cellOf(player))) {
            setSetting(document, "player", "");
        }
    });
}

Fields transformed(Fields entry, Transform transform, const HasFront& hasFront) {
    for (const MapKey& key : mapKeys()) {
        if (key.type.kind != KeyType::Angle || key.name == "angle" || !entry.contains(key.name)) continue;
        entry[std::string(key.name)] = angleText(transformedDegrees(degreesIn(entry, key.name), transform));
    }
    if (const std::optional<Face> up = faceIn(entry, "stairs"); up && transformedFace(*up, transform) != up)
        entry["stairs"] = jsonString(castellan::nameOf(transformedFace(*up, transform)));
    if (const std::optional<Face> way = faceIn(entry, "conveyor"))
        entry["conveyor"] = jsonString(castellan::nameOf(transformedFace(*way, transform)));
    Fields faces;
    for (const Face face : kFaces) {
        auto texture = entry.extract(std::string(castellan::nameOf(face)));
        if (texture) faces[std::string(castellan::nameOf(transformedFace(face, transform)))] = texture.mapped();
    }
    entry.merge(faces);
    const bool faced = entry.contains("angle") || isSet(entry, "start") || entry.contains("place") ||
                       entry.contains("mesh") || (entry.contains("thing") && hasFront(stringIn(entry, "thing")));
    return faced ? withTransformedAngle(std::move(entry), transform) : entry;
}

Clip transformed(Clip clip, Transform transform, const HasFront& hasFront) {
    const Size size = clip.cells.size();
    const bool onItsSide = transform == Transform::Clockwise || transform == Transform::Anticlockwise;
    Grid<int> cells(onItsSide ? Size{size.height, size.width} : size);
    const auto transformedCell = [&](Cell cell) {
        return cellHolding(transformedPlace({cell.x + 0.5, cell.y + 0.5}, size, transform));
    };
    forEachCell(rectOf(size), [&](Cell cell) { cells[transformedCell(cell)] = clip.cells[cell]; });
    for (AreaPiece& piece : clip.areas) {
        const Rect old = piece.area.cells;
        piece.area.cells =
            spanning(transformedCell({old.x, old.y}), transformedCell({old.right() - 1, old.bottom() - 1}));
        piece.area.fields = transformed(piece.area.fields, transform, hasFront);
    }
    clip.cells = std::move(cells);
    for (Fields& entry : clip.entries) entry = transformed(entry, transform, hasFront);
    const auto moved = [&](const Fields& thing) {
        return placedAt(thing, transformedPlace(placeIn(thing), size, transform));
    };
    for (Fields& thing : clip.things) thing = transformed(moved(thing), transform, hasFront);
    if (clip.player)
        clip.player = withTransformedAngle(clip.player->contains("x") ? moved(*clip.player) : *clip.player, transform);
    return clip;
}

}  // namespace castellan::editor
