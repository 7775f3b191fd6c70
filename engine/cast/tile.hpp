#pragma once

#include <cstdint>

namespace castellan {

enum class TileKind : std::uint8_t { Open, Wall, Door, Grate, Slider };

}  // namespace castellan
