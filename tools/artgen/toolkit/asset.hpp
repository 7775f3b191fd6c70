#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/core/files.hpp"

namespace castellan::artgen {

using Seed = std::uint32_t;

/// The seed of the committed set.
inline constexpr Seed kDefaultSeed = 1;

struct Job {
    Path root;  ///< Holds data/ and textures/.
    Seed seed = kDefaultSeed;
};

/// Something that can be asked for by name, and writes its own files.
struct Asset {
    std::string name;
    std::function<void(const Job&)> make;
};

using Assets = std::vector<Asset>;

}  // namespace castellan::artgen
