#pragma once

#include "engine/core/files.hpp"
#include "game/sim/world.hpp"

namespace castellan {

/// The best that the player has done in a level. Each figure may be from another run.
struct Record {
    int seconds = 0;
    int killPercent = 0;
    int secretPercent = 0;

    friend bool operator==(const Record&, const Record&) = default;
};

/// By the name of a campaign, and then by the file name of a map.
using Records = std::map<std::string, std::map<std::string, Record>>;

// Both throw InputError. A file that cannot be read is never replaced.

/// None if there is no such file.
Records readRecords(const Path& file);

/// Keeps whatever of a finished level betters the record.
void enterRecord(const Path& file, const std::string& campaign, const World& finished);

}  // namespace castellan
