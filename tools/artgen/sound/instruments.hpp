#pragma once

#include <span>
#include <string_view>

#include "tools/artgen/sound/signal.hpp"

namespace castellan::sound {

struct Instrument {
    std::string_view name;
    /// A note held for that long; it may ring on after.
    Signal (*play)(double seconds, double pitch);
};

std::span<const Instrument> instruments();

}  // namespace castellan::sound
