#include "game/sim/things.hpp"

#include "game/sim/combat/particles.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/movers/doors.hpp"

namespace castellan {

bool takesPart(const Level& level, const Thing& thing, Difficulty difficulty) {
    const Tile& tile = level.map[cellAt(thing.position)];
    const bool isWalledIn = level.definitions[thing.definition].isActor() && tile.blocksBodies && !tile.isDoor;
    return appears(thing, difficulty) && !isWalledIn;
}

void addThing(World& world, int index) {
    const Thing& thing = world.level->things[index];
    const Definition& definition = world.definition(thing.definition);
    if (definition.category == Category::Item) world.items.push_back({thing.definition, index, thing.position});
    if (!definition.isActor()) return;
    Actor& actor = world.actors.emplace_back(makeActor(world, thing.definition, thing.position, thing.angle));
    actor.thing = index;
    if (!actor.alive()) return addBulk(world, actor, 1);
    if (world.map[actor.from].isDoor) flingOpen(world, actor.from);
    holdCells(world, actor);
}

void bringInThing(World& world, int index) {
    const Thing& thing = world.level->things[index];
    if (!takesPart(*world.level, thing, world.difficulty)) return;
    const Definition& definition = world.definition(thing.definition);
    addThing(world, index);
    if (isObstacle(definition)) addObstacle(world, cellAt(thing.position), 1);
    showArrival(world, thing.definition, thing.position, "arrive");
    if (definition.breakable) enterState(world, world.actors.back(), kNoState);
    if (definition.category == Category::Enemy) beginHunt(world, world.actors.back());
}

void showArrival(World& world, DefinitionId definition, Position position, std::string_view sound) {
    world.events.push_back(
        {.kind = Event::Kind::ThingArrived, .position = position, .subject = definition, .sound = sound});
    showEffect(world, world.level->effects.arrival, world.map.eyeAt(position));
}

}  // namespace castellan
