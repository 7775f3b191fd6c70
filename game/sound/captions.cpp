#include "game/sound/captions.hpp"

#include "game/sound/sound_cues.hpp"

namespace castellan {
namespace {

constexpr float kFaintestCaptioned = 0.08F;

ShortText wordsFor(const World& world, const Event& event) {
    const auto subjectThat = [&](std::string_view does) {
        return shortText("{} {}", capitalised(world.definition(event.subject).title).view(), does);
    };
    using Kind = Event::Kind;
    switch (event.kind) {
        case Kind::DoorOpening: return "Door opens";
        case Kind::DoorClosing: return "Door shuts";
        case Kind::WallPushed: return "Stone grinds";
        case Kind::FloorStarted: return "Machinery starts";
        case Kind::FloorStopped: return "Machinery stops";
        case Kind::Hazard: return capitalised(event.sound.substr(0, event.sound.find('-')));
        case Kind::EnemyAlerted: return subjectThat("sees you");
        case Kind::EnemyKilled: return subjectThat("falls");
        case Kind::ThingArrived: return subjectThat("arrives");
        case Kind::ThingBroken: return subjectThat("breaks");
        case Kind::StateSound:
            return world.definition(event.subject).category == Category::Enemy ? subjectThat("attacks")
                   : world.definition(event.subject).isParticle()              ? "Blast"
                                                                               : "";
        default: return {};
    }
}

}  // namespace

ShortText captionOf(const World& world, const Event& event) {
    if (event.atPlayer || event.sound.empty() || placementOf(world, event).volume < kFaintestCaptioned) return {};
    const ShortText words = wordsFor(world, event);
    if (words.view().empty()) return {};
    constexpr std::array kBearings{"ahead", "right", "behind", "left"};
    const Angle bearing = Angle::toward(event.position - world.player.position) - world.player.angle;
    return shortText("{}, {}", words.view(), kBearings[(bearing + Angle::wholeDegrees(45)).raw >> 30]);
}

}  // namespace castellan
