#pragma once

#include <chrono>

namespace castellan {

/// Keeps frames to a rate by sleeping.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    /// Sleeps until the next frame is due, and gives the seconds since the last call returned.
    double awaitFrame(int framesPerSecond);

private:
    Clock::time_point last_ = Clock::now();
    Clock::time_point due_ = last_;
};

/// Counted from when the last frame was due, so that oversleeping does not add up; but lost time is never made up.
Pacer::Clock::time_point nextFrameDue(Pacer::Clock::time_point lastDue, Pacer::Clock::time_point now,
                                      int framesPerSecond);

}  // namespace castellan
