#include "engine/render/props/layer.hpp"

#include "engine/render/props/prop.hpp"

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
    props_.reserve(kUsualProps);
    pixels_.resize(std::max<std::size_t>(pixels_.size(), kStripWidth * (blockAfter(viewHeight) + kRowsPerBlock)));
}

void PropLayer::cover(Rect area) {
    const int top = blockBefore(area.y);
    area_ = {area.x, top, area.width, blockAfter(area.bottom()) - top};
    props_.clear();
    pitch_ = area_.height + kRowsPerBlock;
    std::memset(pixels_.data(), 0, sizeof(PropPixel) * area_.width * pitch_);
}

void PropLayer::showInFront(Depths surface, int x, RowRange rows, const Kernels& kernels, Framebuffer& frame) {
    const int top = std::max(rows.first, area_.y);
    const int bottom = std::min(rows.end, area_.bottom());
    if (top >= bottom || x < area_.x || x >= area_.right()) return;
    const int start = blockBefore(top);
    kernels.showProps({&pixels_[indexOf({x, start})],
                       frame.column(x) + start,
                       {top - start, bottom - start},
                       surface.inverseInRow0 + surface.perRow * static_cast<float>(start),
                       surface.perRow});
}

}  // namespace castellan
