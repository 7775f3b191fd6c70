#include "tools/editor/document/height_layout.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/level.hpp"

namespace castellan::editor {
namespace {

Written writtenIn(const Fields& fields) {
    Written written;
    for (const Surface surface : kSurfaces) {
        const auto height =
            fields.contains(kHeightKeys[surface]) ? numberIn(fields, kHeightKeys[surface]) : std::nullopt;
        if (height && std::abs(*height) <= kHeightLimit) written.heights[surface] = Fixed::nearest(*height);
    }
    if (fields.contains("ceiling")) written.openToSky = lowerCase(stringIn(fields, "ceiling")) == "sky";
    return written;
}

}  // namespace

Fixed HeightArea::heightAt(Cell cell, Surface surface) const {
    if (surface != Surface::Floor || !stairs) return *heights[surface];
    Area area;
    area.cells = cells;
    area.floorHeight = heights.floor;
    area.stairs = stairs;
    return area.floorHeightAt(cell);
}

std::array<Cell, 4> HeightArea::corners() const {
    const Cell last{cells.right() - 1, cells.bottom() - 1};
    return {Cell{cells.x, cells.y}, {last.x, cells.y}, {cells.x, last.y}, last};
}

HeightArea HeightArea::over(Rect others) const {
    HeightArea area = *this;
    area.cells = others;
    if (!stairs) return area;
    area.heights.floor = kSkyHeight;
    for (const Cell corner : area.corners())
        area.heights.floor = std::min(*area.heights.floor, heightAt(corner, Surface::Floor));
    if ((looksEastOrWest(*stairs) ? others.width : others.height) == 1) area.stairs.reset();
    return area;
}

bool HeightArea::isInRange() const {
    return std::ranges::all_of(kSurfaces, [&](Surface surface) {
        const auto fits = [&](Cell corner) { return abs(heightAt(corner, surface)) <= kHeightLimit; };
        return !heights[surface] || std::ranges::all_of(corners(), fits);
    });
}

HeightArea heightAreaOf(const AreaText& whole, int position, Rect grid) {
    const AreaText text = cropped(whole, grid);
    HeightArea area{writtenIn(text.fields), text.cells, faceIn(text.fields, "stairs"), position};
    if (area.stairs) area.heights.floor = area.heights.floor.value_or(0);
    area.isOnlyHeights = std::ranges::all_of(text.fields, [](const auto& field) { return isHeightKey(field.first); });
    return area;
}

HeightLayout::HeightLayout(const Document& map)
    : document(map), texts(areasOf(map)), isUnderSky(lowerCase(map.root()["ceiling"].string()) == "sky") {
    for (const AreaText& text : texts)
        areas.push_back(heightAreaOf(text, static_cast<int>(areas.size()), rectOf(map.size())));
    readEntries();
}

void HeightLayout::readEntries() {
    entries.clear();
    for (const Fields& entry : document.entries()) entries.push_back({writtenIn(entry), shapeOf(entry)});
}

Patch<Sources> HeightLayout::sourcesIn(Rect bounds) {
    Patch<Sources> sources(bounds);
    work += std::ssize(areas) + std::int64_t{bounds.width} * bounds.height;
    for (int index = 0; index < std::ssize(areas); ++index) {
        const HeightArea& area = areas[index];
        const Rect cells = intersection(area.cells, bounds);
        if (cells.empty()) continue;
        work += std::int64_t{cells.width} * cells.height;
        for (const Surface surface : kSurfaces) {
            if (area.heights[surface]) forEachCell(cells, [&](Cell cell) { sources[cell].heights[surface] = index; });
        }
        if (area.openToSky) forEachCell(cells, [&](Cell cell) { sources[cell].sky = index; });
    }
    return sources;
}

Fixed HeightLayout::heightOf(Cell cell, const Entry& entry, const Sources& sources, Surface surface) const {
    if (entry.heights[surface]) return *entry.heights[surface];
    const int source = ignoresAreas(entry, surface) ? kNoArea : sources.heights[surface];
    if (source != kNoArea) return areas[source].heightAt(cell, surface);
    if (surface == Surface::Ceiling) return heightOf(cell, entry, sources, Surface::Floor) + 1;
    return surface == Surface::Floor ? 0 : -kSkyHeight;
}

Patch<CellHeights> HeightLayout::resolve(Rect bounds) {
    Patch<Sources> sources = sourcesIn(bounds);
    Patch<CellHeights> cells(bounds);
    forEachCell(bounds, [&](Cell cell) {
        const Entry& entry = entryAt(cell);
        const Sources& from = sources[cell];
        CellHeights& result = cells[cell];
        for (const Surface surface : kSurfaces) {
            result.heights[surface] = heightOf(cell, entry, from, surface);
            result.isWritten[surface] =
                entry.heights[surface] || (!ignoresAreas(entry, surface) && from.heights[surface] != kNoArea);
        }
        result.shape = entry.shape;
        result.openToSky = entry.openToSky.value_or(from.sky == kNoArea ? isUnderSky : *areas[from.sky].openToSky);
        result.isStep = !entry.heights.floor && from.heights.floor != kNoArea && areas[from.heights.floor].stairs;
    });
    return cells;
}

}  // namespace castellan::editor
