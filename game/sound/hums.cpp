#include "game/sound/hums.hpp"

#include <algorithm>

#include "game/sim/signals.hpp"
#include "game/sound/hearing.hpp"

namespace castellan {

Hums::Hums(const Level& level)
    : cellsHum_(std::ranges::any_of(level.cellTypes, [](const CellType& type) { return !type.hum.empty(); })) {
    for (const Thing& thing : level.things) {
        const Definition& definition = level.definitions[thing.definition];
        if (canSend(definition) || humOf(&thing, definition).empty()) continue;
        hummingScenery_.push_back(&thing);
    }
}

std::string_view Hums::humOf(const Thing* thing, const Definition& definition) {
    return thing && !thing->hum.empty() ? thing->hum : definition.hum;
}

void Hums::listenTo(std::string_view sound, Position source, const Player& player) {
    if (sound.empty()) return;
    const float closeness = 1 - static_cast<float>(length(source - player.position)) / kHumCells;
    if (closeness <= 0) return;
    const float volume = closeness * closeness;
    Chorus& chorus = *std::ranges::min_element(
        choruses_, {}, [&](const Chorus& other) { return other.sound == sound ? -1 : other.volume; });
    if (chorus.sound != sound) {
        if (volume <= chorus.volume) return;
        chorus = {sound};
    }
    if (volume > chorus.volume) {
        chorus.volume = volume;
        chorus.nearest = source;
    }
    chorus.summedVolume += volume;
    chorus.summedPan += volume * panOf(player, source);
}

void Hums::listenToCells(const World& world) {
    const Cell middle = cellAt(world.player.position);
    for (int y = -kHumCells; y <= kHumCells; ++y) {
        for (int x = -kHumCells; x <= kHumCells; ++x) {
            const Cell cell = middle + Cell{x, y};
            if (!world.level->cells.contains(cell)) continue;
            const CellType& type = world.level->typeAt(cell);
            if (isMet(world, type.on)) listenTo(type.hum, centreOf(cell), world.player);
        }
    }
}

std::span<const Hum> Hums::heard(const World& world) {
    choruses_ = {};
    const auto listenToThing = [&](int thing, DefinitionId definition, Position position) {
        const Thing* placed = thing < 0 ? nullptr : &world.level->things[thing];
        listenTo(humOf(placed, world.definition(definition)), position, world.player);
    };
    if (cellsHum_) listenToCells(world);
    for (const Thing* thing : hummingScenery_) {
        if (!isPresent(world, *thing)) continue;
        listenTo(humOf(thing, world.definition(thing->definition)), thing->position, world.player);
    }
    for (const Actor& actor : world.actors) {
        if (actor.canBeHurt()) listenToThing(actor.thing, actor.definition, actor.position);
    }
    for (const Item& item : world.items) {
        if (!item.taken) listenToThing(item.thing, item.definition, item.position);
    }

    std::size_t count = 0;
    for (const Chorus& chorus : choruses_) {
        if (chorus.sound.empty()) continue;
        heard_[count++] = {chorus.sound,
                           {chorus.volume * mufflingOf(world, chorus.nearest), chorus.summedPan / chorus.summedVolume}};
    }
    return std::span(heard_).first(count);
}

}  // namespace castellan
