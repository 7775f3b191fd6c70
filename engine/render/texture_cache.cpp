#include "engine/render/texture_cache.hpp"

namespace castellan {

void TextureCache::beginFrame(const Scene& scene) {
    scene_ = &scene;
    ++frame_;
    if (static_cast<int>(entries_.size()) < scene.textureCount) entries_ = std::vector<Entry>(scene.textureCount);
}

void TextureCache::fetch(int texture) {
    const std::lock_guard lock(fetching_);
    Entry& entry = entries_[texture];
    if (entry.frame.load(std::memory_order_relaxed) == frame_) return;
    entry.image = scene_->textureNow(texture);
    entry.frame.store(frame_, std::memory_order_release);
}

}  // namespace castellan
