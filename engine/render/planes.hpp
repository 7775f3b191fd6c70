#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "engine/core/grid.hpp"
#include "engine/gfx/indexed_image.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

/// A floor with the ceiling over it.
struct PlanePair {
    int floorTexture = 0;
    int ceilingTexture = 0;
    bool openToSky = false;
};

struct Planes {
    static constexpr int kSideBits = 6;
    static constexpr int kSide = 1 << kSideBits;
    /// A table is one picture at one shade, column by column.
    static constexpr int kTableBytes = kSide * kSide;
    /// Pictures, at 160 KiB each. The rest go through the shade table as they are drawn.
    static constexpr int kMostBaked = 160;
    static constexpr int kNotBaked = -1;

    std::vector<PlanePair> all;
    Grid<std::int32_t> ofCell;

    std::vector<ColourIndex> baked;  ///< For each picture, a table for each shade. There is always room for one.
    std::map<const ColourIndex*, int> firstTableOfPicture;
    std::vector<int> firstTableOfTexture;  ///< Of the picture that it shows now.
    /// Where every cell has the same two still pictures: the floor's tables, with the ceiling's in the high bytes.
    std::vector<std::uint16_t> paired;
    bool untextured = false;  ///< There is one pair, of one colour below and one above.

    /// Outside the grid, that of the nearest cell.
    const PlanePair& over(Cell cell) const {
        return all[ofCell[{std::clamp(cell.x, 0, ofCell.width() - 1), std::clamp(cell.y, 0, ofCell.height() - 1)}]];
    }

    ImageView unshaded(int firstTable) const {
        return {&baked[static_cast<std::size_t>(firstTable + kFullShade) * kTableBytes], nullptr, kSide, kSide, kSide};
    }

    /// For an animation that has gone on to another picture.
    void show(int texture, const ImageView& picture);
};

/// Works out the rest from `all` and `ofCell`. It bakes the commonest textures whose pictures can be stretched to
/// Planes::kSide a side without changing what any point shows. An effect has no pictures.
void bakePlanes(Planes& planes, const std::function<std::vector<ImageView>(int texture)>& picturesOf,
                const ShadeTable& shades);

}  // namespace castellan
