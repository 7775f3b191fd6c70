#include "engine/platform/audio_file.hpp"

#include <fmt/core.h>

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/OutputSoundFile.hpp>

#include "engine/core/problem.hpp"
#include "engine/platform/audio_library.hpp"

namespace castellan {

Recording readRecording(const Path& file, int limitSeconds) {
    const std::string bytes = readFile(file, kLargestSoundFile);
    const LibraryLog log;
    sf::InputSoundFile input;
    if (!input.openFromMemory(bytes.data(), bytes.size()) || input.getDuration() <= sf::Time::Zero)
        throw notSound(file);
    const std::uint64_t stereoSamplesPerSecond = 2 * 96'000;
    if (input.getDuration().asSeconds() > limitSeconds ||
        input.getSampleCount() > stereoSamplesPerSecond * limitSeconds) {
        throw InputError(Code::TooLarge,
                         fmt::format("\"{}\" is longer than the limit of {} seconds", file.string(), limitSeconds));
    }
    Recording recording{static_cast<int>(input.getSampleRate()), static_cast<int>(input.getChannelCount()),
                        std::vector<std::int16_t>(input.getSampleCount())};
    recording.samples.resize(input.read(recording.samples.data(), recording.samples.size()));
    if (recording.samples.empty()) throw notSound(file);
    return recording;
}

void writeRecording(const Path& file, const Recording& recording) {
    sf::OutputSoundFile output;
    if (!openForWriting(output, file, recording)) {
        throw InputError(Code::BadFile, fmt::format("cannot write \"{}\"", file.string()));
    }
    output.write(recording.samples.data(), recording.samples.size());
}

}  // namespace castellan
