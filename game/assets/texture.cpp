#include "game/assets/texture.hpp"

#include <algorithm>
#include <mutex>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/effects/effect_painter.hpp"

namespace castellan {
namespace {

constexpr int kSides = 8;
constexpr Size kEffectSize{128, 128};

struct SidedName {
    std::string name;
    int side = 0;
};

SidedName sidedName(std::string_view tag) {
    for (int side = 0; side < kSides; ++side) {
        const std::string suffix = "@" + std::to_string(side * 45);
        if (tag.ends_with(suffix)) return {lowerCase(tag.substr(0, tag.size() - suffix.size())), side};
    }
    return {lowerCase(tag)};
}

/// Of two as near, the one more toward the front.
const AtlasTag* nearestTag(const std::array<const AtlasTag*, kSides>& tags, int side) {
    const int towardFront = side <= kSides / 2 ? kSides - 1 : 1;
    for (int distance = 0;; ++distance) {
        for (const int step : {towardFront, kSides - towardFront}) {
            if (const AtlasTag* tag = tags[(side + distance * step) % kSides]) return tag;
        }
    }
}

}  // namespace

/// Computes nothing until it is asked for a frame.
struct Texture::EffectState {
    ImageView frameAt(Microseconds time, bool simd) {
        const std::lock_guard lock(mutex);
        if (paintedFor != time) {
            if (!paintedFor || !base.isStill()) painter.setTexture(base.frameAt(time, 0, simd));
            painter.paint(frame, time, simd);
            paintedFor = time;
        }
        return frame.view();
    }

    Texture base;
    EffectPainter painter;
    Framebuffer frame{kEffectSize};
    std::optional<Microseconds> paintedFor;
    std::mutex mutex;
};

Texture::Texture(std::shared_ptr<const Atlas> atlas, std::string_view tag) : atlas_(std::move(atlas)) {
    for (const AtlasTag& each : atlas_->tags()) {
        const SidedName sided = sidedName(each.name);
        const AtlasTag*& slot = poses_[sided.name][sided.side];
        if (slot == nullptr) slot = &each;
    }
    for (auto& [name, sides] : poses_) {
        const Sides given = sides;
        for (int side = 0; side < kSides; ++side) sides[side] = nearestTag(given, side);
    }
    const AtlasTag* named = tag.empty() ? nullptr : atlas_->findTag(tag);
    loops_.fill(named != nullptr ? *named : atlas_->allFrames());
    if (const auto pose = poses_.find(lowerCase(tag)); named != nullptr && pose != poses_.end()) {
        for (int side = 0; side < kSides; ++side) loops_[side] = *pose->second[side];
    }
}

Texture::Texture(EffectPainter painter, Texture base) : effect_(new EffectState{std::move(base), std::move(painter)}) {}

bool Texture::isStill() const {
    return atlas_ && loops_[0].first == loops_[0].last;
}

ImageView Texture::frameAt(Microseconds time, int side, bool simd) const {
    return effect_ ? effect_->frameAt(time, simd) : atlas_->frame(atlas_->frameAtTime(loops_[side], time));
}

std::vector<ImageView> Texture::pictures() const {
    std::vector<ImageView> all;
    for (int step = 0; atlas_ && step < loops_[0].stepCount(); ++step)
        all.push_back(atlas_->frame(loops_[0].frameAtStep(step)));
    return all;
}

ImageView Texture::pose(std::string_view tag, int step, int side, Microseconds time, bool simd) const {
    const auto found = poses_.find(tag);
    if (effect_ || (found == poses_.end() && !tag.empty())) return frameAt(time, side, simd);
    const AtlasTag& run = tag.empty() ? loops_[side] : *found->second[side];
    return atlas_->frame(step >= 0 ? run.frameAtStep(step) : atlas_->frameAtTime(run, time));
}

int Texture::stepCount(std::string_view tag) const {
    if (tag.empty()) return loops_[0].stepCount();
    const auto found = poses_.find(tag);
    return found == poses_.end() ? 0 : std::ranges::min(found->second, {}, &AtlasTag::stepCount)->stepCount();
}

std::vector<std::string> Texture::tagNames() const {
    std::vector<std::string> names;
    for (const auto& [name, sides] : poses_) names.push_back(name);
    return names;
}

}  // namespace castellan
