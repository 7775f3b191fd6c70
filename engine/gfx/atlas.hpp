#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/gfx/indexed_image.hpp"

namespace castellan {

using Microseconds = std::int64_t;

inline constexpr Microseconds kSecond = 1'000'000;
inline constexpr Microseconds kUsualFrameDuration = 50'000;

struct AtlasFrame {
    Rect area;                                    ///< Upright and untrimmed.
    Microseconds duration = kUsualFrameDuration;  ///< Above zero.
};

/// A ping-pong does not repeat the frames at which it turns.
enum class PlayOrder : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

/// A named run of frames.
struct AtlasTag {
    std::string name;
    int first = 0;
    int last = 0;  ///< Included.
    PlayOrder order = PlayOrder::Forward;

    /// Before it repeats.
    int stepCount() const;
    /// The frame shown at a step of playing. Steps loop.
    int frameAtStep(int step) const;
};

/// The frames of a texture, in one image. A still texture is an atlas of one frame.
class Atlas {
public:
    /// One frame.
    explicit Atlas(IndexedImage image);
    /// At least one frame, all inside the image.
    Atlas(IndexedImage image, std::vector<AtlasFrame> frames, std::vector<AtlasTag> tags);

    ImageView image() const { return image_.view(); }
    int frameCount() const { return static_cast<int>(frames_.size()); }
    ImageView frame(int index) const { return image().part(frames_[index].area); }
    const std::vector<AtlasTag>& tags() const { return tags_; }
    /// Every frame, forward, without a name.
    AtlasTag allFrames() const { return {.last = frameCount() - 1}; }
    /// The first of that name, in any letter case; null if there is none.
    const AtlasTag* findTag(std::string_view name) const;

    /// The index of the frame that shows when the tag has looped since time 0.
    int frameAtTime(const AtlasTag& tag, Microseconds time) const;

    /// A copy with each texel passed through 256 entries.
    Atlas remapped(const ColourIndex* table) const;

private:
    /// The frame that holds a moment of playing all frames forward once.
    int frameHolding(Microseconds moment) const;

    IndexedImage image_;
    std::vector<AtlasFrame> frames_;
    std::vector<AtlasTag> tags_;
    std::vector<Microseconds> starts_;  ///< When each frame starts, then when the last one ends.
};

struct Packing {
    Size size;
    std::vector<Rect> areas;
};

/// Lays frames out in rows, in order, in a near-square. Throws InputError if that is larger than an image may be.
Packing packFrames(std::span<const Size> sizes);

}  // namespace castellan
