#pragma once

#include <cstdint>
#include <vector>

#include "engine/platform/audio_file.hpp"

// The AdLib card's OPL2 chip, as AdPlug emulates it.
namespace castellan {

inline constexpr int kAdLibTicksPerSecond = 700;

struct AdLibWrite {
    std::uint8_t address = 0;
    std::uint8_t value = 0;
    std::uint16_t ticks = 0;  ///< Until the next write.
};

using AdLibScore = std::vector<AdLibWrite>;

int ticksOf(const AdLibScore& score);

/// Mono, and just as long as the score. The chip's own level is multiplied by `gain`, or by as much as does not clip.
Recording playAdLib(const AdLibScore& score, double gain);

}  // namespace castellan
