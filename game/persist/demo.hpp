#pragma once

#include "engine/core/files.hpp"
#include "game/content/source_text.hpp"
#include "game/sim/step.hpp"

namespace castellan {

inline constexpr int kDemoFormat = 1;
inline constexpr int kLongestDemoTicks = 6 * 60 * 60 * kTicksPerSecond;

/// One attempt at one level. To play it, load `texts`, call makeWorld with `difficulty` and `carried`, and step through
/// the commands. To record one, start from `{level->texts, difficulty, carried}` and add each tick's command.
struct Demo {
    std::vector<SourceText> texts;
    Difficulty difficulty = Difficulty::Medium;
    Carried carried;
    std::vector<Command> commands{};
    int rulesVersion = kRulesVersion;
};

/// Both throw InputError, saying why. Commands past kLongestDemoTicks are not written.
void writeDemo(const Path& file, const Demo& demo);
Demo readDemo(const Path& file);

}  // namespace castellan
