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
    /// Empties it, and makes it cover `area`, for props that lie within these depths.
    void cover(Rect area, InverseDepths depths);

    /// Notes that a prop is drawn in it.
    void add(const Prop& prop) { props_.push_back(&prop); }
    std::span<const Prop* const> props() const { return props_; }

    Rect area() const { return area_; }
    int pitch() const { return pitch_; }
    PropPixel& operator[](Pixel at) { return pixels_[indexOf(at)]; }

    /// For some of the strip, where a flat surface has these inverse depths.
    PropsJob against(Gradient surface, const Outline& rows, ColumnSet columns) {
        const Rect inStrip{area_.x % kStripWidth, area_.y, area_.width, area_.height};
        return {&pixels_[kMargin], pitch_, inStrip, columns, &rows, surface, depths_};
    }

    /// Copies to the strip all that has not been hidden.
    void show(const Kernels& kernels, Canvas canvas);

private:
    /// For kernels to read, before the first column and after the last.
    static constexpr int kMargin = Framebuffer::kAlignment;

    int indexOf(Pixel at) const { return kMargin + (at.x - area_.x) * pitch_ + at.y - area_.y; }

    Rect area_;
    int pitch_ = 0;
    InverseDepths depths_;
    std::vector<const Prop*> props_;
    std::vector<PropPixel> pixels_;
};

}  // namespace castellan
