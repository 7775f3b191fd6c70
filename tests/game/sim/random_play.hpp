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

/// Every kind of sender and machine, on two signals.
inline std::string randomMachines(Rng& rng) {
    const std::string cells = "................................####DPP^^__uunLMpqABCbbfcTTkkdrwoi~>jz";
    Rows rows(rng.between(6, 12), std::string(rng.between(8, 12), '.'));
    for (std::string& row : rows) {
        for (char& cell : row) cell = cells[rng.below(static_cast<int>(cells.size()))];
    }
    rows[0].replace(0, 3, "LMt");
    rows[2][2] = '@';
    return mapText(rows, R"("kit": {"weapons": ["blade", "gatling"], "ammo": 99},
        "definitions": {"flyer": {"like": "hound", "flies": 0.5}},
        "areas": [{"x": 0, "y": 0, "width": 99, "height": 99, "ceiling-height": 2.5}],
        "legend": {"^": {"floor-height": 1}, "_": {"floor-height": -0.5}, "u": {"moves-to": 1},
                   "n": {"moves-to": 1, "ceiling-height": 1.5}, "L": {"wall": "lever", "sends": "a"},
                   "M": {"wall": "lever", "sends": "b"}, "p": {"floor": "plate", "sends": "a"}, "q": {"sends": "b", "on": "a"},
                   "A": {"door": "door", "on": "a"}, "B": {"door": "door", "locked-by": "a", "on": "b"},
                   "C": {"door": "door", "locked-by": "b"}, "b": {"floor-height": -1, "moves-to": 0, "on": "a"},
                   "f": {"moves-to": -1, "on": "b"}, "c": {"moves-to": 1, "ceiling-height": 1, "on": "a"},
                   "T": {"teleport": "t"}, "t": {"place": "t"}, "k": {"thing": "powder-keg", "light": 2},
                   "d": {"thing": "guard", "sends": "b"}, "r": {"thing": "hound", "on": "a", "light": 3}, "w": {"thing": "flyer"},
                   "o": {"thing": "lamp", "on": "a"}, "i": {"thing": "medkit", "sends": "a"}, "~": {"damage": 7.5},
                   ">": {"conveyor": "east"}, "j": {"hazard": "steam"}, "z": {"hazard": "crusher", "period": 2}})");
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
