#pragma once

#include <vector>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/kernels/kernels.hpp"

namespace castellan {

/// The colours and depths of the props in one strip, kept apart from the frame until it is known what hides them.
/// Each thread needs its own.
class PropLayer {
public:
    void makeRoomFor(int viewHeight);
    /// Empties it, and makes it cover `area` and up to a block of rows more each way.
    void cover(Rect area);

    Rect area() const { return area_; }
    int pitch() const { return pitch_; }
    PropPixel& operator[](Pixel at) { return pixels_[indexOf(at)]; }

    /// Copies to the frame what is nearer than `depth`, in at least the rows from `first` up to `end` of column `x`.
    void showNearerThan(Fixed depth, int x, int first, int end, const Kernels& kernels, Framebuffer& frame) const;

private:
    int indexOf(Pixel at) const { return (at.x - area_.x) * pitch_ + at.y - area_.y; }

    Rect area_;
    int pitch_ = 0;
    std::vector<PropPixel> pixels_;
};

}  // namespace castellan
