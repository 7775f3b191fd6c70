#include "engine/render/props/layer.hpp"

#include "engine/render/props/prop.hpp"

#include <cstring>

namespace castellan {

void PropLayer::makeRoomFor(int viewHeight) {
    props_.reserve(kUsualProps);
    pixels_.resize(std::max<std::size_t>(pixels_.size(), kStripWidth * (viewHeight + kSpareRows) + 2 * kMargin));
}

void PropLayer::cover(Rect area, InverseDepths depths) {
    area_ = area;
    pitch_ = area.height + kSpareRows;
    depths_ = depths;
    props_.clear();
    std::memset(&pixels_[kMargin], 0, sizeof(PropPixel) * area.width * pitch_);
}

void PropLayer::show(const Kernels& kernels, Canvas canvas) {
    Outline rows;
    rows.fill({0, Outline::kLastRow});
    kernels.showProps(against({}, rows, columnsBefore(kStripWidth)), canvas);
}

}  // namespace castellan
