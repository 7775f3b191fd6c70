#pragma once

#include "engine/platform/audio_file.hpp"
#include "tools/artgen/sound/signal.hpp"

namespace castellan::sound {

/// Mono at 22050 Hz, as loud as the rest of the set, starting and ending on silence.
Recording masterEffect(const Signal& effect, double trimDecibels);

/// As an effect, but its end joins its start.
Recording masterHum(const Signal& hum, double trimDecibels, double loopSeconds);

/// Stereo, and quieter than the effects. What rings on past the loop's end is heard over its start, so it has no seam.
Recording masterLoop(const Signal& left, const Signal& right, double loopSeconds);

}  // namespace castellan::sound
