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

/// "the gold key at (12, 4)".
std::string nameWithPlace(const Level& level, const Thing& thing);

/// A predicate in the singular, made to suit the thing: the coins are, where the key is.
std::string agreeing(const Level& level, const Thing& thing, const std::string& predicate);

/// In quotation marks.
std::string spellSignal(const Level& level, SignalId signal);

}  // namespace castellan
