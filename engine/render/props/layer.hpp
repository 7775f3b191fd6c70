#pragma once

#include <vector>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/kernels/kernels.hpp"

namespace castellan {

struct Prop;

/// The colours and depths of the props in one strip, kept apart from the frame until it is known what hides them.
/// Each thread needs its own.
class PropLayer {
public:
    void makeRoomFor(int viewHeight);
    /// Empties it, and makes it cover `area` and up to a block of rows more each way.
    void cover(Rect area);

    /// Notes that a prop is drawn in it, and reaches to this depth.
    void add(const Prop& prop, float farthest);
    /// Those that have been noted, or the first few dozen.
    std::span<const Prop* const> props() const { return std::span(props_).first(propCount_); }
    float farthest() const { return farthest_; }

    Rect area() const { return area_; }
    int pitch() const { return pitch_; }
    PropPixel& operator[](Pixel at) { return pixels_[indexOf(at)]; }

    /// Empties the pixels of column `x`, from row `first` up to `end`, that are behind a surface. One over its depth
    /// is `inverseDepth` in the first of those rows, and grows evenly.
    void hideBehind(float inverseDepth, float perRow, int x, int first, int end);

    /// Copies to the frame what is nearer than `depth`, in at least the rows from `first` up to `end` of column `x`.
    void showNearerThan(Fixed depth, int x, int first, int end, const Kernels& kernels, Framebuffer& frame) const;

private:
    int indexOf(Pixel at) const { return (at.x - area_.x) * pitch_ + at.y - area_.y; }

    Rect area_;
    int pitch_ = 0;
    std::array<const Prop*, 32> props_{};
    std::size_t propCount_ = 0;
    float farthest_ = 0;
    std::vector<PropPixel> pixels_;
};

}  // namespace castellan
