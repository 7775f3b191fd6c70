#include "game/screens/play/watch_demo.hpp"

#include "game/loader/load_level.hpp"
#include "game/screens/problem_text.hpp"

namespace castellan {

ScreenPtr watchDemo(Context& context, Demo demo, Playtest how) {
    const LoadedLevel loaded = loadEmbeddedLevel(std::move(demo.texts));
    if (!loaded.level) throw InputError(Code::BadFile, worstProblemText(loaded.problems));
    how.pilot = [commands = std::move(demo.commands), next = std::size_t{0}](const World&) mutable {
        return next < commands.size() ? std::optional(commands[next++]) : std::nullopt;
    };
    return playtest(context, loaded.assets, makeWorld(loaded.level, demo.difficulty, demo.carried), std::move(how));
}

}  // namespace castellan
