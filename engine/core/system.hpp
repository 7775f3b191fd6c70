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

/// For writing. Null, with errno set, if it cannot be made or is there already.
std::FILE* createFile(const Path& file);

bool flushToDisk(std::FILE* stream);

/// Holds the file until the stream closes or the program ends. False if another stream holds it.
bool tryLock(std::FILE* stream);

/// In one step, which outlasts a power cut where the file system can.
std::error_code renameOver(const Path& from, const Path& to);

/// As exactly as the file system keeps it. Only for comparing with others of its kind.
std::filesystem::file_time_type timeWritten(const Path& file);

bool isTerminal(std::FILE* stream);

/// Call it before printing. Afterwards standard output and error take UTF-8, however the program was started.
void prepareStandardStreams();

}  // namespace castellan
