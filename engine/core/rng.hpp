#pragma once

#include <cstdint>

namespace castellan {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
struct Rng {
    std::uint64_t state = 0;

    constexpr std::uint32_t next() {
        std::uint64_t mixed = state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return static_cast<std::uint32_t>((mixed ^ (mixed >> 31)) >> 32);
    }
    /// From 0 to count - 1.
    constexpr int below(int count) { return static_cast<int>((std::uint64_t{next()} * count) >> 32); }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(int times, int outOf) { return below(outOf) < times; }

    friend constexpr bool operator==(Rng, Rng) = default;
};

}  // namespace castellan
