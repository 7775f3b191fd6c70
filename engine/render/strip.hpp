#pragma once

#include <span>
#include <vector>

#include "engine/render/fan.hpp"
#include "engine/render/planes.hpp"
#include "engine/render/wavefront.hpp"

// What the rays of one strip found. Between them, its walls, planes and sky hold every pixel once.
namespace castellan {

/// Some of a strip that shows one surface.
struct Patch {
    Outline rows;
    ColumnSet columns = 0;  ///< Those that have any.
    Boundary boundary;      ///< On which it stands. Of a plane: up to which it runs on unbroken.
};

/// A range of heights of an upright face, with one texture.
struct Band {
    int texture = 0;
    Fixed low;
    Fixed high;
    Fixed anchor;  ///< The texture has an edge at this height, and at each whole number of cells from it.
};

/// The upright side of a cell, a panel or a block.
struct Facade {
    Boundary boundary;
    Fixed start;  ///< The x or y of its north or west end.
    bool growsLeftward = false;
    Cell litFrom;
    bool outdoors = false;  ///< It is over a roof or the top of a wall.
};

inline Facade facadeOf(Boundary boundary, Position northWest, Cell litFrom, Gap seenFrom) {
    return {boundary, looksEastOrWest(boundary.face) ? northWest.y : northWest.x,
            boundary.face == Face::East || boundary.face == Face::North, litFrom, seenFrom.outdoors};
}

struct WallPatch : Patch {
    Facade facade;
    Band band;
};

enum class PlaneKind : std::uint8_t {
    Floor,
    Ceiling,
    Roof,  ///< Or the top of a wall.
};

struct PlanePatch : Patch {
    PlaneKind kind = PlaneKind::Floor;
    Fixed height;
    int texture = kTextureOfCell;
};

/// In any one column of a beam, nearest first.
template <class T>
class Patches {
public:
    /// The room costs nothing until it is used, and is many times what the campaign needs.
    Patches() { items_.reserve(4096); }

    void clear() { count_ = 0; }
    /// To be filled in, and kept if it has any columns.
    T& next() { return count_ < items_.size() ? items_[count_] : items_.emplace_back(); }
    void keepNext() { ++count_; }

    std::span<T> all() { return {items_.data(), count_}; }
    std::span<const T> all() const { return {items_.data(), count_}; }

private:
    std::vector<T> items_;
    std::size_t count_ = 0;
};

struct Strip {
    /// In each column. Any more are left out.
    static constexpr int kMostGrates = 24;

    int left = 0;
    ColumnSet columns = 0;
    Patches<WallPatch> walls;
    Patches<PlanePatch> planes;
    Patches<Patch> sky;
    Patches<WallPatch> grates;
    Cell northWest;  ///< Casting moves these apart, to hold the cells that it reaches.
    Cell southEast;

    Beams beams;
};

}  // namespace castellan
