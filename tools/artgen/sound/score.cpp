#include "tools/artgen/sound/score.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/json.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "tools/artgen/sound/mastering.hpp"
#include "tools/artgen/sound/parts.hpp"

namespace castellan::sound {
namespace {

constexpr int kFormat = 1;
constexpr int kStepsPerBeat = 4;
constexpr int kLongestSeconds = 600;

using Phrases = std::map<std::string, Phrase, std::less<>>;

InputError faultAt(Json value, const std::string& message) {
    return {Code::BadValue, describe({Code::BadValue, value.place(), message})};
}

double numberIn(Json object, std::string_view key, double low, double high) {
    const Json value = object[key];
    if ((value && !value.isNumber()) || value.number() < low || value.number() > high) {
        throw faultAt(value ? value : object, fmt::format("\"{}\" must be a number from {} to {}", key, low, high));
    }
    return value.number();
}

/// Gives a fault in a string the place of that string.
template <class Read>
auto readText(Json text, Read read) {
    try {
        return read(text.string());
    } catch (const InputError& error) {
        throw faultAt(text, error.what());
    }
}

const Instrument& instrumentOf(Json part) {
    std::vector<std::string> names;
    const std::string name = lowerCase(part["instrument"].string());
    for (const Instrument& instrument : instruments()) {
        if (instrument.name == name) return instrument;
        names.emplace_back(instrument.name);
    }
    throw faultAt(part, fmt::format("there is no instrument \"{}\"{}", name, didYouMean(name, names)));
}

Phrase lineOf(Json part, const Phrases& phrases, double stepSeconds) {
    const Json play = part["play"];
    Phrase line;
    for (const Entry& entry : readText(play, readEntries)) {
        const auto found = phrases.find(entry.phrase);
        if (found == phrases.end()) throw faultAt(play, fmt::format("there is no phrase \"{}\"", entry.phrase));
        for (int time = 0; time < entry.times; ++time) {
            for (const Note& note : found->second.notes) {
                line.notes.push_back(
                    {note.semitone + entry.semitones, line.steps + note.startStep, note.steps, note.soft});
            }
            line.steps += found->second.steps;
            if (line.steps * stepSeconds > kLongestSeconds) {
                throw faultAt(play, fmt::format("a piece may last {} seconds at most", kLongestSeconds));
            }
        }
    }
    if (line.notes.empty()) throw faultAt(part, "this part has no notes to \"play\"");
    return line;
}

Signal performPart(const Part& part, double stepSeconds) {
    constexpr double kLegato = 0.9;
    std::map<std::pair<int, int>, Signal> takes;
    Signal track;
    for (const Note& note : part.line.notes) {
        Signal& take = takes[{note.semitone, note.steps}];
        if (take.samples.empty()) {
            take = mixed({{part.instrument->play(note.steps * stepSeconds * kLegato, pitchOf(note.semitone))}});
        }
        const double accent = note.soft ? 0.4 : note.startStep % kStepsPerBeat == 0 ? 1 : 0.85;
        track.add(take, part.volume * accent, note.startStep * stepSeconds);
    }
    return track;
}

}  // namespace

std::vector<std::string> builtInPieces() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(builtInFolder() / "data/music")) {
        if (entry.path().extension() == ".json") names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

Score readScore(const Path& file) {
    Problems problems;
    const JsonDocument document(file.string(), readFile(file, kMebibyte), problems);
    if (!problems.empty()) throw InputError(problems.front().code, describe(problems.front()));
    const Json root = document.root();
    if (root["format"].number() > kFormat) throw faultAt(root["format"], "this format needs a newer generator");

    const int stepsPerBar = static_cast<int>(numberIn(root, "steps", 1, 64));
    Phrases phrases;
    for (const Json text : root["phrases"]) {
        phrases.emplace(text.key().string(),
                        readText(text, [&](std::string_view notes) { return readPhrase(notes, stepsPerBar); }));
    }
    Score score{60 / numberIn(root, "tempo", 30, 300) / kStepsPerBeat, numberIn(root, "echo", 0.1, 10)};
    for (const Json part : root["parts"]) {
        score.parts.push_back({&instrumentOf(part), numberIn(part, "volume", 0.01, 1), numberIn(part, "pan", -1, 1),
                               lineOf(part, phrases, score.stepSeconds)});
        const int bars = score.parts.back().line.steps / stepsPerBar;
        if (const int first = score.parts.front().line.steps / stepsPerBar; bars != first) {
            throw faultAt(part, fmt::format("this part has {} bars, but the first has {}", bars, first));
        }
    }
    if (score.parts.empty()) throw faultAt(root, "there are no \"parts\"");
    return score;
}

Recording perform(const Score& score) {
    Signal left;
    Signal right;
    for (const Part& part : score.parts) {
        const Signal track = performPart(part, score.stepSeconds);
        left.add(track, std::sqrt(1 - part.pan));
        right.add(track, std::sqrt(1 + part.pan));
    }
    // The bass stays out of the room, where it would only boom.
    const auto inHall = [&](Signal dry, double size) {
        const Signal treble = dry.highPassed(250);
        dry.add(treble.inRoom(score.echoSeconds, 0.45, size), 1);
        dry.add(treble, -1);
        return dry;
    };
    return masterLoop(inHall(left, 1.7), inHall(right, 1.93), score.seconds());
}

}  // namespace castellan::sound
