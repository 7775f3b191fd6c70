#pragma once

#include <fmt/core.h>

#include "tests/game/sim/playing.hpp"

namespace castellan::playing {

/// A crowded little map with some of everything, and here and there an open edge.
inline std::string randomMap(Rng& rng, bool withHeights = false) {
    const std::string cells = "..............................######DDDPPPP=Ggbbaae$hoB>^";
    Rows rows(rng.between(5, 12), std::string(rng.between(5, 12), '.'));
    for (std::string& row : rows) {
        for (char& cell : row) cell = cells[rng.below(static_cast<int>(cells.size()))];
    }
    rows[2][2] = '@';
    std::string areas = R"("areas": [)";
    for (int count = withHeights ? 14 : 0; count > 0; --count) {
        const double floor = rng.between(-3, 3) / 4.0;
        areas +=
            fmt::format(R"({{"x": {}, "y": {}, "width": {}, "height": {}, "floor-height": {}, {}}},)", rng.below(10),
                        rng.below(10), rng.between(1, 4), rng.between(1, 4), floor,
                        rng.chance(1, 3) ? fmt::format(R"("ceiling": "sky", "ceiling-height": {})", floor + 1)
                                         : fmt::format(R"("ceiling-height": {})", floor + rng.between(3, 12) / 4.0));
    }
    return mapText(rows, areas + R"(], "kit": {"weapons": ["blade", "pistol", "repeater", "gatling"], "ammo": 99},
        "definitions": {"weak-boss": {"like": "boss", "health": 90}},
        "legend": {"b": {"thing": "barrel"}, "a": {"thing": "extra-life"}, "h": {"thing": "hound", "patrol": true},
                   "o": {"thing": "officer", "patrol": true, "angle": 45}, "B": {"thing": "weak-boss"}})");
}

/// Mostly keeps on with the last command, as a hand on the keys does.
inline Command randomCommand(Rng& rng, Command last) {
    last.use = rng.chance(1, 6);
    last.weaponSlot = static_cast<std::int8_t>(rng.chance(1, 90) ? rng.between(1, 4) : 0);
    if (!rng.chance(1, 15)) return last;
    return {.forward = static_cast<std::int8_t>(rng.between(-128, 127)),
            .strafe = static_cast<std::int8_t>(rng.between(-128, 127)),
            .turn = Angle::wholeDegrees(rng.chance(1, 2) ? 0 : rng.between(-8, 8)),
            .run = rng.chance(2, 3),
            .fire = rng.chance(1, 2),
            .weaponStep = static_cast<std::int8_t>(rng.chance(1, 20) ? rng.between(-1, 1) : 0),
            .tilt = Angle::wholeDegrees(rng.between(-2, 2))};
}

}  // namespace castellan::playing
