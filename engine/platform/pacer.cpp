#include "engine/platform/pacer.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace castellan {

Pacer::Clock::time_point nextFrameDue(Pacer::Clock::time_point lastDue, Pacer::Clock::time_point now,
                                      int framesPerSecond) {
    return std::max(now, lastDue + Pacer::Clock::duration(std::chrono::seconds(1)) / framesPerSecond);
}

double Pacer::awaitFrame(int framesPerSecond) {
    due_ = nextFrameDue(due_, Clock::now(), framesPerSecond);
    std::this_thread::sleep_until(due_);
    const Clock::time_point before = std::exchange(last_, Clock::now());
    return std::chrono::duration<double>(last_ - before).count();
}

}  // namespace castellan
