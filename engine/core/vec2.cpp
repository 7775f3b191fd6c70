#include "engine/core/vec2.hpp"

#include <bit>

namespace castellan {

Fixed length(Position displacement) {
    const std::int64_t x = displacement.x.raw;
    const std::int64_t y = displacement.y.raw;
    const auto square = static_cast<std::uint64_t>(x * x) + static_cast<std::uint64_t>(y * y);
    if (square == 0) return 0;
    // Newton's method, which falls to the whole square root from any start above it.
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
    for (std::uint64_t next = (root + square / root) / 2; next < root; next = (root + square / root) / 2) root = next;
    return Fixed::saturated(static_cast<std::int64_t>(root));
}

}  // namespace castellan
