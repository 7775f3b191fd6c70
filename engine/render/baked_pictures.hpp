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

/// A texel of a ceiling in the first byte, and that of the floor below it in the second.
using TexelPair = std::uint16_t;

/// Pictures stretched to one size and stored at every shade, so that a lit texel is one load. The rest go through the
/// shade table as they are drawn. For a size larger than kSide, each is cut into square pieces of that side.
class BakedPictures {
public:
    static constexpr int kSideBits = 6;
    static constexpr int kSide = 1 << kSideBits;
    /// A table is one piece at one shade, column by column.
    static constexpr int kTableBytes = kSide * kSide;
    /// For a whole scene, at 160 KiB each.
    static constexpr int kMostPieces = 160;
    static constexpr int kNotBaked = -1;

    /// Which pictures to bake. It takes the textures in turn, if their pictures fit in the room that is left, and can
    /// be stretched without changing what any point shows.
    struct Batch {
        Batch(const std::vector<int>& wanted, const PicturesOf& picturesOf, int pieceBits, int mostPieces);

        int pieceCount() const { return static_cast<int>(pictures.size()) << 2 * pieceBits; }

        int pieceBits;  ///< A picture is 1 << pieceBits pieces wide.
        std::map<int, ImageView> firstPictureOfTexture;
        std::vector<ImageView> pictures;
    };

    /// Nothing can be drawn with these.
    BakedPictures() = default;
    BakedPictures(const Batch& batch, const ShadeTable& shades);

    int pieceBits() const { return pieceBits_; }
    /// For each piece, a table for each shade. There is always room for one.
    const ColourIndex* tables() const { return tables_.data(); }
    const ColourIndex* table(int index) const { return &tables_[static_cast<std::size_t>(index) * kTableBytes]; }
    ImageView unshaded(int firstTable) const { return {table(firstTable + kFullShade), nullptr, kSide, kSide, kSide}; }

    /// Of the picture that it shows now.
    int firstTableOf(int texture) const {
        return texture < std::ssize(firstTableOfTexture_) ? firstTableOfTexture_[texture] : kNotBaked;
    }

    /// How many tables after its picture's first a piece begins.
    int tablesBefore(Pixel piece) const { return ((piece.x << pieceBits_) + piece.y) * kShadeCount; }

    /// The tables of two textures, laid out as those of one. None unless both are baked.
    std::vector<TexelPair> paired(int ceiling, int floor) const;

    /// For an animation that has gone on to another picture.
    void show(int texture, const ImageView& picture);

private:
    int pieceBits_ = 0;
    std::vector<ColourIndex> tables_;
    std::map<const ColourIndex*, int> firstTableOfPicture_;
    std::vector<int> firstTableOfTexture_;
};

/// For a scene that has its map, planes and lights. Planes have first call on the room, and then walls, each with the
/// commonest first.
void bakePictures(Scene& scene, const PicturesOf& picturesOf);

}  // namespace castellan
