#include "engine/gfx/atlas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/image_file.hpp"

namespace castellan {
namespace {

bool startsBackward(PlayOrder order) {
    return order == PlayOrder::Reverse || order == PlayOrder::PingPongReverse;
}

bool turnsBack(const AtlasTag& tag) {
    return (tag.order == PlayOrder::PingPong || tag.order == PlayOrder::PingPongReverse) && tag.first < tag.last;
}

std::int64_t wrapped(std::int64_t value, std::int64_t period) {
    const std::int64_t rest = value % period;
    return rest < 0 ? rest + period : rest;
}

std::optional<Packing> packInRows(std::span<const Size> sizes, double rowWidth) {
    Packing packing;
    Pixel next;
    for (const Size size : sizes) {
        if (next.x >= rowWidth || next.x + size.width > kLargestImageSide) next = {0, packing.size.height};
        const Rect area{next.x, next.y, size.width, size.height};
        if (area.right() > kLargestImageSide || area.bottom() > kLargestImageSide) return std::nullopt;
        packing.areas.push_back(area);
        packing.size = {std::max(packing.size.width, area.right()), std::max(packing.size.height, area.bottom())};
        next.x = area.right();
    }
    return packing;
}

}  // namespace

int AtlasTag::stepCount() const {
    return turnsBack(*this) ? 2 * (last - first) : last - first + 1;
}

int AtlasTag::frameAtStep(int step) const {
    const int count = last - first + 1;
    const int period = stepCount();
    const auto looped = static_cast<int>(wrapped(step, period));
    const int along = looped < count ? looped : period - looped;
    return startsBackward(order) ? last - along : first + along;
}

Atlas::Atlas(IndexedImage image)
    : image_(std::move(image)), frames_{{rectOf(image_.size())}}, starts_{0, kUsualFrameDuration} {}

Atlas::Atlas(IndexedImage image, std::vector<AtlasFrame> frames, std::vector<AtlasTag> tags)
    : image_(std::move(image)), frames_(std::move(frames)), tags_(std::move(tags)), starts_{0} {
    for (const AtlasFrame& frame : frames_) starts_.push_back(starts_.back() + frame.duration);
}

const AtlasTag* Atlas::findTag(std::string_view name) const {
    const std::string wanted = lowerCase(name);
    const auto found = std::find_if(tags_.begin(), tags_.end(), [&](const AtlasTag& tag) {
        return tag.name.size() == wanted.size() && lowerCase(tag.name) == wanted;
    });
    return found != tags_.end() ? &*found : nullptr;
}

int Atlas::frameHolding(Microseconds moment) const {
    return static_cast<int>(std::upper_bound(starts_.begin(), starts_.end(), moment) - starts_.begin()) - 1;
}

int Atlas::frameAtTime(const AtlasTag& tag, Microseconds time) const {
    if (tag.first == tag.last) return tag.first;
    const Microseconds out = starts_[tag.last + 1] - starts_[tag.first];
    const Microseconds back = turnsBack(tag) ? starts_[tag.last] - starts_[tag.first + 1] : 0;
    const Microseconds moment = wrapped(time, out + back);
    const bool returning = moment >= out;
    const int turningFrames = returning ? 1 : 0;
    const Microseconds into = returning ? moment - out : moment;
    if (startsBackward(tag.order) == returning) return frameHolding(starts_[tag.first + turningFrames] + into);
    return frameHolding(starts_[tag.last + 1 - turningFrames] - 1 - into);
}

Atlas Atlas::remapped(const ColourIndex* table) const {
    Atlas copy = *this;
    const Size size = image_.size();
    for (int x = 0; x < size.width; ++x) {
        for (ColourIndex& texel : std::span(copy.image_.column(x), size.height)) texel = table[texel];
    }
    return copy;
}

Packing packFrames(std::span<const Size> sizes) {
    double texels = 0;
    for (const Size size : sizes) texels += static_cast<double>(size.width) * size.height;
    // A square's last row may be part empty, and so make it too high where the longest rows are not.
    for (const double rowWidth : {std::sqrt(texels), double{kLargestImageSide}}) {
        if (std::optional<Packing> packing = packInRows(sizes, rowWidth)) return std::move(*packing);
    }
    throw InputError(Code::TooLarge,
                     fmt::format("{0} frames of {1} x {2} do not fit in the limit of {3} x {3} for an atlas",
                                 sizes.size(), sizes.back().width, sizes.back().height, kLargestImageSide));
}

}  // namespace castellan
