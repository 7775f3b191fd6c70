#include "tools/artgen/sound/notation.hpp"

#include <fmt/core.h>

#include <charconv>

#include "engine/core/problem.hpp"

namespace castellan::sound {
namespace {

/// Removes all up to the first separator, and the separator too.
std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

InputError notA(std::string_view text, std::string_view expected) {
    return {Code::BadValue, fmt::format("\"{}\" is not {}", text, expected)};
}

int readCount(std::string_view text) {
    int count = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), count).ptr != text.data() + text.size() || count < 1 ||
        count > 256) {
        throw notA(text, "a count from 1 to 256");
    }
    return count;
}

int semitonesAboveC(std::string_view name) {
    const std::size_t natural = std::string_view("C D EF G A B").find(name.empty() ? '?' : name.front());
    if (natural == std::string_view::npos || (name.size() > 1 && name.substr(1) != "#" && name.substr(1) != "b")) {
        throw notA(name, "a note name such as C, F# or Bb");
    }
    return static_cast<int>(natural) + name.ends_with('#') - name.ends_with('b');
}

int readPitch(std::string_view name) {
    if (name.empty() || name.back() < '0' || name.back() > '8') throw notA(name, "a note with its octave, such as F#4");
    return 12 * (name.back() - '0' + 1) + semitonesAboveC(name.substr(0, name.size() - 1));
}

}  // namespace

Phrase readPhrase(std::string_view text, int stepsPerBar) {
    Phrase phrase;
    int steps = 1;
    for (int barNumber = 1; !text.empty(); ++barNumber) {
        for (std::string_view bar = takeUntil(text, '|'); !bar.empty();) {
            std::string_view word = takeUntil(bar, ' ');
            if (word.empty()) continue;
            std::string_view chord = takeUntil(word, ':');
            if (!word.empty()) steps = readCount(word);
            const bool soft = chord.starts_with('(') && chord.ends_with(')');
            if (soft) chord = chord.substr(1, chord.size() - 2);
            while (!chord.empty() && chord != "-") {
                phrase.notes.push_back({readPitch(takeUntil(chord, '+')), phrase.steps, steps, soft});
            }
            phrase.steps += steps;
        }
        if (const int extra = phrase.steps - barNumber * stepsPerBar; extra != 0) {
            throw InputError(Code::BadValue,
                             fmt::format("bar {} has {} steps, not {}", barNumber, stepsPerBar + extra, stepsPerBar));
        }
    }
    return phrase;
}

std::vector<Entry> readEntries(std::string_view text) {
    std::vector<Entry> entries;
    while (!text.empty()) {
        std::string_view times = takeUntil(text, ' ');
        if (times.empty()) continue;
        std::string_view root = takeUntil(times, '*');
        const std::string_view phrase = takeUntil(root, '@');
        entries.push_back(
            {phrase, root.empty() ? 0 : (semitonesAboveC(root) + 4) % 12 - 4, times.empty() ? 1 : readCount(times)});
    }
    return entries;
}

}  // namespace castellan::sound
