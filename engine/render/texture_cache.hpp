#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "engine/render/scene.hpp"

namespace castellan {

/// Asks the scene for each texture the first time a frame needs it, so one that is out of view costs nothing.
class TextureCache {
public:
    void beginFrame(const Scene& scene);

    const ImageView& operator[](int texture) {
        Entry& entry = entries_[texture];
        if (entry.frame.load(std::memory_order_acquire) != frame_) fetch(texture);
        return entry.image;
    }

private:
    struct Entry {
        std::atomic<std::uint64_t> frame;
        ImageView image;
    };

    void fetch(int texture);

    const Scene* scene_ = nullptr;
    std::uint64_t frame_ = 0;
    std::vector<Entry> entries_;
    std::mutex fetching_;
};

}  // namespace castellan
