#pragma once

#include "engine/platform/audio_file.hpp"
#include "tools/artgen/sound/notation.hpp"
#include "tools/artgen/sound/parts.hpp"

namespace castellan::sound {

struct Part {
    const Instrument* instrument = nullptr;
    double volume = 1;
    double pan = 0;
    Phrase line;
};

/// Its parts are all of one length.
struct Score {
    double stepSeconds = 0;
    double echoSeconds = 0;
    std::vector<Part> parts;

    double seconds() const { return parts.front().line.steps * stepSeconds; }
};

/// The names of the note lists in data/music.
std::vector<std::string> builtInPieces();

/// Throws InputError, naming the place.
Score readScore(const Path& file);

Recording perform(const Score& score);

}  // namespace castellan::sound
