#pragma once

#include "game/content/map/entry_reader.hpp"

namespace castellan {

/// Reads the keys that hold for the whole map: name, par, music, palette, floor, ceiling, sky, lighting, kit and areas.
/// The grid comes first, since areas are cut to it and its cells may open to the sky.
void readSettings(Reader& reader, EntryReader& entries, Json map, Level& level);

}  // namespace castellan
