#pragma once

#include <functional>
#include <map>
#include <vector>

#include "engine/gfx/indexed_image.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

struct Scene;

/// All that a texture may show. An effect has none.
using PicturesOf = std::function<std::vector<ImageView>(int texture)>;

/// Pictures stretched to one size and stored at every shade, so that a lit texel is one load. The rest go through the
/// shade table as they are drawn.
class BakedPictures {
public:
    static constexpr int kSideBits = 6;
    static constexpr int kSide = 1 << kSideBits;
    /// A table is one picture at one shade, column by column.
    static constexpr int kTableBytes = kSide * kSide;
    /// At 160 KiB each.
    static constexpr int kMostPictures = 160;
    static constexpr int kNotBaked = -1;

    /// Nothing can be drawn with these.
    BakedPictures() = default;
    /// It takes the textures in turn, if their pictures can be stretched without changing what any point shows.
    BakedPictures(const std::vector<int>& textures, const PicturesOf& picturesOf, const ShadeTable& shades);

    /// For each picture, a table for each shade. There is always room for one.
    const ColourIndex* tables() const { return tables_.data(); }
    const ColourIndex* table(int index) const { return &tables_[static_cast<std::size_t>(index) * kTableBytes]; }
    ImageView unshaded(int firstTable) const { return {table(firstTable + kFullShade), nullptr, kSide, kSide, kSide}; }

    /// Of the picture that it shows now.
    int firstTableOf(int texture) const {
        return texture < std::ssize(firstTableOfTexture_) ? firstTableOfTexture_[texture] : kNotBaked;
    }

    /// For an animation that has gone on to another picture.
    void show(int texture, const ImageView& picture);

private:
    std::vector<ColourIndex> tables_;
    std::map<const ColourIndex*, int> firstTableOfPicture_;
    std::vector<int> firstTableOfTexture_;
};

/// For a scene that has its map, planes and lights. Planes come first and then walls, each with the commonest first.
void bakePictures(Scene& scene, const PicturesOf& picturesOf);

}  // namespace castellan
