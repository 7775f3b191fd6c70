#include "game/assets/effect_texture.hpp"

namespace castellan {

EffectTexture::EffectTexture(Effect effect, Texture base, std::shared_ptr<const EffectColours> colours, int shade)
    : base_(std::move(base)), painter_(effect, std::move(colours), shade) {}

ImageView EffectTexture::frameAt(Microseconds time, bool simd) {
    const std::lock_guard lock(mutex_);
    if (paintedFor_ != time) {
        if (!paintedFor_ || !base_.isStill()) painter_.setTexture(base_.frameAt(time, 0, simd));
        painter_.paint(frame_, time, simd);
        paintedFor_ = time;
    }
    return frame_.view();
}

}  // namespace castellan
