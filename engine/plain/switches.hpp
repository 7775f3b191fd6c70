#pragma once

#include "engine/core/fixed.hpp"

namespace castellan::plain {

/// Steps of the method that the lab can take away, to show why they exist.
struct Switches {
    bool flipSides = true;
    bool nearWallOffset = true;
    bool depthAlongAxis = true;
    bool perspectiveCorrect = true;
    bool moreThanWalls = true;
    int fractionBits = Fixed::kFractionBits;

    friend constexpr bool operator==(const Switches&, const Switches&) = default;

    /// To the nearest number that has only `fractionBits`. A float is left alone.
    Fixed rounded(Fixed value) const {
        const int unit = 1 << (Fixed::kFractionBits - fractionBits);
        return Fixed::fromRaw((value.raw + unit / 2) & -unit);
    }
    static float rounded(float value) { return value; }
};

}  // namespace castellan::plain
