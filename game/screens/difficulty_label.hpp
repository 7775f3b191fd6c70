#pragma once

#include <array>
#include <string_view>
#include "game/content/level.hpp"

namespace castellan {

constexpr std::string_view labelOf(Difficulty difficulty) {
    constexpr std::array kLabels{"Easy", "Medium", "Hard"};
    return kLabels[static_cast<int>(difficulty)];
}

}  // namespace castellan
