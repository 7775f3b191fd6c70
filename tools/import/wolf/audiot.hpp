#pragma once

#include <string_view>
#include <vector>

#include "tools/import/wolf/adlib.hpp"

namespace castellan {

/// What AUDIOT holds for the AdLib card. One that is absent is empty.
struct Audiot {
    std::vector<AdLibScore> effects;
    std::vector<AdLibScore> songs;
};

/// From the bytes of AUDIOHED and AUDIOT, which do not say how many effects and songs the game has.
/// Throws InputError if either is cut off or is something else.
Audiot decodeAudiot(std::string_view head, std::string_view file, int effectCount, int songCount);

}  // namespace castellan
