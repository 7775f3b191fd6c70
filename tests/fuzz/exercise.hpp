#pragma once

#include "game/loader/load_level.hpp"
#include "game/sim/world.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace castellan::fuzz {

/// A small, crowded map with some of everything. It is loaded once, and other loads reuse its images.
const LoadedLevel& arena();

/// For half a second. Returns whether it could then be saved.
bool playBriefly(World world);

/// Its problems are well formed, and if it was read it can be played briefly.
void playBriefly(MapReading reading);

/// Plays on for a few seconds, and draws it small with both renderers. Returns whether every tick could be saved.
bool exercise(World world, const LevelAssets& assets);

/// Its problems are well formed, and if it loaded it can be played.
void exercise(const LoadedLevel& loaded);

/// The body of a save or a demo, without its texts.
std::string bodyOf(const Path& stored);

/// A save or demo with this body and the right checksum. What is not a body is written as it is.
Path writeStoredAround(std::string_view kind, const std::string& body);

}  // namespace castellan::fuzz
