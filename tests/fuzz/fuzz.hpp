#pragma once

#include <string>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/problem.hpp"

namespace castellan::fuzz {

// Each NAME_fuzz.cpp defines these two.

/// The inputs to start from. It is called once, first, and may put files that they name in the scratch folder.
std::vector<std::string> prepare();

/// May throw InputError. Any other exception, a broken promise or a sanitizer's report ends the run.
void tryInput(const std::string& bytes);

/// A file of the project, by its path from the root.
std::string projectFile(const Path& file);

Path scratchFile(std::string_view name);
Path writeScratch(std::string_view name, std::string_view bytes);

/// Whether no string in this JSON, if taken for a path, could lead out of its folder.
bool staysInside(const std::string& json);

/// True of one input in 32, which gets the slow checks too.
bool isSampled(const std::string& bytes);

void promise(bool kept, std::string_view what);

/// Each has a place and a message, and prints without control characters.
void checkProblems(const Problems& problems);

}  // namespace castellan::fuzz
