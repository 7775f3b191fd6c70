#pragma once

#include "engine/render/cast_strip.hpp"

namespace castellan {

/// How far a view reaches, for things that rise no higher than `highest`: it sees over whatever they could show above.
/// It casts strips as the renderer does, and draws nothing.
class Sightlines {
public:
    /// `strip` is working memory.
    Sightlines(const Scene& scene, const Camera& camera, Size view, const Kernels& kernels, Strip& strip);

    /// A rectangle that holds every cell in which something may show.
    Rect cellsInView(Fixed highest) const;

    /// Whether something may show beyond a depth, in any column from `first` up to `end`.
    bool seesBeyond(Fixed depth, int first, int end, Fixed highest) const;

private:
    /// Those columns from `first` up to `end` that fit in one strip.
    Fan<Fixed> cast(int first, int end, Fixed highest) const;

    const Scene& scene_;
    Camera camera_;
    Size view_;
    Horizon horizon_;
    Projection<Fixed> projection_;
    Kernels kernels_;
    Strip& strip_;
};

}  // namespace castellan
