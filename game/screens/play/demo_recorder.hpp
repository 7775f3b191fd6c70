#pragma once

#include "game/persist/demo.hpp"

namespace castellan {

/// A demo being made: the latest attempt at one level.
class DemoRecorder {
public:
    explicit DemoRecorder(Path file) : file_(std::move(file)) {}

    const Path& file() const { return file_; }
    bool isRunning() const { return running_; }

    /// Starts again from nothing, unless it has been stopped.
    void begin(const Level& level, Difficulty difficulty, const Carried& carried);
    void add(const Command& command);
    /// Forgets what came after a loaded game, if this attempt passed through it; and says whether it did.
    bool rewindTo(const World& world);
    /// Writes what there is, unless that has been done. Throws InputError.
    void write();
    /// No more is added. It still has to be written.
    void stop();

private:
    Path file_;
    Demo demo_;
    bool running_ = false;
    bool stopped_ = false;
    bool unwritten_ = false;
};

}  // namespace castellan
