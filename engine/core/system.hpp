#pragma once

#include <cstdio>

#include "engine/core/files.hpp"

// All that Castellan assumes of the operating system, outside engine/platform.
namespace castellan {

/// Holds data/, maps/ and textures/. It is share/castellan beside the executable's folder, installed or not.
const Path& builtInFolder();

/// For settings. It may not exist yet. Throws InputError if the environment names no home.
Path userConfigFolder();

/// For saves, screenshots and campaigns. It may not exist yet. Throws InputError if the environment names no home.
Path userDataFolder();

bool flushToDisk(std::FILE* stream);

bool isTerminal(std::FILE* stream);

}  // namespace castellan
