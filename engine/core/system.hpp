#pragma once

#include <cstdio>

#include "engine/core/files.hpp"

// All that Castellan assumes of the operating system, outside engine/platform.
namespace castellan {

/// Holds data/, maps/ and textures/. It is share/castellan beside the executable's folder, installed or not.
const Path& builtInFolder();

/// If the environment names none, a folder that is nowhere.
Path homeFolder();

/// Whether it lies in the home of a user who has none. Nothing is there, and nothing can be written.
bool isNowhere(const Path& path);

/// For settings. It may not exist yet.
Path userConfigFolder();

/// For saves, screenshots and campaigns. It may not exist yet.
Path userDataFolder();

/// Where scripts send output that they do not want.
bool isNullDevice(const Path& path);

bool flushToDisk(std::FILE* stream);

/// Holds the file until the stream closes or the program ends. False if another stream holds it.
bool tryLock(std::FILE* stream);

/// Makes a rename within it outlast a power cut, where the file system can.
void flushFolder(const Path& folder);

bool isTerminal(std::FILE* stream);

}  // namespace castellan
