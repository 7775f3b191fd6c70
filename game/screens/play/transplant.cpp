#include "game/screens/play/transplant.hpp"

namespace castellan {

World transplant(const World& from, std::shared_ptr<const Level> edited) {
    Carried carried = carriedBy(from);
    if (from.outcome == Outcome::Died) carried.health = kMaxHealth;
    World world = makeWorld(std::move(edited), from.difficulty, carried);
    const Level& level = *world.level;
    world.tick = from.tick;

    for (const DefinitionId key : from.player.keys) {
        const DefinitionId same = level.definitions.find(from.definition(key).name);
        if (same != kNoDefinition && level.definitions[same].item.key) world.player.keys.push_back(same);
    }
    for (const Panel& panel : level.doors) {
        if (from.level->structureAt(panel.cell) != Structure::Door) continue;
        const Door& before = from.doorAt(panel.cell);
        if (before.motion == Door::Motion::Shut) continue;
        world.doorAt(panel.cell) = before;
        world.doorAt(panel.cell).propped = false;
    }
    forEachCell(intersection(rectOf(world.seen.size()), rectOf(from.seen.size())),
                [&](Cell cell) { world.seen[cell] = from.seen[cell]; });
    placePlayer(world, from.player.position, from.player.angle);
    return world;
}

}  // namespace castellan
