#include "tools/import/wolf/bundle_draft.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace castellan {
namespace {

constexpr int kDigitisedSamplesPerSecond = 7042;
// These bring each kind to about the loudness of the built-in sounds and music.
constexpr int kDigitisedGain = 256;
constexpr double kEffectGain = 1.5;
constexpr double kSongGain = 2;

struct WolfSound {
    std::string_view name;
    ByEdition effect;       ///< Among AUDIOT's.
    ByEdition digitised{};  ///< Among VSWAP's. It is played in place of the effect.
};

constexpr int kNoSound = ByEdition::kNone;

constexpr WolfSound kWolfSounds[] = {
    {"door-open", {18, 18}, {3, 3}},
    {"door-close", {19, 19}, {2, 2}},
    {"pushwall", {46, 46}, {15, 13}},
    {"no-way", {6, 6}},
    {"level-done", {40, 40}, {30, 22}},
    {"player-pain", {16, 16}, {14, 12}},
    {"player-death", {9, 9}},

    {"knife", {23, 23}},
    {"pistol", {24, 24}, {5, 5}},
    {"machine-gun", {26, 26}, {4, 4}},
    {"chain-gun", {11, 11}, {6, 6}},

    {"get-key", {12, 12}},
    {"get-machine-gun", {30, 30}},
    {"get-chain-gun", {38, 38}, {kNoSound, 38}},
    {"get-ammo", {31, 31}},
    {"get-ammo-box", {kNoSound, 64}},
    {"get-food", {33, 33}},
    {"get-first-aid", {34, 34}},
    {"get-cross", {35, 35}},
    {"get-chalice", {36, 36}},
    {"get-chest", {37, 37}},
    {"get-crown", {45, 45}},
    {"get-life", {44, 44}},
    {"get-spear", {kNoSound, 79}, {kNoSound, 39}},

    {"guard-alert", {21, 21}, {0, 0}},
    {"guard-fire", {58, 58}, {21, 17}},
    {"guard-death", {29, 29}, {12, 10}},
    {"dog-alert", {41, 41}, {1, 1}},
    {"dog-bite", {68, 68}, {29, 21}},
    {"dog-death", {10, 10}, {16, 14}},
    {"ss-alert", {51, 51}, {7, 7}},
    {"ss-fire", {60, 60}, {11, 9}},
    {"ss-death", {56, 56}, {20, 16}},
    {"mutant-death", {52, 52}, {17, 15}},
    {"officer-alert", {66, 66}, {27, 19}},
    {"officer-death", {67, 67}, {28, 20}},

    {"boss-fire", {59, 59}, {10, 8}},
    {"slurp", {61, 61}, {22, 18}},
    {"rocket-fire", {85, 8}},
    {"rocket-hit", {86, 1}},
    {"hans-alert", {55}, {8}},
    {"hans-death", {50}, {9}},
    {"schabbs-alert", {64}, {25}},
    {"schabbs-throw", {8}},
    {"schabbs-death", {63}, {24}},
    {"fake-hitler-alert", {62}, {23}},
    {"fake-hitler-fire", {69}},
    {"fake-hitler-death", {65}, {26}},
    {"hitler-alert", {53}, {18}},
    {"hitler-step", {70}, {31}},
    {"hitler-unarmoured", {57}, {33}},
    {"hitler-death", {54}, {19}},
    {"giftmacher-alert", {80}, {37}},
    {"giftmacher-death", {79}, {36}},
    {"gretel-alert", {82}, {43}},
    {"gretel-death", {83}, {44}},
    {"fettgesicht-alert", {81}, {38}},
    {"fettgesicht-death", {84}, {45}},

    {"trans-alert", {kNoSound, 70}, {kNoSound, 29}},
    {"trans-death", {kNoSound, 71}, {kNoSound, 30}},
    {"wilhelm-alert", {kNoSound, 72}, {kNoSound, 31}},
    {"wilhelm-death", {kNoSound, 73}, {kNoSound, 32}},
    {"ubermutant-death", {kNoSound, 74}, {kNoSound, 33}},
    {"death-knight-alert", {kNoSound, 75}, {kNoSound, 34}},
    {"death-knight-fire", {kNoSound, 78}},
    {"death-knight-death", {kNoSound, 76}, {kNoSound, 35}},
    {"spectre-alert", {kNoSound, 3}},
    {"spectre-death", {kNoSound, 62}},
    {"angel-alert", {kNoSound, 65}, {kNoSound, 36}},
    {"angel-fire", {kNoSound, 69}},
    {"angel-tired", {kNoSound, 80}},
    {"angel-death", {kNoSound, 77}, {kNoSound, 37}},
};

/// Null if there is none of that number, or it is empty.
template <class Chunk>
const Chunk* chunkAt(const std::vector<Chunk>& chunks, int index) {
    return index >= 0 && index < std::ssize(chunks) && !chunks[index].empty() ? &chunks[index] : nullptr;
}

Recording fromDigitised(std::string_view samples) {
    Recording recording{kDigitisedSamplesPerSecond};
    for (const char sample : samples)
        recording.samples.push_back(
            static_cast<std::int16_t>((static_cast<std::uint8_t>(sample) - 128) * kDigitisedGain));
    return recording;
}

std::string addWolfSound(BundleDraft& bundle, std::string_view name) {
    const WolfSound* sound = std::ranges::find(kWolfSounds, name, &WolfSound::name);
    if (sound == std::end(kWolfSounds)) return "nothing";
    const WolfCopy& copy = bundle.copy;
    std::string path = fmt::format("sounds/{}.wav", name);
    if (const std::string* samples = chunkAt(copy.vswap.sounds, sound->digitised[copy.edition])) {
        bundle.import.recordings[path] = [bytes = *samples] { return fromDigitised(bytes); };
    } else if (const AdLibScore* effect = chunkAt(copy.audiot.effects, sound->effect[copy.edition])) {
        bundle.import.recordings[path] = [score = *effect] { return playAdLib(score, kEffectGain); };
    } else {
        return "nothing";
    }
    return path;
}

}  // namespace

std::string withWolfSounds(BundleDraft& bundle, std::string text) {
    for (std::size_t at = 0; (at = text.find('$', at)) != std::string::npos;) {
        const std::size_t length = text.find('"', at) - at;
        text.replace(at, length, addWolfSound(bundle, text.substr(at + 1, length - 1)));
    }
    return text;
}

std::optional<std::string> addWolfSong(BundleDraft& bundle, int song) {
    const AdLibScore* found = chunkAt(bundle.copy.audiot.songs, song);
    if (found == nullptr) return std::nullopt;
    std::string path = fmt::format("music/{:02}.ogg", song);
    bundle.import.recordings[path] = [score = *found] { return playAdLib(score, kSongGain); };
    return path;
}

}  // namespace castellan
