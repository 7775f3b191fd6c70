#include "tools/import/wolf/audiot.hpp"

#include <fmt/core.h>

#include "tools/import/wolf/bytes.hpp"

namespace castellan {
namespace {

constexpr int kLongestEffectSeconds = 20;
constexpr int kLongestSongSeconds = 600;
constexpr int kTicksPerPitch = kAdLibTicksPerSecond / 140;
constexpr int kReleaseTicks = kAdLibTicksPerSecond / 2;

// Channel 0's registers. An instrument gives its modulator's and its carrier's in turn.
constexpr std::uint8_t kInstrumentRegisters[] = {0x20, 0x23, 0x40, 0x43, 0x60, 0x63, 0x80, 0x83, 0xE0, 0xE3};
constexpr std::size_t kInstrumentBytes = 16;
constexpr std::uint8_t kPitchRegister = 0xA0;
constexpr std::uint8_t kKeyRegister = 0xB0;
constexpr std::uint32_t kKeyDown = 0x20;

/// An instrument, an octave, and a pitch for each 140th of a second, 0 being a rest.
AdLibScore decodeEffect(Bytes in) {
    if (in.rest.empty()) return {};
    const std::uint32_t length = in.doubleWord();
    in.word();  // Its priority.
    Bytes instrument{in.take(kInstrumentBytes)};
    const auto key = static_cast<std::uint8_t>(kKeyDown | (in.byte() & 7) << 2);
    if (length == 0) return {};
    if (length > kLongestEffectSeconds * kAdLibTicksPerSecond / kTicksPerPitch) damaged("it is too long for an effect");
    AdLibScore score;
    for (const std::uint8_t address : kInstrumentRegisters)
        score.push_back({address, static_cast<std::uint8_t>(instrument.byte())});
    for (const char pitch : in.take(length)) {
        if (pitch != 0) score.push_back({kPitchRegister, static_cast<std::uint8_t>(pitch)});
        score.push_back({kKeyRegister, pitch != 0 ? key : std::uint8_t{0}, kTicksPerPitch});
    }
    score.push_back({kKeyRegister, 0, kReleaseTicks});
    return score;
}

AdLibScore decodeSong(Bytes in) {
    if (in.rest.empty()) return {};
    const std::uint32_t length = in.word();
    AdLibScore score;
    for (Bytes writes{in.take(length)}; writes.rest.size() >= 4;) {
        score.push_back({static_cast<std::uint8_t>(writes.byte()), static_cast<std::uint8_t>(writes.byte()),
                         static_cast<std::uint16_t>(writes.word())});
    }
    if (ticksOf(score) > kLongestSongSeconds * kAdLibTicksPerSecond) damaged("it lasts over ten minutes");
    return ticksOf(score) > 0 ? score : AdLibScore();
}

}  // namespace

Audiot decodeAudiot(std::string_view head, std::string_view file, int effectCount, int songCount) {
    // Each effect has a chunk for the speaker, then one for the AdLib, then an empty one. The songs follow.
    const int firstSong = 3 * effectCount;
    const int chunkCount = firstSong + songCount;
    if (std::ssize(head) != 4 * (std::ptrdiff_t{chunkCount} + 1)) {
        damaged(fmt::format("its index does not list the game's {} sounds and {} songs", effectCount, songCount));
    }
    Bytes offsets{head};
    Audiot audiot;
    std::uint32_t start = offsets.doubleWord();
    for (int i = 0; i < chunkCount; ++i) {
        const std::uint32_t end = offsets.doubleWord();
        if (end < start) damaged("its chunks are out of order");
        const Bytes chunk{bytesFrom(file, start).take(end - start)};
        start = end;
        try {
            if (i >= effectCount && i < 2 * effectCount) audiot.effects.push_back(decodeEffect(chunk));
            if (i >= firstSong) audiot.songs.push_back(decodeSong(chunk));
        } catch (const InputError& error) {
            damaged(fmt::format("in chunk {}, {}", i, error.what()));
        }
    }
    return audiot;
}

}  // namespace castellan
