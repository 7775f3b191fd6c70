#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/files.hpp"

// Sound files, which need no audio device.
namespace castellan {

struct Recording {
    int samplesPerSecond = 0;
    int channels = 1;
    std::vector<std::int16_t> samples;  ///< Channels take turns.
};

/// WAV, Ogg Vorbis or FLAC. Throws InputError; a recording longer than `limitSeconds` is refused undecoded.
Recording readRecording(const Path& file, int limitSeconds);

/// The extension chooses the format. Throws InputError.
void writeRecording(const Path& file, const Recording& recording);

}  // namespace castellan
