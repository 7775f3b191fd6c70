#pragma once

#include <array>
#include <map>
#include <memory>

#include "engine/core/angle.hpp"
#include "engine/gfx/atlas.hpp"

namespace castellan {

class EffectPainter;

/// The side from which a sprite is seen, in eighths of a turn: it faces the viewer at 0, screen left at 2, away at 4.
/// `toViewer` is the heading from the sprite to the viewer.
constexpr int sideSeen(Angle facing, Angle toViewer) {
    return static_cast<int>((facing - toViewer + Angle::fromRaw(1 << 28)).raw >> 29);
}

/// What a TextureId shows. Copies share their texels, and any thread may ask for a frame.
/// A tag such as "walk@90" is "walk" from side 2; a side without a tag takes the nearest that has one.
class Texture {
public:
    /// Loops one of the atlas's tags, or all of its frames if it has none of that name.
    explicit Texture(std::shared_ptr<const Atlas> atlas, std::string_view tag = {});
    /// An effect that samples `base`.
    Texture(EffectPainter painter, Texture base);

    /// If so, every time gives the same frame, at the same address.
    bool isStill() const;
    /// Null for an effect. An atlas's texels never change or move, so work done on them may be kept.
    const std::shared_ptr<const Atlas>& atlas() const { return atlas_; }

    /// Each frame of its loop, beginning with that at time 0. None for an effect.
    std::vector<ImageView> pictures() const;
    /// An effect is computed here, once for each new time, into the same bytes as its last frame.
    ImageView frameAt(Microseconds time, int side = 0, bool simd = true) const;
    /// A step through the tag, whose name is in lower case. An empty tag is the texture's own loop.
    /// A negative step, or a tag that is not there, plays by `time` instead.
    ImageView pose(std::string_view tag, int step, int side = 0, Microseconds time = 0, bool simd = true) const;
    /// How many steps the tag has before it repeats, from the side that has fewest. Zero if it is not there.
    int stepCount(std::string_view tag) const;
    /// In lower case, and without their sides.
    std::vector<std::string> tagNames() const;

private:
    struct EffectState;
    using Sides = std::array<const AtlasTag*, 8>;

    std::shared_ptr<const Atlas> atlas_;
    std::shared_ptr<EffectState> effect_;
    std::map<std::string, Sides, std::less<>> poses_;
    std::array<AtlasTag, 8> loops_;  ///< By side.
};

}  // namespace castellan
