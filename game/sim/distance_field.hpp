#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/core/face.hpp"

namespace castellan {

/// Steps from one cell to those around it. It covers a fixed square, so its cost does not grow with the map.
class DistanceField {
public:
    static constexpr int kRadius = 40;
    static constexpr int kUnreached = UINT16_MAX;

    template <class Passable>
    void flood(Cell source, int mostSteps, Passable passable) {
        source_ = source;
        flooded_ = true;
        steps_.fill(kUnreached);
        steps_[slotOf(source)] = 0;
        std::array<Cell, kSide * kSide> queue{source};
        for (int head = 0, tail = 1; head < tail; ++head) {
            const Cell cell = queue[head];
            const int steps = steps_[slotOf(cell)];
            if (steps == mostSteps) return;
            for (const Face face : kFaces) {
                const Cell next = cell + stepOf(face);
                if (!covers(next) || steps_[slotOf(next)] != kUnreached || !passable(next)) continue;
                steps_[slotOf(next)] = static_cast<std::uint16_t>(steps + 1);
                queue[tail++] = next;
            }
        }
    }

    void forget() { flooded_ = false; }
    bool isFrom(Cell source) const { return flooded_ && source == source_; }
    int stepsTo(Cell cell) const { return flooded_ && covers(cell) ? steps_[slotOf(cell)] : kUnreached; }

private:
    static constexpr int kSide = 2 * kRadius + 1;

    bool covers(Cell cell) const {
        return std::abs(cell.x - source_.x) <= kRadius && std::abs(cell.y - source_.y) <= kRadius;
    }
    int slotOf(Cell cell) const { return (cell.y - source_.y + kRadius) * kSide + cell.x - source_.x + kRadius; }

    Cell source_;
    bool flooded_ = false;
    std::array<std::uint16_t, kSide * kSide> steps_{};
};

}  // namespace castellan
