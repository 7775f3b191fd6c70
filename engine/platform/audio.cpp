#include "engine/platform/audio.hpp"

#include <fmt/core.h>

#include <SFML/Audio/Music.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/audio_library.hpp"

namespace castellan {
namespace {

constexpr int kVoiceCount = 24;
constexpr int kLongestEffectSeconds = 30;

/// Loudness is heard roughly as the square root of amplitude, so a slider's setting is squared.
float percentFor(float setting) {
    const float held = std::clamp(setting, 0.0f, 1.0f);
    return 100 * held * held;
}

Path fileFor(std::string_view name, const char* folder, const char* extension) {
    const Path given(name);
    return given.is_absolute() ? given : builtInFolder() / "data" / folder / (lowerCase(name) + extension);
}

void warn(const InputError& error) {
    fmt::print(stderr, "warning: {}; playing without it\n", printable(error.what()));
}

/// SFML does not say whether it found a device, but without one no sound ever starts.
bool canPlay(sf::SoundBuffer& silence, std::optional<sf::Sound>& probe) {
    if (!fillBuffer(silence, {22050, 1, std::vector<std::int16_t>(22050)})) return false;
    probe.emplace(silence).play();
    return isSounding(*probe);
}

Path effectFile(std::string_view name) {
    return fileFor(name, "sounds", ".wav");
}

std::optional<sf::SoundBuffer> loadEffect(const Path& file) {
    if (file.empty()) return std::nullopt;
    try {
        const Recording recording = readRecording(file, kLongestEffectSeconds);
        const LibraryLog log;
        std::optional<sf::SoundBuffer> buffer(std::in_place);
        if (!fillBuffer(*buffer, recording)) throw notSound(file);
        return buffer;
    } catch (const InputError& error) {
        warn(error);
        return std::nullopt;
    }
}

}  // namespace

struct Audio::Device {
    sf::SoundBuffer silence;
    std::optional<sf::Sound> probe;  ///< Kept, as SFML shuts the device whenever it has no sound.
    /// Empty where the file was bad. Declared first, since a buffer must outlive the voices that play it.
    std::map<std::string, std::optional<sf::SoundBuffer>, std::less<>> effects;
    std::array<std::optional<sf::Sound>, kVoiceCount> voices;
    std::array<std::optional<sf::Sound>, kMostHums> hums;
    std::array<const sf::SoundBuffer*, kMostHums> hummed{};
    std::map<Path, Path> replacements;
    std::string musicName;
    std::string musicBytes;
    std::optional<sf::Music> music;
    float soundPercent = 100;
    float musicPercent = 100;

    /// Null if its file is bad.
    const sf::SoundBuffer* bufferOf(std::string_view sound) {
        auto effect = effects.find(sound);
        if (effect == effects.end()) {
            const Path file = effectFile(sound);
            effect = effects.emplace(sound, loadEffect(replacements.contains(file) ? replacements[file] : file)).first;
        }
        const std::optional<sf::SoundBuffer>& buffer = effect->second;
        return buffer ? &*buffer : nullptr;
    }

    void place(sf::Sound& voice, Placement placement) const {
        // Distance is already in the volume: the voice only takes a bearing, between speakers 30 degrees to each side.
        const float right = std::clamp(placement.pan, -1.0f, 1.0f) / 2;
        voice.setRelativeToListener(true);
        voice.setPosition({right, 0, -std::sqrt(1 - right * right)});
        voice.setVolume(soundPercent * std::clamp(placement.volume, 0.0f, 1.0f));
        voice.setPitch(placement.pitch);
    }

