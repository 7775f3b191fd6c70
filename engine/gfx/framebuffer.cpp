#include "engine/gfx/framebuffer.hpp"

#include <cstring>
#include <new>

namespace castellan {
namespace {

constexpr std::align_val_t kAligned{Framebuffer::kAlignment};

/// An odd number of cache lines, so that neighbouring columns do not compete for the same cache sets.
int pitchFor(int height) {
    return ((height + Framebuffer::kAlignment - 1) / Framebuffer::kAlignment | 1) * Framebuffer::kAlignment;
}

}  // namespace

Framebuffer::Framebuffer(Size size) : size_(size), pitch_(pitchFor(size.height)) {
    const std::size_t byteCount = static_cast<std::size_t>(pitch_) * size.width + kAlignment;
    pixels_.reset(static_cast<ColourIndex*>(::operator new(byteCount, kAligned)));
    std::memset(pixels_.get(), 0, byteCount);
}

void Framebuffer::Free::operator()(ColourIndex* pixels) const {
    ::operator delete(pixels, kAligned);
}

}  // namespace castellan
