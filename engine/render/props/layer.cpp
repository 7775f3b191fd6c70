#include "engine/render/props/layer.hpp"

#include <cstring>

namespace castellan {
namespace {

constexpr int blockBefore(int row) {
    return row / kRowsPerBlock * kRowsPerBlock;
}

constexpr int blockAfter(int row) {
    return blockBefore(row + kRowsPerBlock - 1);
}

}  // namespace

void PropLayer::makeRoomFor(int viewHeight) {
    pixels_.resize(std::max<std::size_t>(pixels_.size(), kStripWidth * (blockAfter(viewHeight) + kRowsPerBlock)));
}

void PropLayer::cover(Rect area) {
    const int top = blockBefore(area.y);
    area_ = {area.x, top, area.width, blockAfter(area.bottom()) - top};
    pitch_ = area_.height + kRowsPerBlock;
    std::memset(pixels_.data(), 0, sizeof(PropPixel) * area_.width * pitch_);
}

void PropLayer::showNearerThan(Fixed depth, int x, int first, int end, const Kernels& kernels,
                               Framebuffer& frame) const {
    const int top = std::max(blockBefore(first), area_.y);
    const int bottom = std::min(blockAfter(end), area_.bottom());
    if (top >= bottom) return;
    const PropPixel behind = propPixel(1 / static_cast<float>(std::max(depth, Fixed::fromRaw(1))), 255);
    kernels.showProps(&pixels_[indexOf({x, top})], bottom - top, behind, frame.column(x) + top);
}

}  // namespace castellan
