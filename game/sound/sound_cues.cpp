#include "game/sound/sound_cues.hpp"

#include "game/sim/world.hpp"
#include "game/sound/hearing.hpp"

namespace castellan {
namespace {

constexpr float kFullVolumeCells = 2;
constexpr float kHalfVolumeCells = 9;
constexpr float kEarshotCells = 36;

/// Shots and blows vary a little, so that a burst does not drone. Tunes stay in tune.
float pitchOf(const World& world, const Event& event) {
    using Kind = Event::Kind;
    constexpr std::array kVaried{Kind::WeaponFired, Kind::StateSound,  Kind::EnemyAlerted,
                                 Kind::EnemyHurt,   Kind::EnemyKilled, Kind::PlayerHurt};
    if (std::ranges::find(kVaried, event.kind) == kVaried.end()) return 1;
    return Rng{static_cast<std::uint64_t>(world.tick) + event.position.x.raw}.between(95, 105) / 100.0f;
}

}  // namespace

Placement placementOf(const World& world, const Event& event) {
    Placement placement{.pitch = pitchOf(world, event)};
    if (event.atPlayer) return placement;
    const Player& player = world.player;
    const auto cells = static_cast<float>(length(event.position - player.position));
    if (cells >= kEarshotCells) return {.volume = 0};

    const float beyond = std::max(0.0f, cells - kFullVolumeCells) / (kHalfVolumeCells - kFullVolumeCells);
    placement.volume = std::min(1 / (1 + beyond), 2 * (1 - cells / kEarshotCells)) * mufflingOf(world, event.position);
    placement.pan = panOf(player, event.position);
    return placement;
}

void playSoundCues(Audio& audio, const World& world) {
    // A whole room may wake in one tick, so only the loudest of each sound is played.
    struct Cue {
        std::string_view sound;
        Placement placement{.volume = 0};
    };
    std::array<Cue, 12> cues;
    for (const Event& event : world.events) {
        if (event.sound.empty()) continue;
        const Placement placement = placementOf(world, event);
        Cue& cue = *std::ranges::min_element(
            cues, {}, [&](const Cue& other) { return other.sound == event.sound ? -1 : other.placement.volume; });
        if (placement.volume > cue.placement.volume) cue = {event.sound, placement};
    }
    for (const Cue& cue : cues) audio.play(cue.sound, cue.placement);
}

}  // namespace castellan
