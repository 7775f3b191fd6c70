#include "engine/render/bands.hpp"

namespace castellan {
namespace {

/// Adds what the masonry on the near side leaves bare of each face: a part under its ceiling, and one over its roof.
class BandList {
public:
    BandList(const Scene& scene, Face face, const Section& before, Bands& bands)
        : scene_(scene), face_(face), before_(before), bands_(bands), bareFrom_(before.floor) {}

    void addFaces(int material, Fixed low, Fixed high, Fixed anchor) {
        add(scene_.textureOf(material, face_), low, high, anchor);
    }

    void addSides(int material, Fixed low, Fixed high, Fixed anchor = 0) {
        add(scene_.sideOf(material, face_), low, high, anchor);
    }

    void addWall(int material, Fixed floor, Fixed top) {
        addSides(material, before_.floor, std::min(floor, top), floor);
        addFaces(material, floor, std::min(floor + 1, top), floor);
        addSides(material, floor + 1, top, floor);
    }

    /// In place of whatever is added later at the same heights.
    void addJamb(const Tile& door, Fixed anchor) {
        addSides(door.material, door.floor, door.ceiling, anchor);
        bareFrom_ = door.ceiling;
    }

private:
    void add(int texture, Fixed low, Fixed high, Fixed anchor) {
        const ImageView* image = &scene_.textures[texture];
        append({image, std::max(low, bareFrom_), std::min(high, before_.ceiling), anchor, before_.isWall});
        append({image, std::max(low, before_.top), high, anchor, true});
    }

    void append(const Band& band) {
        if (band.low >= band.high) return;
        if (bands_.count > 0) {
            Band& below = bands_.all[bands_.count - 1];
            if (below.texture == band.texture && below.high == band.low && below.anchor == band.anchor &&
                below.outdoors == band.outdoors) {
                below.high = band.high;
                return;
            }
        }
        bands_.all[bands_.count++] = band;
    }

    const Scene& scene_;
    Face face_;
    const Section& before_;
    Bands& bands_;
    Fixed bareFrom_;
};

}  // namespace

[[gnu::flatten]] void findBands(const Scene& scene, Cell cell, Face face, BoundaryKind kind, const Section& before,
                                const Section& beyond, Bands& bands) {
    const TileMap& map = scene.map;
    const Tile& tile = map[cell];
    BandList list(scene, face, before, bands);
    bands.count = 0;
    bands.litFrom = kind == BoundaryKind::Edge ? cell + stepOf(face) : cell;
    if (kind == BoundaryKind::Door || kind == BoundaryKind::Grate) {
        list.addFaces(tile.material, tile.floor, tile.ceiling, tile.floor);
    } else if (kind == BoundaryKind::Block) {
        list.addWall(map.blocks[tile.mover].material, tile.floor, beyond.floor);
    } else if (beyond.isWall) {
        const Tile& inFront = map[bands.litFrom];
        const bool isJamb = inFront.isDoor && map.panels[inFront.mover].runsNorthSouth != looksEastOrWest(face);
        if (isJamb && kind == BoundaryKind::Edge) list.addJamb(inFront, tile.floor);
        list.addWall(tile.material, tile.floor, beyond.floor);
    } else {
        list.addSides(tile.material, before.floor, beyond.floor);
        list.addSides(tile.material, beyond.ceiling, beyond.top);
    }
}

}  // namespace castellan
