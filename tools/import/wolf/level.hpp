#pragma once

#include "tools/import/import.hpp"
#include "tools/import/wolf/archive.hpp"

namespace castellan {

/// `index` is the level's place in its file, which picks the music.
ImportedMap convertWolfLevel(const WolfLevel& level, int index);

}  // namespace castellan
