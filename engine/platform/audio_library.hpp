#pragma once

#include <SFML/Audio/OutputSoundFile.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>
#include <sstream>
#if SFML_VERSION_MAJOR >= 3
#include <SFML/Audio/PlaybackDevice.hpp>
#endif
#ifdef SFML_SYSTEM_LINUX
#include <fcntl.h>
#include <unistd.h>
#endif

#include "engine/core/problem.hpp"
#include "engine/platform/audio_file.hpp"

// What the audio code shares, and all in which SFML 2 and 3 differ for it.
namespace castellan {

inline constexpr std::size_t kLargestSoundFile = 64 * kMebibyte;

inline InputError notSound(const Path& file) {
    return {Code::BadFile, '"' + file.string() + "\" is not WAV, Ogg Vorbis or FLAC sound"};
}

/// While it lives, SFML's complaints come here in place of standard error.
class LibraryLog {
public:
    LibraryLog() : previous_(sf::err().rdbuf(&text_)) {}
    LibraryLog(const LibraryLog&) = delete;
    LibraryLog& operator=(const LibraryLog&) = delete;
    ~LibraryLog() { sf::err().rdbuf(previous_); }

private:
    std::stringbuf text_;
    std::streambuf* previous_;
};

#ifdef SFML_SYSTEM_LINUX

/// While it lives, standard error is shut. ALSA prints a page there for each device that it cannot open.
class DriverSilence {
public:
    DriverSilence() {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    DriverSilence(const DriverSilence&) = delete;
    DriverSilence& operator=(const DriverSilence&) = delete;
    ~DriverSilence() {
        dup2(kept_, STDERR_FILENO);
        close(kept_);
    }

private:
    int kept_ = dup(STDERR_FILENO);
};

#else

struct DriverSilence {};

#endif

#if SFML_VERSION_MAJOR >= 3

/// Without a device, a sound still claims to be playing.
inline bool isSounding(const sf::Sound& sound) {
    return sound.getStatus() == sf::Sound::Status::Playing && sf::PlaybackDevice::getDevice().has_value();
}

inline std::vector<sf::SoundChannel> channelMap(const Recording& recording) {
    if (recording.channels == 1) return {sf::SoundChannel::Mono};
    return {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight};
}

inline bool fillBuffer(sf::SoundBuffer& buffer, const Recording& recording) {
    return buffer.loadFromSamples(recording.samples.data(), recording.samples.size(), recording.channels,
                                  recording.samplesPerSecond, channelMap(recording));
}

inline bool openForWriting(sf::OutputSoundFile& output, const Path& file, const Recording& recording) {
    return output.openFromFile(file, recording.samplesPerSecond, recording.channels, channelMap(recording));
}

template <class Source>
void loopForever(Source& source) {
    source.setLooping(true);
}

#else

inline bool isSounding(const sf::Sound& sound) {
    return sound.getStatus() == sf::Sound::Status::Playing;
}

inline bool fillBuffer(sf::SoundBuffer& buffer, const Recording& recording) {
    return buffer.loadFromSamples(recording.samples.data(), recording.samples.size(), recording.channels,
                                  recording.samplesPerSecond);
}

inline bool openForWriting(sf::OutputSoundFile& output, const Path& file, const Recording& recording) {
    return output.openFromFile(file.string(), recording.samplesPerSecond, recording.channels);
}

template <class Source>
void loopForever(Source& source) {
    source.setLoop(true);
}

#endif

}  // namespace castellan
