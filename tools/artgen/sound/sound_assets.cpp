#include "tools/artgen/catalogue.hpp"

#include "engine/core/system.hpp"
#include "tools/artgen/sound/mastering.hpp"
#include "tools/artgen/sound/parts.hpp"
#include "tools/artgen/sound/score.hpp"

namespace castellan::artgen {
namespace {

void write(const Path& file, const Recording& recording) {
    std::filesystem::create_directories(file.parent_path());
    writeRecording(file, recording);
}

Path fileOf(const Job& job, const sound::Effect& effect) {
    return job.root / "data/sounds" / (std::string(effect.name) + ".wav");
}

Asset effectAsset(const std::string& name, std::vector<sound::Effect> (*effects)()) {
    return {name, [effects](const Job& job) {
                for (const sound::Effect& effect : effects()) {
                    write(fileOf(job, effect), sound::masterEffect(effect.make(), effect.trimDecibels));
                }
            }};
}

void writeHums(const Job& job) {
    for (const sound::Effect& hum : sound::hums()) {
        write(fileOf(job, hum), sound::masterHum(hum.make(), hum.trimDecibels, sound::kHumSeconds));
    }
}

Asset musicAsset(const std::string& name) {
    return {name, [name](const Job& job) {
                const sound::Score score = sound::readScore(builtInFolder() / "data/music" / (name + ".json"));
                write(job.root / "data/music" / (name + ".ogg"), sound::perform(score));
            }};
}

}  // namespace

Assets soundAssets() {
    Assets assets{effectAsset("weapon-sounds", sound::weaponEffects),
                  effectAsset("enemy-sounds", sound::enemyEffects),
                  effectAsset("world-sounds", sound::worldEffects),
                  effectAsset("machine-sounds", sound::machineEffects),
                  {"hums", writeHums}};
    for (const std::string& piece : sound::builtInPieces()) assets.push_back(musicAsset(piece));
    return assets;
}

}  // namespace castellan::artgen
