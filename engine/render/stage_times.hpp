#pragma once

#include <array>
#include <chrono>
#include <string_view>
#include <utility>

namespace castellan {

enum class Stage : std::uint8_t { Cast, Walls, Floors, Sprites, Meshes };

inline constexpr std::array<std::string_view, 5> kStageNames{"cast", "walls", "floors", "sprites", "meshes"};

/// By Stage, summed over threads.
using StageMilliseconds = std::array<double, kStageNames.size()>;

/// Charges the time since the last lap to a stage. Without times to add to, it does not read the clock.
class Stopwatch {
public:
    explicit Stopwatch(StageMilliseconds* times)
        : times_(times), last_(times != nullptr ? Clock::now() : Clock::time_point()) {}

    void lap(Stage stage) {
        if (times_ == nullptr) return;
        const Clock::time_point start = std::exchange(last_, Clock::now());
        (*times_)[static_cast<int>(stage)] += std::chrono::duration<double, std::milli>(last_ - start).count();
    }

private:
    using Clock = std::chrono::steady_clock;

    StageMilliseconds* times_;
    Clock::time_point last_;
};

}  // namespace castellan
