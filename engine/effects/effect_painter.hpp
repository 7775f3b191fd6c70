#pragma once

#include <memory>
#include <vector>

#include "engine/effects/effect_kernel.hpp"
#include "engine/gfx/atlas.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

inline constexpr int kBlendSteps = 8;

/// For each step of a cross-fade, the palette entry nearest to the mix of any two.
class BlendTable {
public:
    explicit BlendTable(const Palette& palette);

    /// Indexed by from * 256 + to. Step 0 would be all `from` and kBlendSteps all `to`; only those between are held.
    /// A gather may read up to three bytes past the last entry.
    const ColourIndex* mixes(int step) const { return &entries_[(step - 1) * kPairs]; }

private:
    static constexpr std::size_t kPairs = kPaletteSize * kPaletteSize;

    std::vector<ColourIndex> entries_;
};

/// What all the effects in one palette share.
struct EffectColours {
    explicit EffectColours(const Palette& palette) : shades(palette), blends(palette) {}

    ShadeTable shades;
    BlendTable blends;
};

/// Animates an effect. Two layers of one texture scroll different ways, and take turns by cross-fading.
class EffectPainter {
public:
    /// `shade` is that of the brightest pixels: a lower one suits a backdrop to text.
    EffectPainter(Effect effect, std::shared_ptr<const EffectColours> colours, int shade = kFullShade);

    /// Takes a copy, of any size. A seamless one looks best.
    void setTexture(ImageView texture);

    /// Fills the frame. The first call at a new size computes the table, which is slow.
    void paint(Framebuffer& frame, Microseconds time, bool vectorised = true);

private:
    EffectFrame frameAt(Microseconds time) const;

    Effect effect_;
    std::shared_ptr<const EffectColours> colours_;
    int shade_;
    IndexedImage texture_;
    EffectTable table_;
};

}  // namespace castellan
