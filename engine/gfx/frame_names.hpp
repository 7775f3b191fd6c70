#pragma once

#include "engine/core/files.hpp"
#include "engine/gfx/atlas.hpp"

namespace castellan {

struct TaggedFrames {
    std::vector<Path> images;
    std::vector<AtlasTag> tags;  ///< None if all would have the same.
};

/// Tags loose frames as they are named: "imp_walk_2.png" or "walk/2.png" is of "walk", and "walk@90-2.png" of
/// "walk@90". They stay in their order, unless some have a side: a shell may have sorted those in among the others.
TaggedFrames tagByName(std::vector<Path> images);

}  // namespace castellan
