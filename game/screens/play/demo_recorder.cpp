#include "game/screens/play/demo_recorder.hpp"

#include "game/persist/world_json.hpp"

namespace castellan {

void DemoRecorder::begin(const Level& level, Difficulty difficulty, const Carried& carried) {
    if (stopped_) return;
    demo_ = {level.texts, difficulty, carried};
    running_ = unwritten_ = true;
}

void DemoRecorder::add(const Command& command) {
    if (!running_) return;
    demo_.commands.push_back(command);
    unwritten_ = true;
}

bool DemoRecorder::rewindTo(const World& world) {
    if (world.level->texts != demo_.texts || world.tick > static_cast<int>(demo_.commands.size())) return false;
    World again = makeWorld(world.level, demo_.difficulty, demo_.carried);
    for (int tick = 0; tick < world.tick; ++tick) step(again, demo_.commands[tick]);
    if (stateHash(again) != stateHash(world)) return false;
    demo_.commands.resize(world.tick);
    unwritten_ = true;
    return true;
}

void DemoRecorder::write() {
    if (!unwritten_) return;
    writeDemo(file_, demo_);
    unwritten_ = false;
}

void DemoRecorder::stop() {
    running_ = false;
    stopped_ = true;
}

}  // namespace castellan
