#pragma once

#include <mutex>

#include "engine/effects/effect_painter.hpp"
#include "game/assets/texture.hpp"

namespace castellan {

/// An effect as a texture. It computes nothing until it is asked for a frame.
class EffectTexture {
public:
    static constexpr Size kSize{128, 128};

    EffectTexture(Effect effect, Texture base, std::shared_ptr<const EffectColours> colours, int shade);

    ImageView frameAt(Microseconds time, bool simd);

private:
    std::mutex mutex_;
    Texture base_;
    EffectPainter painter_;
    Framebuffer frame_{kSize};
    std::optional<Microseconds> paintedFor_;
};

}  // namespace castellan
