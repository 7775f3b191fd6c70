// From legend entries and areas to the tile map: each cell's kind, heights and material.
#include <fmt/core.h>

#include <map>

#include "engine/core/flood.hpp"
#include "game/content/areas.hpp"
#include "game/content/map/passes.hpp"

namespace castellan {
namespace {

bool isBetweenWalls(const TileMap& map, Cell cell, Face face) {
    return map[cell + stepOf(face)].isMasonry() && map[cell - stepOf(face)].isMasonry();
}

/// Other panels count only where walls do not decide, so that both a fence and a row of gates come out right.
bool runsNorthSouth(const TileMap& map, Cell cell) {
    if (isBetweenWalls(map, cell, Face::South)) return true;
    return !isBetweenWalls(map, cell, Face::East) && !map[cell + stepOf(Face::South)].isClear() &&
           !map[cell + stepOf(Face::North)].isClear();
}

/// The value of one key in each cell: from its own entry, else from the last area that has the key.
template <class Value>
class Layer {
public:
    Layer(const Level& level, Value Surfaces::*field, Value unset = {})
        : level_(level),
          field_(field),
          unset_(unset),
          areas_(level, [&](const Area& area) { return area.*field != unset; }) {}

    /// Null if the cell's own entry has the key, or if nothing does.
    const Area* areaAt(Cell cell) const { return level_.typeAt(cell).*field_ != unset_ ? nullptr : areas_[cell]; }
    Value operator[](Cell cell) const {
        const Area* area = areaAt(cell);
        return area != nullptr ? area->*field_ : level_.typeAt(cell).*field_;
    }

private:
    const Level& level_;
    Value Surfaces::*field_;
    Value unset_;
    LastAreas areas_;
};

void setHeights(Level& level) {
    const Layer floors(level, &Surfaces::floorHeight);
    const Layer ceilings(level, &Surfaces::ceilingHeight);
    const Layer tops(level, &Surfaces::top);
    TileMap& map = level.map;
    forEachCell(map.bounds(), [&](Cell cell) {
        Tile& tile = map.tiles[cell];
        const CellType& type = level.typeAt(cell);
        const Area* area = floors.areaAt(cell);
        const bool hasLintel = tile.shape == Shape::Panel || tile.shape == Shape::Block;
        tile.floor = area != nullptr ? area->floorHeightAt(cell) : floors[cell].value_or(0);
        const Fixed highestFloor = std::max(tile.floor, type.movesTo.value_or(tile.floor));
        tile.ceiling = (hasLintel ? type.ceilingHeight : ceilings[cell]).value_or(highestFloor + 1);
        if (tile.shape == Shape::Wall) tile.ceiling = std::max(tile.ceiling, tile.floor);
        tile.top = tops[cell].value_or(tile.ceiling);
        map.isLevel =
            map.isLevel && tile.floor == 0 && tile.ceiling == 1 && tile.top <= 1 && !type.movesTo && !type.hasCrusher();
    });
    forEachCell(map.bounds(), [&](Cell cell) {
        Tile& tile = map.tiles[cell];
        tile.top = map.isLevel ? 1 : std::max(tile.top, highestCeilingAround(map, cell));
    });
}

void reportLowCeilings(Reader& reader, const Level& level, const MapSource& source) {
    const auto isLow = [&](Cell cell) { return level.map[cell].ceiling < level.map[cell].floor; };
    forEachCell(level.map.bounds(), [&](Cell cell) {
        if (!isLow(cell) || isLow(cell - Cell{1, 0}) || isLow(cell - Cell{0, 1}) || !reader.wants(Code::BadValue))
            return;
        reader.report(
            {Code::BadValue, source.placeOf(cell),
             fmt::format(R"(at ({}, {}) the ceiling, at {:.4g}, is below the floor, at {:.4g}; "ceiling-height" )"
                         "counts from 0, not from the floor, so raise it in this cell's entry or area",
                         cell.x, cell.y, static_cast<double>(level.map[cell].ceiling),
                         static_cast<double>(level.map[cell].floor)),
             cell});
    });
}

/// What each cell shows on its steps and lintels or, if it is a wall, above its first cell.
class Sides {
public:
    Sides(Reader& reader, const Level& level)
        : textures_(reader.textures),
          level_(level),
          sides_(level, &Surfaces::side, kNoTexture),
          uppers_(level, &Surfaces::upper, kNoTexture) {
        if (level.map.isLevel && level.doors.empty()) return;
        // In a level map only jambs show them.
        DistanceField field(level.map.bounds());
        nearestWalls_ = Grid<Cell>(level.cells.size(), {kNone, kNone});
        forEachCell(level.map.bounds(), [&](Cell cell) {
            if (level.map[cell].shape == Shape::Wall && level.typeAt(cell).plainFaces) field.addSource(cell);
        });
        field.spread([](Cell /*from*/, Cell /*to*/) { return true; }, level.map.isLevel ? 1 : kUnreached);
        for (int index = 0; index < field.reachedCount(); ++index) {
            const Cell cell = field.reached(index);
            nearestWalls_[cell] = field.costTo(cell) == 0 ? cell : nearestWalls_[field.cameFrom(cell)];
        }
    }

