#include "game/sim/triggers.hpp"

#include <algorithm>

#include "game/sim/pickups.hpp"
#include "game/sim/tally.hpp"

namespace castellan {

std::string_view textAt(const World& world, Cell cell) {
    if (const std::string& own = world.level->typeAt(cell).text; !own.empty()) return own;
    for (const Thing& thing : world.level->things) {
        if (!thing.text.empty() && cellAt(thing.position) == cell && appears(thing, world.difficulty))
            return thing.text;
    }
    return {};
}

void showText(World& world, Cell cell) {
    const std::string_view text = textAt(world, cell);
    if (!text.empty())
        world.events.push_back({.kind = Event::Kind::TextShown, .position = centreOf(cell), .text = text});
}

void takeExit(World& world, Cell cell) {
    world.outcome = world.level->typeAt(cell).exit == Exit::Secret ? Outcome::ExitedSecretly : Outcome::Exited;
    world.exitCell = cell;
    const Tally tally = tallyOf(world);
    addScore(world, tally.completionBonus + tally.timeBonus);
    world.events.push_back(
        {.kind = Event::Kind::LevelFinished, .position = centreOf(cell), .sound = "exit", .atPlayer = true});
}

void enterCell(World& world, Cell cell) {
    const CellType& type = world.level->typeAt(cell);
    const bool read = std::find(world.textsRead.begin(), world.textsRead.end(), cell) != world.textsRead.end();
    if (type.kind.isClear() && !read && !textAt(world, cell).empty()) {
        world.textsRead.push_back(cell);
        showText(world, cell);
    }
    if (type.exit != Exit::None) takeExit(world, cell);
}

}  // namespace castellan
