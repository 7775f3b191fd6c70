#pragma once

#include <vector>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/kernels/kernels.hpp"

namespace castellan {

struct Prop;

/// One over the depth of a flat surface, which changes evenly down a column.
struct Depths {
    float inverseInRow0 = 0;
    float perRow = 0;

    static Depths ofUpright(Fixed depth) { return {1 / static_cast<float>(std::max(depth, Fixed::fromRaw(1)))}; }
};

/// The colours and depths of the props in one strip, kept apart from the frame until it is known what hides them.
/// Each thread needs its own.
class PropLayer {
public:
    void makeRoomFor(int viewHeight);
    /// Empties it, and makes it cover `area` and up to a block of rows more each way.
    void cover(Rect area);

    /// Notes that a prop is drawn in it.
    void add(const Prop& prop) { props_.push_back(&prop); }
    std::span<const Prop* const> props() const { return props_; }

    Rect area() const { return area_; }
    int pitch() const { return pitch_; }
    PropPixel& operator[](Pixel at) { return pixels_[indexOf(at)]; }

    /// In some rows of column `x`, copies to the frame what is in front of a surface, and empties the rest.
    void showInFront(Depths surface, int x, RowRange rows, const Kernels& kernels, Framebuffer& frame);

private:
    int indexOf(Pixel at) const { return (at.x - area_.x) * pitch_ + at.y - area_.y; }

    Rect area_;
    int pitch_ = 0;
    std::vector<const Prop*> props_;
    std::vector<PropPixel> pixels_;
};

}  // namespace castellan
