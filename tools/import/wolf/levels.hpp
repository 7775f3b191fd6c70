#pragma once

#include <map>
#include <set>

#include "tools/import/import.hpp"
#include "tools/import/wolf/archive.hpp"
#include "tools/import/wolf/edition.hpp"

namespace castellan {

/// What a copy of the game gave, for its levels to name. Wherever it has a gap, our own art stands in.
struct WolfOriginals {
    std::map<int, std::string> cells;  ///< Legend entries of walls and doors, by their code in plane 0.
    std::set<std::string, std::less<>> things;
    std::map<int, std::string> levelMembers;  ///< Palette, floor, ceiling, music and includes, by slot.
    std::optional<std::string> titlePicture;
};

bool isWolfFloor(int code);

bool hasSecretExit(const WolfLevel& level);

ImportedMap convertWolfLevel(const WolfLevel& level, Edition edition, const WolfOriginals& originals);

/// Adds the maps, and the campaign that plays them in the original's order.
void addWolfCampaign(Import& import, std::vector<WolfLevel> levels, Edition edition, const WolfOriginals& originals);

}  // namespace castellan
