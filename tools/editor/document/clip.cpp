#include "tools/editor/document/clip.hpp"

#include <cmath>

#include "engine/core/face.hpp"
#include "tools/editor/document/cell_edits.hpp"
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

double turnedDegrees(double degrees, Turn turn) {
    switch (turn) {
        case Turn::Clockwise: return degrees + 90;
        case Turn::Anticlockwise: return degrees - 90;
        case Turn::FlipAcross: return 180 - degrees;
        case Turn::FlipDown: break;
    }
    return -degrees;
}

Location turnedPlace(Location place, Size size, Turn turn) {
    switch (turn) {
        case Turn::Clockwise: return {size.height - place.y, place.x};
        case Turn::Anticlockwise: return {place.y, size.width - place.x};
        case Turn::FlipAcross: return {size.width - place.x, place.y};
        case Turn::FlipDown: break;
    }
    return {place.x, size.height - place.y};
}

Fields withTurnedAngle(Fields entry, Turn turn) {
    entry["angle"] = angleText(turnedDegrees(degreesIn(entry, "angle"), turn));
    if (entry["angle"] == angleText(0)) entry.erase("angle");
    return entry;
}

void removeThingsIn(Document& document, Rect area) {
    removeFromSection(document, "things", [&](int, Json thing) { return area.contains(cellOf(thing)); });
}

/// The cells of `cleared` change in the same pass, so that legend entries on the move are never dropped on the way.
void pasteOver(Document& document, const Clip& clip, Cell corner, Rect cleared) {
    CellChanges changes{clip.entries};
    changes.entries.emplace_back();
    forEachCell(cleared, [&](Cell cell) { changes.cells.emplace_back(cell, static_cast<int>(clip.entries.size())); });
    forEachCell(rectOf(clip.cells.size()),
                [&](Cell cell) { changes.cells.emplace_back(corner + cell, clip.cells[cell]); });
    const auto lands = [&](const Fields& thing) { return document.contains(cellHolding(placeIn(thing)) + corner); };
    std::vector<std::string> things;
    for (const Fields& thing : clip.things) {
        if (lands(thing)) things.push_back(textOf(shifted(thing, corner)));
    }
    document.edit([&] {
        setCells(document, changes);
        removeThingsIn(document, cleared);
        removeThingsIn(document, {corner.x, corner.y, clip.cells.width(), clip.cells.height()});
        addToSection(document, "things", things);
        if (clip.player && lands(*clip.player)) setSetting(document, "player", textOf(shifted(*clip.player, corner)));
    });
}

}  // namespace

Clip copyOf(const Document& document, Rect area) {
    const Cell corner{area.x, area.y};
    Clip clip{Grid<int>(area.size()), document.entries()};
    forEachCell(area, [&](Cell cell) { clip.cells[cell - corner] = document.kindAt(cell); });
    for (const Json thing : document.root()["things"]) {
        if (area.contains(cellOf(thing))) clip.things.push_back(shifted(fieldsOf(thing), -corner));
    }
    const Json player = document.root()["player"];
    if (player["x"] && area.contains(cellOf(player))) clip.player = shifted(fieldsOf(player), -corner);
    return clip;
}

Clip withoutStart(Clip clip) {
    clip.player.reset();
    for (Fields& entry : clip.entries) entry = withoutStart(std::move(entry));
    return clip;
}

void paste(Document& document, const Clip& clip, Cell corner) {
    pasteOver(document, clip, corner, {});
}

void clear(Document& document, Rect area) {
    pasteOver(document, {}, {}, area);
}

void replaceArea(Document& document, Rect from, const Clip& clip, Cell corner) {
    pasteOver(document, clip, corner, from);
}

Fields turned(Fields entry, Turn turn, const HasFront& hasFront) {
    if (entry.contains("turn")) entry["turn"] = angleText(turnedDegrees(degreesIn(entry, "turn"), turn));
    Fields faces;
    for (const Face face : kFaces) {
        auto texture = entry.extract(std::string(castellan::nameOf(face)));
        const Face now = nearestFace(Angle::fromDegrees(turnedDegrees(angleOf(face).degrees(), turn)));
        if (texture) faces[std::string(castellan::nameOf(now))] = texture.mapped();
    }
    entry.merge(faces);
    const bool faced = entry.contains("angle") || isSet(entry, "start") || entry.contains("mesh") ||
                       (entry.contains("thing") && hasFront(stringIn(entry, "thing")));
    return faced ? withTurnedAngle(std::move(entry), turn) : entry;
}

Clip turned(Clip clip, Turn turn, const HasFront& hasFront) {
    const Size size = clip.cells.size();
    const bool onItsSide = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    Grid<int> cells(onItsSide ? Size{size.height, size.width} : size);
    forEachCell(rectOf(size), [&](Cell cell) {
        cells[cellHolding(turnedPlace({cell.x + 0.5, cell.y + 0.5}, size, turn))] = clip.cells[cell];
    });
    clip.cells = std::move(cells);
    for (Fields& entry : clip.entries) entry = turned(entry, turn, hasFront);
    const auto moved = [&](const Fields& thing) { return placedAt(thing, turnedPlace(placeIn(thing), size, turn)); };
    for (Fields& thing : clip.things) thing = turned(moved(thing), turn, hasFront);
    if (clip.player) clip.player = withTurnedAngle(moved(*clip.player), turn);
    return clip;
}

}  // namespace castellan::editor
