#pragma once

#include <map>
#include <memory>
#include <span>
#include <string_view>

#include "engine/core/files.hpp"

namespace castellan {

/// How a sound reaches the listener.
struct Placement {
    float volume = 1;  ///< 0 to 1.
    float pan = 0;     ///< -1 is left, 1 right.
    float pitch = 1;
};

/// A sound that loops.
struct Hum {
    std::string_view sound;
    Placement placement{.volume = 0};
};

inline constexpr int kMostHums = 6;

/// Sound effects, hums and one piece of music. Without a device it is silent, and a bad file is one warning, then
/// silence.
class Audio {
public:
    Audio();
    ~Audio();

    /// Each from 0 to 1.
    void setVolumes(float sounds, float music);

    /// A built-in sound's name, such as "menu-move", or an absolute path. It is read on first use.
    void play(std::string_view sound, Placement placement = {});
    /// Up to kMostHums, each of another sound, loop until the next call. One that loops already carries on.
    void hum(std::span<const Hum> hums);
    /// Built-in sounds, by name, are played as these others from now on. An empty one is silence.
    void replaceSounds(const std::map<std::string, std::string>& replacements);
    /// Silences the effects and hums, and forgets their files so that changed ones are read again.
    void stopSounds();

    /// Loops a built-in piece, such as "march", or an absolute path. The piece that is playing already carries on.
    void playMusic(std::string_view music);
    void pauseMusic(bool paused);
    void stopMusic();

private:
    struct Device;
    std::unique_ptr<Device> device_;
};

}  // namespace castellan