    Faces at(Cell cell) {
        const CellType& type = level_.typeAt(cell);
        if (type.kind.isMasonry() && uppers_[cell] != kNoTexture) return facesOf(uppers_[cell], kNoTexture);
        if (type.kind.isMasonry() && type.upperFaces) return *type.upperFaces;
        if (type.kind.shape != Shape::Wall && sides_[cell] != kNoTexture) {
            const Area* area = sides_.areaAt(cell);
            // An area's sides are for its steps. A doorway in it still matches its wall.
            if (area == nullptr || type.kind.isClear())
                return facesOf(sides_[cell], area != nullptr ? area->dim : type.dim);
        }
        const Cell wall = nearestWalls_.contains(cell) ? nearestWalls_[cell] : Cell{kNone, kNone};
        if (!level_.cells.contains(wall)) return level_.materials.front().faces;
        const bool isLintel = !type.kind.isClear() && uppers_[wall] != kNoTexture;
        return isLintel ? facesOf(uppers_[wall], kNoTexture) : *level_.typeAt(wall).plainFaces;
    }

private:
    Faces facesOf(TextureId lit, TextureId dim) {
        if (dim == kNoTexture) {
            const auto [darkened, isNew] = darkened_.try_emplace(lit);
            if (isNew) darkened->second = textures_.darkened(lit);
            dim = darkened->second;
        }
        return {dim, lit, dim, lit};
    }

    TextureTable& textures_;
    const Level& level_;
    Layer<TextureId> sides_;
    Layer<TextureId> uppers_;
    Grid<Cell> nearestWalls_;
    std::map<TextureId, TextureId> darkened_;
};

void setMaterials(Reader& reader, Level& level) {
    const Faces outer{level.outerWallDim, level.outerWall, level.outerWallDim, level.outerWall};
    level.materials = {{outer, outer, level.floor, level.ceiling}};
    const Layer floors(level, &Surfaces::floor, kNoTexture);
    const Layer ceilings(level, &Surfaces::ceiling, kNoTexture);
    Sides sides(reader, level);
    std::map<Material, int> known{{level.materials.front(), 0}};
    const auto indexOf = [&](const Material& material) {
        const auto [found, isNew] = known.try_emplace(material, static_cast<int>(known.size()));
        if (isNew) level.materials.push_back(material);
        if (isNew) level.usedMaterials.push_back(found->second);
        return found->second;
    };
    level.usedMaterials = {0};
    int index = 0;
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        const Material material{type.faces, sides.at(cell), floors[cell] == kNoTexture ? level.floor : floors[cell],
                                ceilings[cell] == kNoTexture ? level.ceiling : ceilings[cell]};
        if (material != level.materials[index]) index = indexOf(material);
        if (type.usedFaces || type.usedFloor != kNoTexture) {
            const int used =
                indexOf({type.usedFaces.value_or(material.faces), material.sides,
                         type.usedFloor == kNoTexture ? material.floor : type.usedFloor, material.ceiling});
            level.usedMaterials[index] = used;
        }
        level.map.tiles[cell].material = index;
        level.map.tiles[cell].openToSky = material.ceiling == kOpenSky;
    });
}

}  // namespace

void layOutTiles(Reader& reader, Level& level, const MapSource& source) {
    TileMap& map = level.map;
    map.tiles = Grid<Tile>(level.cells.size());
    std::vector<Cell> fixedPanels;
    forEachCell(map.bounds(), [&](Cell cell) {
        const Tile& tile = map.tiles[cell] = level.typeAt(cell).kind;
        if (tile.shape == Shape::Panel) (tile.isDoor ? level.doors : fixedPanels).push_back(cell);
        if (tile.shape == Shape::Block) level.pushwalls.push_back(cell);
    });
    setHeights(level);
    reportLowCeilings(reader, level, source);
    setMaterials(reader, level);

    for (const std::vector<Cell>* cells : {&level.doors, &fixedPanels}) {
        for (const Cell cell : *cells) {
            map.tiles[cell].mover = static_cast<int>(map.panels.size());
            map.panels.push_back({runsNorthSouth(map, cell)});
        }
    }
    for (const Cell cell : level.pushwalls) {
        map.tiles[cell].mover = static_cast<int>(map.blocks.size());
        map.blocks.push_back({map[cell].material, {cell.x, cell.y}, map[cell].ceiling});
    }
}

}  // namespace castellan
