#pragma once

#include <string>

#include "game/content/level.hpp"

namespace castellan {

/// "(12, 4)".
std::string spell(Cell cell);
/// As a map would give it: "0.25".
std::string spell(Fixed height);

/// Without an article: "Castellan" for the title "The Castellan".
std::string nounOf(const Definition& definition);

/// Whether its title reads as many: the coins are, where the key is.
bool isPlural(const Definition& definition);

}  // namespace castellan
