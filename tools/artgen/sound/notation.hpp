#pragma once

#include <string_view>
#include <vector>

// The text of a note list, which docs/sound.md describes. Each reader throws InputError.
namespace castellan::sound {

struct Note {
    int semitone = 0;  ///< 60 is middle C.
    int startStep = 0;
    int steps = 0;
    bool soft = false;

    friend bool operator==(Note, Note) = default;
};

struct Phrase {
    std::vector<Note> notes;
    int steps = 0;
};

/// "D4:3 F4:1 -:4 D4+A4:8 | (G4):16". Every bar must be full.
Phrase readPhrase(std::string_view text, int stepsPerBar);

/// "tread@Bb*2": a phrase, moved from C to the nearest B flat, twice.
struct Entry {
    std::string_view phrase;
    int semitones = 0;
    int times = 1;
};

std::vector<Entry> readEntries(std::string_view text);

}  // namespace castellan::sound
