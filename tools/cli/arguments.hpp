#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tools/cli/commands.hpp"

// The words of a command line. Each parser throws InputError, saying what was expected.
namespace castellan {

/// "1920x1080"
Size parseSize(std::string_view text);

/// Three numbers, or four with the pitch, parted by commas or spaces.
Pose parsePose(std::string_view text);

double parseNumber(std::string_view text, double least, double most);
int parseCount(std::string_view text, int most);

/// `; did you mean "--json"?` for a word that is none of the commands and flags in `names`; nothing if it is near none.
std::string hintForStrayWord(const std::string& word, std::span<const std::string> names);

}  // namespace castellan
