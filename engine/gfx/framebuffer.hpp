#pragma once

#include <memory>

#include "engine/gfx/indexed_image.hpp"

namespace castellan {

inline constexpr Size kLargestFrame{7680, 4320};

/// The 8bpp picture, stored column by column: a wall column is one run of bytes, which a vector store can fill.
class Framebuffer {
public:
    /// Each column starts on this boundary, so whole aligned vectors cover it without touching the next.
    static constexpr int kAlignment = 64;

    explicit Framebuffer(Size size);

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    /// Bytes from one column to the next. Those past the height hold nothing of meaning.
    int pitch() const { return pitch_; }

    ColourIndex* column(int x) { return pixels_.get() + static_cast<std::ptrdiff_t>(x) * pitch_; }
    const ColourIndex* column(int x) const { return pixels_.get() + static_cast<std::ptrdiff_t>(x) * pitch_; }
    ColourIndex& operator[](Pixel at) { return column(at.x)[at.y]; }
    ColourIndex operator[](Pixel at) const { return column(at.x)[at.y]; }
    ImageView view() const { return {pixels_.get(), nullptr, size_.width, size_.height, pitch_}; }

private:
    struct Free {
        void operator()(ColourIndex* pixels) const;
    };

    Size size_;
    int pitch_;
    std::unique_ptr<ColourIndex, Free> pixels_;
};

}  // namespace castellan
