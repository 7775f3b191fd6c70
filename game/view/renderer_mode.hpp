#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace castellan {

enum class RendererMode : std::uint8_t { Float, Fixed, Split, Diff };

inline constexpr std::array<std::string_view, 4> kRendererModeNames{"float", "fixed", "split", "diff"};

constexpr std::string_view nameOf(RendererMode mode) {
    return kRendererModeNames[static_cast<int>(mode)];
}

constexpr RendererMode nextMode(RendererMode mode) {
    return static_cast<RendererMode>((static_cast<std::size_t>(mode) + 1) % kRendererModeNames.size());
}

}  // namespace castellan
