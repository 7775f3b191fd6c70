#include "tools/artgen/catalogue.hpp"

#include "engine/core/system.hpp"
#include "tools/artgen/sound/parts.hpp"
#include "tools/artgen/sound/score.hpp"
#include "tools/artgen/sound/signal.hpp"

namespace castellan::artgen {
namespace {

void write(const Path& file, const Recording& recording) {
    std::filesystem::create_directories(file.parent_path());
    writeRecording(file, recording);
}

Asset effectAsset(const std::string& name, std::vector<sound::Effect> (*effects)()) {
    return {name, [effects](const Job& job) {
                for (const sound::Effect& effect : effects()) {
                    write(job.root / "data/sounds" / (std::string(effect.name) + ".wav"),
                          sound::masterEffect(effect.make(), effect.trimDecibels));
                }
            }};
}

Asset musicAsset(const std::string& name) {
    return {name, [name](const Job& job) {
                const sound::Score score = sound::readScore(builtInFolder() / "data/music" / (name + ".json"));
                write(job.root / "data/music" / (name + ".ogg"), sound::perform(score));
            }};
}

}  // namespace

Assets soundAssets() {
    return {effectAsset("weapon-sounds", sound::weaponEffects),
            effectAsset("enemy-sounds", sound::enemyEffects),
            effectAsset("world-sounds", sound::worldEffects),
            musicAsset("march"),
            musicAsset("depths"),
            musicAsset("foundry")};
}

}  // namespace castellan::artgen
