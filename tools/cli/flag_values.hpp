#pragma once

#include <string_view>

#include "tools/cli/commands.hpp"

// Each throws InputError, saying what was expected.
namespace castellan {

/// "1920x1080"
Size parseSize(std::string_view text);

/// Three numbers, parted by commas or spaces.
Pose parsePose(std::string_view text);

double parseNumber(std::string_view text, double least, double most);
int parseCount(std::string_view text, int most);

}  // namespace castellan