    /// An idle voice, or else the one that has least left to say.
    std::optional<sf::Sound>& freeVoice() {
        return *std::ranges::min_element(voices, {}, [](const std::optional<sf::Sound>& voice) {
            if (!voice || voice->getStatus() != sf::Sound::Status::Playing) return -1.0f;
            return voice->getVolume() / (1 + 8 * voice->getPlayingOffset().asSeconds());
        });
    }
};

Audio::Audio() {
    {
        const LibraryLog log;
        [[maybe_unused]] const DriverSilence silence{};
        device_ = std::make_unique<Device>();
        if (!canPlay(device_->silence, device_->probe)) device_.reset();
    }
    if (!device_ && isTerminal(stderr))
        fmt::print(stderr, "warning: there is no sound device; playing without sound\n");
}

Audio::~Audio() = default;

void Audio::setVolumes(float sounds, float music) {
    if (!device_) return;
    device_->soundPercent = percentFor(sounds);
    device_->musicPercent = percentFor(music);
    if (device_->music) device_->music->setVolume(device_->musicPercent);
}

void Audio::play(std::string_view sound, Placement placement) {
    if (!device_ || sound.empty() || device_->soundPercent == 0) return;
    const sf::SoundBuffer* buffer = device_->bufferOf(sound);
    if (!buffer) return;
    sf::Sound& voice = device_->freeVoice().emplace(*buffer);
    device_->place(voice, placement);
    voice.play();
}

void Audio::hum(std::span<const Hum> hums) {
    if (!device_) return;
    if (device_->soundPercent == 0) hums = {};
    auto& hummed = device_->hummed;
    std::array<const sf::SoundBuffer*, kMostHums> wanted{};
    std::ranges::transform(hums, wanted.begin(), [&](const Hum& hum) { return device_->bufferOf(hum.sound); });
    for (int voice = 0; voice < kMostHums; ++voice) {
        if (std::ranges::find(wanted, hummed[voice]) != wanted.end()) continue;
        device_->hums[voice].reset();
        hummed[voice] = nullptr;
    }
    for (std::size_t i = 0; i < hums.size(); ++i) {
        if (!wanted[i]) continue;
        auto* slot = std::ranges::find(hummed, wanted[i]);
        if (slot == hummed.end()) slot = std::ranges::find(hummed, nullptr);
        *slot = wanted[i];
        std::optional<sf::Sound>& voice = device_->hums[slot - hummed.begin()];
        if (!voice) loopForever(voice.emplace(*wanted[i]));
        device_->place(*voice, hums[i].placement);
        if (voice->getStatus() != sf::Sound::Status::Playing) voice->play();
    }
}

void Audio::replaceSounds(const std::map<std::string, std::string>& replacements) {
    if (!device_) return;
    std::map<Path, Path> files;
    for (const auto& [name, other] : replacements) files[effectFile(name)] = other.empty() ? "" : effectFile(other);
    if (std::exchange(device_->replacements, files) != files) stopSounds();
}

void Audio::stopSounds() {
    if (!device_) return;
    hum({});
    for (std::optional<sf::Sound>& voice : device_->voices) voice.reset();
    device_->effects.clear();
}

void Audio::playMusic(std::string_view music) {
    if (!device_) return;
    if (music == device_->musicName) return pauseMusic(false);
    stopMusic();
    if (music.empty()) return;
    device_->musicName = music;
    try {
        const Path file = fileFor(music, "music", ".ogg");
        device_->musicBytes = readFile(file, kLargestSoundFile);
        const LibraryLog log;
        sf::Music& stream = device_->music.emplace();
        if (!stream.openFromMemory(device_->musicBytes.data(), device_->musicBytes.size()) ||
            stream.getDuration() <= sf::Time::Zero) {
            throw notSound(file);
        }
        loopForever(stream);
        stream.setVolume(device_->musicPercent);
    } catch (const InputError& error) {
        device_->music.reset();
        warn(error);
    }
    pauseMusic(false);
}

void Audio::pauseMusic(bool paused) {
    if (!device_ || !device_->music) return;
    if (paused) {
        device_->music->pause();
    } else if (device_->music->getStatus() != sf::Music::Status::Playing) {
        device_->music->play();
    }
}

void Audio::stopMusic() {
    if (!device_) return;
    device_->music.reset();
    device_->musicName.clear();
}

}  // namespace castellan
