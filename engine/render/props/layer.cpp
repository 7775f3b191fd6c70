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
    propCount_ = 0;
    farthest_ = 0;
    pitch_ = area_.height + kRowsPerBlock;
    std::memset(pixels_.data(), 0, sizeof(PropPixel) * area_.width * pitch_);
}

void PropLayer::add(const Prop& prop, float farthest) {
    if (propCount_ < props_.size()) props_[propCount_++] = &prop;
    farthest_ = std::max(farthest_, farthest);
}

void PropLayer::hideBehind(float inverseDepth, float perRow, int x, int first, int end) {
    const int top = std::max(first, area_.y);
    const int bottom = std::min(end, area_.bottom());
    const auto inverseDepthAt = [&](int y) { return inverseDepth + perRow * static_cast<float>(y - first); };
    if (top >= bottom || std::max(inverseDepthAt(top), inverseDepthAt(bottom - 1)) * farthest_ < 1) return;
    PropPixel* pixel = &pixels_[indexOf({x, top})];
    for (int y = top; y < bottom; ++y, ++pixel) *pixel = *pixel > propPixel(inverseDepthAt(y), 255) ? *pixel : 0;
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
