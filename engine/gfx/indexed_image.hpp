#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/rect.hpp"
#include "engine/gfx/palette.hpp"

namespace castellan {

inline constexpr std::uint8_t kClear = 0;
inline constexpr std::uint8_t kOpaque = 255;

/// A borrowed rectangle of palette indices, stored column by column because walls are drawn that way.
struct ImageView {
    const ColourIndex* texels = nullptr;
    const std::uint8_t* opacity =
        nullptr;  ///< Laid out like the texels, so all 256 colours stay usable. Null if solid.
    int width = 0;
    int height = 0;
    int pitch = 0;  ///< Bytes from one column to the next.

    Size size() const { return {width, height}; }
    std::ptrdiff_t offsetOf(Pixel at) const { return static_cast<std::ptrdiff_t>(at.x) * pitch + at.y; }
    const ColourIndex* column(int x) const { return texels + offsetOf({x, 0}); }
    ColourIndex operator[](Pixel at) const { return texels[offsetOf(at)]; }
    bool isOpaque(Pixel at) const { return opacity == nullptr || opacity[offsetOf(at)] != kClear; }
    ImageView part(Rect area) const {
        const std::ptrdiff_t offset = offsetOf({area.x, area.y});
        return {texels + offset, opacity != nullptr ? opacity + offset : nullptr, area.width, area.height, pitch};
    }
};

/// Owns the bytes behind an ImageView, with spare ones at the end so that a kernel may load a whole vector anywhere.
class IndexedImage {
public:
    static constexpr int kSpareBytes = 64;

    IndexedImage() = default;
    explicit IndexedImage(Size size, ColourIndex fill = 0)
        : size_(size), texels_(static_cast<std::size_t>(size.width) * size.height + kSpareBytes, fill) {}

    Size size() const { return size_; }
    ColourIndex* column(int x) { return &texels_[offsetOf({x, 0})]; }
    ColourIndex& operator[](Pixel at) { return texels_[offsetOf(at)]; }
    /// Laid out like the texels, and all opaque at first.
    std::uint8_t* opacityPlane() {
        if (opacity_.empty()) opacity_.assign(texels_.size(), kOpaque);
        return opacity_.data();
    }
    void makeClear(Pixel at) { opacityPlane()[offsetOf(at)] = kClear; }
    ImageView view() const {
        return {texels_.data(), opacity_.empty() ? nullptr : opacity_.data(), size_.width, size_.height, size_.height};
    }

private:
    std::size_t offsetOf(Pixel at) const { return static_cast<std::size_t>(at.x) * size_.height + at.y; }

    Size size_;
    std::vector<ColourIndex> texels_;
    std::vector<std::uint8_t> opacity_;
};

}  // namespace castellan
