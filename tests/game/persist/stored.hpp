#pragma once

#include "game/persist/demo.hpp"
#include "game/persist/save.hpp"
#include "game/persist/world_json.hpp"
#include "tests/game/sim/random_play.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan::playing {

inline World loadGame(const Path& file) {
    const Save save = readSave(file);
    return restoreWorld(save, levelOf(readEmbeddedMap(save.texts)));
}

inline World playedThrough(const Demo& demo) {
    World world = makeWorld(levelOf(readEmbeddedMap(demo.texts)), demo.difficulty, demo.carried);
    for (const Command& command : demo.commands) step(world, command);
    return world;
}

inline std::string bytesOf(const Path& file) {
    return readFile(file, kMebibyte);
}

/// The message with which it is refused; empty if it is not.
template <class Attempt>
std::string refusalOf(Attempt attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

inline std::string replaced(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
}

}  // namespace castellan::playing
