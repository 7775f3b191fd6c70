#pragma once

#include <span>
#include <string>

namespace castellan {

/// `; did you mean "--json"?` for a word that is none of the commands and flags in `names`; nothing if it is near none.
std::string hintForStrayWord(const std::string& word, std::span<const std::string> names);

}  // namespace castellan
